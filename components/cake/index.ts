import { define } from '../base/define.ts';
import { JellyCake } from './jelly-cake.ts';

define('jelly-cake', JellyCake);

export { JellyCake };
export type { JellyCakeState } from './jelly-cake.ts';
export type { JellyCakeMessages } from './strings.ts';
export type * from '../base/public-types.ts';
