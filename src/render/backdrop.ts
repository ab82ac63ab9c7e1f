import { toLinear } from '../math/colour.ts';
import type { Triple } from '../math/space.ts';
import { NEUTRAL } from './constants.ts';

export interface Backdrop {
  /** The lit floor's radiance. */
  readonly floor: Triple;
  /** Multiplies the tone-mapped floor. It is 1 except for colours above the knee of the tone map, such as white. */
  readonly gain: number;
}

/** The floor that tone-maps to exactly a page colour, given in sRGB from 0 to 255. */
export function backdropFor(colour: Triple): Backdrop {
  const page = toLinear(colour);
  // Below the knee the curve only subtracts its toe, which is easily undone.
  const gain = Math.max(1, Math.max(...page) / NEUTRAL.knee);
  const darkest = Math.min(...page) / gain;
  const toe = darkest < NEUTRAL.toe ? Math.sqrt(darkest * 4 * NEUTRAL.toe) - darkest : NEUTRAL.toe;
  return { floor: [page[0] / gain + toe, page[1] / gain + toe, page[2] / gain + toe], gain };
}
