// Artwork is scaled so that a stroke is about as wide as the jelly is deep. A long word makes a larger jelly.
// A scale is a number of pixels per simulation unit, so a smaller one makes a larger jelly.
import { smoothstep } from '../../math/scalar.ts';
import { MIN_HALF_STROKE } from './height-field.ts';
import type { Ink } from './ink.ts';

/** A word's strokes start narrower than a picture's, since they swell more. */
const STROKE_WIDTHS = { word: 0.35, picture: 0.4 } as const;
const NARROW_STROKE_WIDTH = 0.23;
const LENGTHS = [3.5, 18] as const;
const MAX_BOX_AREA = 70;
const MAX_AREA = 17;

const sidesOf = ({ extent: [left, top, right, bottom] }: Ink): number[] => [right - left + 1, bottom - top + 1];

/** The scale of the smallest jelly that is worth playing with. */
export const greatestScaleOf = (ink: Ink): number => Math.max(...sidesOf(ink)) / LENGTHS[0];

/** The scale of the largest jelly that the solver can afford. */
export function leastScaleOf(ink: Ink): number {
  const { area, strokeWidth } = ink;
  const [across, deep] = sidesOf(ink);
  const thickened = (area / strokeWidth) * 2 * MIN_HALF_STROKE;
  return Math.max(
    Math.max(across, deep) / LENGTHS[1],
    Math.sqrt(Math.max((across * deep) / MAX_BOX_AREA, area / MAX_AREA)),
    thickened / MAX_AREA,
  );
}

export const scaleOf = (ink: Ink, kind: keyof typeof STROKE_WIDTHS): number =>
  Math.max(Math.min(ink.strokeWidth / STROKE_WIDTHS[kind], greatestScaleOf(ink)), leastScaleOf(ink));

/** From 0 for the narrow strokes of a long phrase, to 1 for strokes that have room to swell and can bear more depth. */
export const plumpnessOf = ({ strokeWidth }: Ink, scale: number): number =>
  smoothstep(NARROW_STROKE_WIDTH, STROKE_WIDTHS.word, strokeWidth / scale);
