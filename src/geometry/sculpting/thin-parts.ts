import { inChunks, type Job } from '../../math/job.ts';
import { toTriple } from '../../math/space.ts';
import { DisjointSets } from '../../math/disjoint-sets.ts';
import type { Hull } from './hull.ts';
import { findLumps } from './lumps.ts';
import { SURFEL, Surfels } from './surfels.ts';
import type { Voxels } from './voxels.ts';

/** Two faces make a thin part, and not an edge, if the cosine of the angle between them is above this. */
const FACING = 0.7;
/** Middles that are within this many cells along each axis are in one part. */
const LINK = 2;

/** A connected stretch of the model that is too thin, such as a handle, an ear or a ridge. */
export interface ThinPart {
  /** How far its farthest point is from anything thick, in cells. */
  reach: number;
  /** How many middles it has, and the sum of their depths. */
  size: number;
  depths: number;
  /** Whether it joins two thick lumps. */
  isNeck: boolean;
}

export interface ThinParts {
  /** Points halfway through the thin parts, and for each sample the label of the one that is in its cell, or 0. */
  readonly middles: Surfels;
  readonly labels: Int32Array;
  /** Each middle's part. */
  readonly parts: readonly ThinPart[];
}

/** How far it is through the solid from a surfel to a face opposite, or Infinity if that is over `limit`. */
function thicknessAt(voxels: Voxels, { field, surfels: { values } }: Hull, at: number, limit: number): number {
  const below = (depth: number): number =>
    voxels.sample(
      field,
      values[at] - depth * values[at + 3],
      values[at + 1] - depth * values[at + 4],
      values[at + 2] - depth * values[at + 5],
    );
  for (let depth = 1; depth < limit + 1.5;) {
    const distance = below(depth);
    if (distance > 0.5) {
      const slope = (below(depth + 1.5) - distance) / 1.5;
      // The far side of a part may be a narrow gap, where the distance soon falls again.
      const steepest = Math.max(slope, distance - below(depth - 1));
      return steepest > FACING ? Math.max(0, depth - distance / Math.min(steepest, 1)) : Infinity;
    }
    depth += Math.max(0.7, 0.5 - distance);
  }
  return Infinity;
}

/** Finds whatever is thinner than a ball of `radius` cells. */
export function* findThinParts(voxels: Voxels, hull: Hull, radius: number): Job<ThinParts> {
  const { surfels, isOnCap } = hull;
  const { values } = surfels;
  const middles = new Surfels();
  const labels = new Int32Array(voxels.size);
  const cells: number[] = [];
  const depths: number[] = [];
  function addMiddle(depth: number, x: number, y: number, z: number): void {
    const cell = voxels.indexNear(x, y, z);
    if (labels[cell]) return;
    labels[cell] = middles.add(x, y, z, 0, 0, 0);
    cells.push(cell);
    depths.push(depth);
  }
  yield* inChunks(surfels.count, 200, (surfel) => {
    const at = SURFEL * surfel;
    const half = isOnCap[surfel] ? Infinity : thicknessAt(voxels, hull, at, 2 * radius) / 2;
    if (half >= radius) return;
    addMiddle(half, ...toTriple([0, 1, 2].map((axis) => values[at + axis] - half * values[at + 3 + axis])));
  });
  const lumps = yield* findLumps(voxels, hull, radius, cells.length > 0);
  if (!lumps) return { middles, labels, parts: [] };
  const { nearest, squares, threads } = lumps;
  for (const cell of threads) addMiddle(0, ...voxels.pointOf(cell));

  const sets = new DisjointSets(cells.length);
  yield* inChunks(cells.length, 200, (middle) => {
    for (let z = 0; z <= LINK; z++) {
      for (let y = -LINK; y <= LINK; y++) {
        const centre = cells[middle] + y * voxels.row + z * voxels.layer;
        for (let at = centre - LINK; at <= centre + LINK; at++) if (labels[at]) sets.join(middle, labels[at] - 1);
      }
    }
  });
  const parts: ThinPart[] = [];
  // A set's root is its lowest member, so its part is made first.
  yield* inChunks(cells.length, 2000, (middle) => {
    const root = sets.find(middle);
    const part = (parts[middle] = parts[root] ?? { reach: 0, size: 0, depths: 0, isNeck: false });
    part.size++;
    part.depths += depths[middle];
    part.reach = Math.max(part.reach, Math.sqrt(squares[cells[middle]]));
    part.isNeck ||= nearest[cells[middle]] !== nearest[cells[root]];
  });
  for (const cell of threads) parts[labels[cell] - 1].isNeck = true;
  return { middles, labels, parts };
}
