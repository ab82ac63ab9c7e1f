import { define } from '../base/define.ts';
import { JellyStudy } from './jelly-study.ts';

define('jelly-study', JellyStudy);

export { JellyStudy };
export type { JellyStudyMessages } from './strings.ts';
export type * from '../public-types.ts';
