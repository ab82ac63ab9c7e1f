// Gives an outline its rounded top.
import type { Job } from '../../math/job.ts';
import { clamp, mix } from '../../math/scalar.ts';
import { blur, byRows } from '../../geometry/planar/grid.ts';
import { type Relief, RELIEF_STRIDE } from '../../geometry/fields/extrusion.ts';

/** The range of the top edge's radius. Within it, a stroke is a half-round as wide as itself, with no ridge and no flat. */
const SHOULDER_RADII = [0.07, 0.3] as const;
const BAR_SHOULDER_RADIUS = 0.14;
/** The radii of the blurs that even out the edge's radius and the top's lean, in simulation units. */
const SHOULDER_SMOOTHING = 0.17;
const LEAN_SMOOTHING = 0.075;
/** Blurring flattens the lean near the outline, and this restores it. */
const LEAN_GAIN = 1.45;
/** In those blurs, a sample outside the outline counts for this much, so a stroke hardly feels its neighbour. */
const OUTSIDE_WEIGHT = 0.003;

/** Blurs fields within an outline. */
function* blurWithin(fields: Float32Array[], distances: Float32Array, width: number, sigma: number): Job<void> {
  const height = distances.length / width,
    weights = new Float32Array(distances.length);
  yield* byRows(width, height, (y): void => {
    for (let at = y * width; at < (y + 1) * width; at++) weights[at] = distances[at] < 0 ? 1 : OUTSIDE_WEIGHT;
    for (const field of fields) for (let at = y * width; at < (y + 1) * width; at++) field[at] *= weights[at];
  });
  for (const field of [weights, ...fields]) yield* blur(field, width, sigma);
  yield* byRows(width, height, (y): void => {
    for (const field of fields) for (let at = y * width; at < (y + 1) * width; at++) field[at] /= weights[at];
  });
}

/** `tops` is the thickness at each sample, and `bars` is 1 where the top must stay flat. */
export function* reliefOf(
  distances: Float32Array,
  tops: Float32Array,
  bars: Float32Array | undefined,
  width: number,
  spacing: number,
): Job<Relief> {
  const { length } = distances;
  const height = length / width,
    samples = new Float32Array(length * RELIEF_STRIDE);
  const [depths, ...leans] = [0, 1, 2].map(() => new Float32Array(length));
  yield* byRows(width, height, (y): void => {
    for (let at = y * width; at < (y + 1) * width; at++) depths[at] = Math.max(-distances[at], 0);
  });
  yield* blurWithin([depths], distances, width, SHOULDER_SMOOTHING / spacing);
  if (bars) yield* blur(bars, width, SHOULDER_SMOOTHING / spacing);
  yield* byRows(width * 3, height, (y): void => {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const to = at * RELIEF_STRIDE,
        widest = mix(SHOULDER_RADII[1], BAR_SHOULDER_RADIUS, bars?.[at] ?? 0);
      // The mean depth inside a stroke is a quarter of its width, so that gives the radius that suits the stroke.
      const radius = Math.min(clamp(1.75 * depths[at], SHOULDER_RADII[0], widest), tops[at] / 2);
      const side = clamp(distances[at] + radius, 0, radius);
      samples[to] = distances[at];
      samples[to + 3] = tops[at];
      samples[to + 6] = radius;
      for (let axis = 0; axis < 2; axis++) {
        const before = axis ? (y > 0 ? at - width : at) : x > 0 ? at - 1 : at,
          after = axis ? (y < height - 1 ? at + width : at) : x < width - 1 ? at + 1 : at;
        const slope = (distances[after] - distances[before]) / (2 * spacing);
        samples[to + 1 + axis] = slope;
        leans[axis][at] = side * slope - ((radius - side) * (tops[after] - tops[before])) / (2 * spacing);
      }
    }
  });
  yield* blurWithin(leans, distances, width, LEAN_SMOOTHING / spacing);
  yield* byRows(width, height, (y): void => {
    for (let at = y * width; at < (y + 1) * width; at++) {
      samples[at * RELIEF_STRIDE + 4] = leans[0][at] * LEAN_GAIN;
      samples[at * RELIEF_STRIDE + 5] = leans[1][at] * LEAN_GAIN;
    }
  });
  return { width, height, spacing, samples };
}
