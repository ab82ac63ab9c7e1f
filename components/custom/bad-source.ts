import type { Placeholders } from '../base/messages.ts';
import { UnavailableError } from '../page/unavailable.ts';
import type { SOURCE_MESSAGES } from './strings.ts';

/** Says why a word, an image or a model cannot be cast, as the key of a message and the figures for its placeholders. */
export class BadSourceError extends UnavailableError {
  constructor(
    override readonly key: keyof typeof SOURCE_MESSAGES,
    override readonly values: Placeholders = {},
  ) {
    super('bad-source');
  }
}
