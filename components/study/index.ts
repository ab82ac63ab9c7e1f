import { define } from '../base/define.ts';
import { JellyStudy } from './jelly-study.ts';

define('jelly-study', JellyStudy);

export { JellyStudy };
export type { JellyStudyMessages } from './strings.ts';
export type { JellyCutRejection, JellyErrorReason, JellyEventMap, JellyRenderer, JellyStatus } from '../base/events.ts';
export type { JellyPiece, JellyPoint, JellyState } from '../base/state.ts';
