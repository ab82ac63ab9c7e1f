import { define } from '../base/define.ts';
import { JellyPress } from './jelly-press.ts';

define('jelly-press', JellyPress);

export { JellyPress };
export type { JellyPressState } from './state.ts';
export type { JellyPressMessages } from './strings.ts';
export type * from '../public-types.ts';
