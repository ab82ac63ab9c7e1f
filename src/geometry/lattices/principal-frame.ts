import { vec3 } from 'wgpu-matrix';
import { addOuterProduct, createMatrix3, type Matrix3 } from '../../math/matrix3.ts';
import { type Triple, toTriple } from '../../math/space.ts';

/** A box round some points: three right-handed unit axes, and the points' range along each. */
export interface OrientedBox {
  readonly axes: readonly Triple[];
  readonly low: Triple;
  readonly high: Triple;
}

/** The axes are estimated from at most this many points. */
const SAMPLE_COUNT = 400;
const POWER_STEPS = 24;

/** The dominant eigenvector perpendicular to `known`, by power iteration. `known` may be zero. */
function dominantAxis(covariance: Matrix3, start: Triple, known: Triple): Triple {
  let axis = start;
  for (let step = 0; step < POWER_STEPS; step++) {
    const [x, y, z] = axis;
    const next = [0, 3, 6].map((row) => covariance[row] * x + covariance[row + 1] * y + covariance[row + 2] * z);
    axis = toTriple(vec3.normalize(vec3.addScaled(next, [...known], -vec3.dot(next, [...known]))));
  }
  return axis;
}

/** The box along the principal axes of a surface's vertices. */
export function principalBox(points: Float32Array): OrientedBox {
  const stride = 3 * Math.ceil(points.length / 3 / SAMPLE_COUNT);
  const count = Math.ceil(points.length / stride);
  const mean = new Float64Array(3),
    offset = new Float64Array(3);
  const covariance = createMatrix3();
  for (let at = 0; at < points.length; at += stride)
    for (let axis = 0; axis < 3; axis++) mean[axis] += points[at + axis] / count;
  for (let at = 0; at < points.length; at += stride) {
    for (let axis = 0; axis < 3; axis++) offset[axis] = points[at + axis] - mean[axis];
    addOuterProduct(covariance, offset, 0, 1);
  }
  const first = dominantAxis(covariance, [1, 0.02, 0.03], [0, 0, 0]);
  const second = dominantAxis(covariance, [0.02, 0.03, 1], first);
  const axes = [first, second, toTriple(vec3.cross([...first], [...second]))];
  const ranges = axes.map(([x, y, z]): number[] => {
    let low = Infinity,
      high = -Infinity;
    for (let at = 0; at < points.length; at += 9) {
      const along = points[at] * x + points[at + 1] * y + points[at + 2] * z;
      if (along < low) low = along;
      if (along > high) high = along;
    }
    return [low, high];
  });
  return { axes, low: toTriple(ranges.map(([low]) => low)), high: toTriple(ranges.map(([, high]) => high)) };
}
