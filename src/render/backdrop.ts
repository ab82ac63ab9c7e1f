import { toLinear } from '../math/colour.ts';
import type { Triple } from '../math/space.ts';

export interface Backdrop {
  /** The lit floor's radiance. */
  readonly floor: Triple;
  /** Multiplies the tone-mapped floor. It is 1 except for colours above the knee of the tone map, such as white. */
  readonly gain: number;
}

// Khronos PBR Neutral, as in curves.wgsl.
const TOE = 0.04;
const KNEE = 0.76;

/** The floor that tone-maps to exactly a page colour, given in sRGB from 0 to 255. */
export function backdropFor(colour: Triple): Backdrop {
  const page = toLinear(colour);
  // Below the knee the curve only subtracts its toe, which is easily undone.
  const gain = Math.max(1, Math.max(...page) / KNEE);
  const darkest = Math.min(...page) / gain;
  const toe = darkest < TOE ? Math.sqrt(darkest / 6.25) - darkest : TOE;
  return { floor: [page[0] / gain + toe, page[1] / gain + toe, page[2] / gain + toe], gain };
}
