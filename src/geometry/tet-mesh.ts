import type { Job } from '../math/job.ts';
import { invert3, type Matrix3 } from '../math/matrix3.ts';

export interface TetMesh {
  /** x y z per node. */
  readonly nodes: Float32Array;
  /** Four nodes per tet, ordered for a positive volume. */
  readonly tets: Uint32Array;
}

export const FACE_CORNERS: readonly (readonly number[])[] = [[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]];
const EDGE_CORNERS: readonly (readonly number[])[] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
/** Loops over tets yield this often, in indices. */
export const TETS_PER_YIELD = 4 * 96;

/** The signed volume of the tet whose corners start at `tets[at]`. */
export function tetVolume(points: Float32Array, stride: number, tets: ArrayLike<number>, at: number): number {
  const o = tets[at] * stride, a = tets[at + 1] * stride, b = tets[at + 2] * stride, c = tets[at + 3] * stride;
  const ax = points[a] - points[o], ay = points[a + 1] - points[o + 1], az = points[a + 2] - points[o + 2];
  const bx = points[b] - points[o], by = points[b + 1] - points[o + 1], bz = points[b + 2] - points[o + 2];
  const cx = points[c] - points[o], cy = points[c + 1] - points[o + 1], cz = points[c + 2] - points[o + 2];
  return (ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx)) / 6;
}

/** Writes the matrix that takes an offset from a tet's first corner to the weights of the other three. */
export function barycentricMatrix(points: Float32Array, stride: number, tets: Uint32Array, at: number, out: Matrix3): boolean {
  const origin = tets[at] * stride;
  for (let corner = 0; corner < 3; corner++) {
    const node = tets[at + corner + 1] * stride;
    for (let axis = 0; axis < 3; axis++) out[axis * 3 + corner] = points[node + axis] - points[origin + axis];
  }
  return invert3(out);
}

/** 1 for a regular tet, 0 for a flat one, negative for one inside out. */
export function tetQuality(points: Float32Array, tets: ArrayLike<number>, at: number): number {
  let squares = 0;
  for (const [from, to] of EDGE_CORNERS) {
    for (let axis = 0; axis < 3; axis++) squares += (points[tets[at + from] * 3 + axis] - points[tets[at + to] * 3 + axis]) ** 2;
  }
  return (6 * Math.SQRT2 * tetVolume(points, 3, tets, at)) / (squares / 6) ** 1.5;
}

/**
 * Orients the tets and leaves out the slivers. A sliver holds next to no volume and flips at a touch,
 * and its neighbours already tie its four nodes together.
 */
export function* withoutSlivers(points: Float32Array, tets: readonly number[], minQuality: number): Job<TetMesh> {
  const renumbered = new Int32Array(points.length / 3).fill(-1);
  const nodes: number[] = [];
  const kept: number[] = [];
  for (let at = 0; at < tets.length; at += 4) {
    if (at % TETS_PER_YIELD === 0) yield;
    const quality = tetQuality(points, tets, at);
    if (Math.abs(quality) < minQuality) continue;
    for (const corner of quality > 0 ? [0, 1, 2, 3] : [1, 0, 2, 3]) {
      const point = tets[at + corner];
      if (renumbered[point] < 0) renumbered[point] = nodes.push(...points.subarray(point * 3, point * 3 + 3)) / 3 - 1;
      kept.push(renumbered[point]);
    }
  }
  return { nodes: new Float32Array(nodes), tets: new Uint32Array(kept) };
}

/** Every edge once, as two nodes. */
export function* edgesOfTets({ nodes, tets }: TetMesh): Job<Uint32Array> {
  const seen = new Set<number>();
  const edges: number[] = [];
  for (let at = 0; at < tets.length; at += 4) {
    if (at % TETS_PER_YIELD === 0) yield;
    for (const [from, to] of EDGE_CORNERS) {
      const low = Math.min(tets[at + from], tets[at + to]), high = Math.max(tets[at + from], tets[at + to]);
      const key = low * nodes.length + high;
      if (!seen.has(key)) edges.push(low, high);
      seen.add(key);
    }
  }
  return new Uint32Array(edges);
}

/** The triangles that only one tet has, in no particular winding. */
export function* hullOfTets({ nodes, tets }: TetMesh): Job<Uint32Array> {
  const base = nodes.length / 3;
  const open = new Set<number>();
  for (let at = 0; at < tets.length; at += 4) {
    if (at % TETS_PER_YIELD === 0) yield;
    const sorted = tets.slice(at, at + 4).toSorted();
    for (const [a, b, c] of FACE_CORNERS) {
      const face = (sorted[a] * base + sorted[b]) * base + sorted[c];
      if (!open.delete(face)) open.add(face);
    }
  }
  return new Uint32Array([...open].flatMap((face) => [Math.floor(face / base / base), Math.floor(face / base) % base, face % base]));
}
