import { define } from '../base/define.ts';
import { JellyCake } from './jelly-cake.ts';

define('jelly-cake', JellyCake);

export { JellyCake };
export type * from './events.ts';
export type { JellyCakeState } from './state.ts';
export type { JellyCakeMessages } from './strings.ts';
export type * from '../public-types.ts';
