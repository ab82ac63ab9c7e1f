import { inRanges, type Job } from '../../math/job.ts';
import { mix, smoothstep } from '../../math/scalar.ts';
import type { Hull } from './hull.ts';
import { spreadLabels } from './nearest.ts';
import { smooth } from './smooth.ts';
import { findThinParts, type ThinPart } from './thin-parts.ts';
import type { Voxels } from './voxels.ts';

/** In multiples of the least radius. */
const THICKENING = {
  /**
   * A part that reaches no farther than this from something thick is a ridge or a knob, which holds as it is. The first
   * figure is for a mere sheet, and the second for a part that is `stout` deep.
   */
  relief: [1.9, 3.6],
  stout: 0.45,
  /** One that reaches this far is a limb, and gets the whole radius. */
  limb: 6,
  /** What the shortest of the others get, so that a beak or a knob keeps its shape. */
  stub: 0.8,
} as const;

/** A part with fewer is a stray reading on a sharp edge, where a ball would be a wart. */
const LEAST_MIDDLES = 6;

function shareFor({ reach, size, depths, isNeck }: ThinPart, radius: number): number {
  const { stout, limb, stub } = THICKENING;
  const relief = mix(...THICKENING.relief, smoothstep(0, stout, depths / size / radius));
  if (size >= LEAST_MIDDLES && reach > relief * radius) return mix(stub, 1, smoothstep(relief, limb, reach / radius));
  return isNeck ? stub : 0;
}

/** The hull's field, with balls of up to `radius` cells added along the middle of every part that is too thin to hold. */
export function* thicken(voxels: Voxels, hull: Hull, radius: number): Job<Float32Array> {
  const { middles, labels, parts } = yield* findThinParts(voxels, hull, radius);
  const radii = parts.map((part) => radius * shareFor(part, radius));
  if (!radii.some(Boolean)) return hull.field.slice();
  yield* inRanges(voxels.size, 30_000, (from, to) => {
    for (let at = from; at < to; at++) if (labels[at] && radii[labels[at] - 1] === 0) labels[at] = 0;
  });
  yield* spreadLabels(voxels, labels);
  const field = new Float32Array(voxels.size);
  yield* voxels.eachRow(0, (start, y, z) => {
    for (let x = 0, at = start; x < voxels.row; x++, at++)
      field[at] = middles.distanceTo(labels[at], x, y, z) - radii[labels[at] - 1];
  });
  // The middles are scattered, so their balls are lumpy.
  yield* smooth(voxels, field);
  yield* inRanges(voxels.size, 30_000, (from, to) => {
    for (let at = from; at < to; at++) field[at] = Math.min(field[at], hull.field[at]);
  });
  return field;
}
