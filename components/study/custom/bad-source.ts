import type { Placeholders } from '../../base/messages.ts';
import { UnavailableError } from '../../page/unavailable.ts';
import type { JellyStudyMessages } from '../strings.ts';

/** Says why a word or an image cannot be cast, as the key of a message and the figures for its placeholders. */
export class BadSourceError extends UnavailableError {
  constructor(
    override readonly key: keyof JellyStudyMessages & `source${string}`,
    override readonly values: Placeholders = {},
  ) {
    super('bad-source');
  }
}
