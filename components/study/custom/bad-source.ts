import { Unavailable } from '../../page/device.ts';
import type { JellyStudyMessages } from '../strings.ts';

/** Why a word or an image cannot be cast: the key of a message, and the figures for it. */
export class BadSource extends Unavailable {
  constructor(
    readonly key: keyof JellyStudyMessages & `source${string}`,
    readonly values: Readonly<Record<string, number>> = {},
  ) {
    super('bad-source');
  }
}
