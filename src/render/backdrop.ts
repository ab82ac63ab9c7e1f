import { toLinear } from '../math/colour.ts';
import type { Triple } from '../math/space.ts';
import { NEUTRAL } from './constants.ts';

/** What is behind the toy. */
export interface Backdrop {
  /** The page colour that the far floor lands on, in sRGB from 0 to 255. */
  readonly colour: Triple;
  /** Whether the floor is left out, so that the page shows. The toy is still lit as by a floor of that colour. */
  readonly isTransparent: boolean;
}

export interface FloorTone {
  /** The lit floor's radiance. */
  readonly floor: Triple;
  /** Multiplies the tone-mapped floor. It is 1 except for colours above the knee of the tone map, such as white. */
  readonly gain: number;
}

/** The floor that tone-maps to exactly a page colour, given in sRGB from 0 to 255. */
export function floorToneFor(colour: Triple): FloorTone {
  const page = toLinear(colour);
  // Below the knee the curve only subtracts its toe, which is easily undone.
  const gain = Math.max(1, Math.max(...page) / NEUTRAL.knee);
  const darkest = Math.min(...page) / gain;
  const toe = darkest < NEUTRAL.toe ? Math.sqrt(darkest * 4 * NEUTRAL.toe) - darkest : NEUTRAL.toe;
  return { floor: [page[0] / gain + toe, page[1] / gain + toe, page[2] / gain + toe], gain };
}
