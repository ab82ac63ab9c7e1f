import type { Plane } from '../../math/space.ts';
import type { TetMesh } from './tet-mesh.ts';

/** A cut in rest space: a plane, and the range of it that was opened. Only a vertical cut may end inside the jelly. */
export interface Incision extends Plane {
  /** The range, as distances along (normal z, 0, -normal x). An end that leaves the jelly is at ±`ENDLESS`. */
  readonly from: number;
  readonly to: number;
}

/** A tet mesh with a record of the cuts made in it. */
export interface IncisedMesh extends TetMesh {
  readonly incisions: readonly Incision[];
  /** Per node: bit i if it lies on a face of incision i, and the flags below. */
  readonly marks: Uint32Array;
}

export const ENDLESS = 1000;
/** A flag in `marks`: the node is on the line where a slit ends. */
export const ON_TIP = 1 << 16;
/** A flag in `marks`: the node is on a horizontal crease or face of the surface, so snapping keeps its height. */
export const ON_LEVEL = 1 << 17;
export const INCISION_BITS = ON_TIP - 1;

/** The signed distance from a plane to the point that starts at `points[at]`. */
export const beyondPlane = ({ normal, offset }: Plane, points: ArrayLike<number>, at: number): number =>
  points[at] * normal[0] + points[at + 1] * normal[1] + points[at + 2] * normal[2] - offset;

/** The same point's horizontal coordinate along a vertical plane, as in `Incision.from`. */
export const alongPlane = ({ normal }: Plane, points: ArrayLike<number>, at: number): number =>
  points[at] * normal[2] - points[at + 2] * normal[0];

/** For each corner of a tet, the face opposite it, anticlockwise from outside. */
export const TET_FACES: readonly number[] = [1, 2, 3, 0, 3, 2, 0, 1, 3, 0, 2, 1];

/** Writes a triangle's normal, scaled to twice its area. */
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
