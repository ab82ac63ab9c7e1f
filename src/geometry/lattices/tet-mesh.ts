import { inChunks, type Job } from '../../math/job.ts';
import { invert3, type Matrix3 } from '../../math/matrix3.ts';

export interface TetMesh {
  /** x y z per node. */
  readonly nodes: Float32Array;
  /** Four nodes per tet, ordered for a positive volume. */
  readonly tets: Uint32Array;
}

export const TETS_PER_YIELD = 32;

/** The signed volume of the tet whose corners start at `tets[at]`. */
export function tetVolume(points: Float32Array, stride: number, tets: ArrayLike<number>, at: number): number {
  const o = tets[at] * stride,
    a = tets[at + 1] * stride,
    b = tets[at + 2] * stride,
    c = tets[at + 3] * stride;
  const ax = points[a] - points[o],
    ay = points[a + 1] - points[o + 1],
    az = points[a + 2] - points[o + 2];
  const bx = points[b] - points[o],
    by = points[b + 1] - points[o + 1],
    bz = points[b + 2] - points[o + 2];
  const cx = points[c] - points[o],
    cy = points[c + 1] - points[o + 1],
    cz = points[c + 2] - points[o + 2];
  return (ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx)) / 6;
}

/** Writes the matrix that takes an offset from a tet's first corner to the weights of the other three. */
export function barycentricMatrix(
  points: Float32Array,
  stride: number,
  tets: Uint32Array,
  at: number,
  out: Matrix3,
): boolean {
  const origin = tets[at] * stride;
  for (let corner = 0; corner < 3; corner++) {
    const node = tets[at + corner + 1] * stride;
    for (let axis = 0; axis < 3; axis++) out[axis * 3 + corner] = points[node + axis] - points[origin + axis];
  }
  return invert3(out);
}

/** A tet's volume over its cubed RMS edge length, scaled to be 1 if regular, 0 if flat and negative if inverted. */
export function tetQuality(points: Float32Array, tets: ArrayLike<number>, at: number): number {
  let squares = 0;
  for (let from = at; from < at + 3; from++) {
    for (let to = from + 1; to < at + 4; to++) {
      const a = tets[from] * 3,
        b = tets[to] * 3,
        x = points[a] - points[b],
        y = points[a + 1] - points[b + 1],
        z = points[a + 2] - points[b + 2];
      squares += x * x + y * y + z * z;
    }
  }
  return (6 * Math.SQRT2 * tetVolume(points, 3, tets, at)) / ((squares / 6) * Math.sqrt(squares / 6));
}

/**
 * Orients the tets and drops the slivers. A sliver has almost no volume and inverts easily, and its neighbours already
 * tie its four nodes together.
 */
export function* withoutSlivers(points: Float32Array, tets: ArrayLike<number>, minQuality: number): Job<TetMesh> {
  const renumbered = new Int32Array(points.length / 3).fill(-1);
  const nodes: number[] = [];
  const kept: number[] = [];
  yield* inChunks(tets.length / 4, TETS_PER_YIELD, (tet): void => {
    const quality = tetQuality(points, tets, tet * 4);
    if (Math.abs(quality) < minQuality) return;
    for (let corner = 0; corner < 4; corner++) {
      const point = tets[tet * 4 + (quality < 0 && corner < 2 ? 1 - corner : corner)];
      if (renumbered[point] < 0)
        renumbered[point] = nodes.push(points[point * 3], points[point * 3 + 1], points[point * 3 + 2]) / 3 - 1;
      kept.push(renumbered[point]);
    }
  });
  return { nodes: new Float32Array(nodes), tets: new Uint32Array(kept) };
}

/** A mesh's edges, each listed once as two nodes. */
export function* edgesOfTets({ nodes, tets }: TetMesh): Job<Uint32Array> {
  const seen = new Set<number>();
  const edges: number[] = [];
  yield* inChunks(tets.length / 4, TETS_PER_YIELD, (tet): void => {
    for (let from = tet * 4; from < tet * 4 + 3; from++) {
      for (let to = from + 1; to < tet * 4 + 4; to++) {
        const low = Math.min(tets[from], tets[to]),
          high = Math.max(tets[from], tets[to]);
        if (seen.size < seen.add(low * nodes.length + high).size) edges.push(low, high);
      }
    }
  });
  return new Uint32Array(edges);
}

/** The boundary of a set of tets: the faces that only one of them has. */
export class OpenFaces {
  private readonly keys = new Set<number>();

  constructor(private readonly nodeCount: number) {}

  include(tets: ArrayLike<number>, at: number): void {
    for (let omitted = 0; omitted < 4; omitted++) {
      const a = tets[at + ((omitted + 1) & 3)],
        b = tets[at + ((omitted + 2) & 3)],
        c = tets[at + ((omitted + 3) & 3)];
      const low = Math.min(a, b, c),
        high = Math.max(a, b, c);
      const key = (low * this.nodeCount + a + b + c - low - high) * this.nodeCount + high;
      if (!this.keys.delete(key)) this.keys.add(key);
    }
  }

  /** Visits each boundary face, in no particular winding, and empties the set. */
  drain(visit: (a: number, b: number, c: number) => void): void {
    const { keys, nodeCount } = this;
    for (const key of keys)
      visit(Math.floor(key / nodeCount / nodeCount), Math.floor(key / nodeCount) % nodeCount, key % nodeCount);
    keys.clear();
  }
}

/** A mesh's boundary triangles, in no particular winding. */
export function* hullOfTets({ nodes, tets }: TetMesh): Job<Uint32Array> {
  const faces = new OpenFaces(nodes.length / 3);
  yield* inChunks(tets.length / 4, TETS_PER_YIELD, (tet) => faces.include(tets, tet * 4));
  const triangles: number[] = [];
  faces.drain((a, b, c) => triangles.push(a, b, c));
  return new Uint32Array(triangles);
}
