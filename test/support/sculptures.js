import { finish } from '../../src/math/job.ts';
import { castSculpture } from '../../src/specimens/sculpture/index.ts';

const SPACING = 0.04;

/** Samples a distance function that fits in a box of this size, standing on the floor. */
export function sculptureOf(size, distanceAt, colourAt = null) {
  const counts = size.map((length) => Math.ceil(length / SPACING) + 7);
  const origin = [(-(counts[0] - 1) * SPACING) / 2, -3 * SPACING, (-(counts[2] - 1) * SPACING) / 2];
  const values = new Float32Array(counts[0] * counts[1] * counts[2]);
  const colours = new Uint8ClampedArray(values.length * 4);
  for (let at = 0; at < values.length; at++) {
    const x = origin[0] + (at % counts[0]) * SPACING,
      y = origin[1] + (Math.floor(at / counts[0]) % counts[1]) * SPACING,
      z = origin[2] + Math.floor(at / counts[0] / counts[1]) * SPACING;
    values[at] = distanceAt(x, y, z);
    if (colourAt) colours.set([...colourAt(x, y, z), 255], at * 4);
  }
  const grid = { counts, origin, spacing: SPACING };
  return { distances: { ...grid, values }, colours: colourAt && { ...grid, values: colours } };
}

function box(x, y, z, halves, radius) {
  const beyond = [x, y, z].map((part, axis) => Math.abs(part) - halves[axis] + radius);
  return Math.hypot(...beyond.map((part) => Math.max(part, 0))) + Math.min(Math.max(...beyond), 0) - radius;
}

export const SHAPES = {
  ring: () => sculptureOf([3, 0.8, 3], (x, y, z) => Math.hypot(Math.hypot(x, z) - 1.1, y - 0.4) - 0.4),
  table: () =>
    sculptureOf(
      [3, 1.6, 1.8],
      (x, y, z) =>
        Math.min(
          box(x, y - 1.35, z, [1.5, 0.25, 0.9], 0.12),
          box(Math.abs(x) - 1.1, y - 0.7, Math.abs(z) - 0.55, [0.18, 0.7, 0.18], 0.1),
        ),
      (x, y) => (y > 1.05 ? [250, 170, 30] : [40, 170, 70]),
    ),
  /** It faces -z, and its red head is so heavy and so far forward that it could not stand by itself. */
  animal: () =>
    sculptureOf(
      [1.5, 2.7, 3],
      (x, y, z) =>
        Math.min(
          box(x, y - 1.15, z - 0.45, [0.6, 0.5, 1.05], 0.45),
          box(Math.abs(x) - 0.34, y - 0.5, Math.abs(z - 0.7) - 0.45, [0.2, 0.5, 0.2], 0.15),
          Math.hypot(x, y - 1.95, z + 0.75) - 0.75,
        ),
      (x, y, z) => (y - z > 2 ? [230, 30, 40] : [250, 200, 30]),
    ),
  balls: () => sculptureOf([3, 1.4, 1.4], (x, y, z) => Math.hypot(Math.abs(x) - 0.8, y - 0.7, z) - 0.7),
  /** Two prongs, 0.12 apart, joined at the low end of x. */
  fork: () =>
    sculptureOf([3, 0.5, 1.2], (x, y, z) =>
      Math.min(
        box(x, y - 0.25, Math.abs(z - 0.05) - 0.26, [1.5, 0.25, 0.2], 0.1),
        box(x + 1.2, y - 0.25, z, [0.3, 0.25, 0.6], 0.1),
      ),
    ),
};

const casts = new Map();

export function castShape(name) {
  if (!casts.has(name)) casts.set(name, finish(castSculpture(SHAPES[name]())));
  return casts.get(name);
}
