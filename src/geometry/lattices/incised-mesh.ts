import type { Plane } from '../../math/space.ts';
import type { TetMesh } from './tet-mesh.ts';

/** A cut in rest space: a plane, and the stretch of it that was opened. Only an upright plane may stop short. */
export interface Incision extends Plane {
  /** Distances along (normal z, 0, -normal x). An end that runs out of the jelly is at ±`ENDLESS`. */
  readonly from: number;
  readonly to: number;
}

/** A tet mesh that remembers how it has been cut. */
export interface IncisedMesh extends TetMesh {
  readonly incisions: readonly Incision[];
  /** Per node: bit i if it lies on a face of incision i, and the flags below. */
  readonly marks: Uint32Array;
}

export const ENDLESS = 1000;
/** The node is on the line where a slit ends. */
export const ON_TIP = 1 << 16;
/** The node is on a level crease or face of the outside, and keeps its height. */
export const ON_LEVEL = 1 << 17;
export const INCISION_BITS = ON_TIP - 1;

export const beyondPlane = ({ normal, offset }: Plane, points: ArrayLike<number>, at: number): number =>
  points[at] * normal[0] + points[at + 1] * normal[1] + points[at + 2] * normal[2] - offset;

export const alongPlane = ({ normal }: Plane, points: ArrayLike<number>, at: number): number =>
  points[at] * normal[2] - points[at + 2] * normal[0];

/** For each corner of a tet, the face opposite it, anticlockwise from outside. */
export const TET_FACES: readonly number[] = [1, 2, 3, 0, 3, 2, 0, 1, 3, 0, 2, 1];

/** Twice a triangle's area, along its normal. */
export function areaVector(
  points: ArrayLike<number>,
  a: number,
  b: number,
  c: number,
  out: Float64Array,
): Float64Array {
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3,
      last = (axis + 2) % 3;
    out[axis] =
      (points[b * 3 + next] - points[a * 3 + next]) * (points[c * 3 + last] - points[a * 3 + last]) -
      (points[b * 3 + last] - points[a * 3 + last]) * (points[c * 3 + next] - points[a * 3 + next]);
  }
  return out;
}
