import { inChunks, type Job } from '../../math/job.ts';
import { DisjointSets } from '../../math/disjoint-sets.ts';
import { hash, hashTable, type Shells } from './shells.ts';
import { Triangle } from './triangle.ts';
import type { Walls } from './walls.ts';

/** A shell whose caps would have more than this share of its own area is a sheet or a band, and holds nothing. */
const MOST_CAP_AREA = 0.8;

const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

/** The corners that start an edge with only one triangle on it. A double-sided mesh has that triangle twice. */
function* openEdges({ welded }: Shells): Job<number[]> {
  const table = hashTable(welded.length);
  const mask = table.length - 1;
  const isOpen = new Uint8Array(welded.length);
  const apex = (corner: number): number => welded[nextCorner(nextCorner(corner))];
  yield* inChunks(welded.length, 2000, (corner) => {
    const low = Math.min(welded[corner], welded[nextCorner(corner)]);
    const high = Math.max(welded[corner], welded[nextCorner(corner)]);
    if (low === high || low === apex(corner) || high === apex(corner)) return;
    for (let slot = hash(low, high, 0) & mask; ; slot = (slot + 1) & mask) {
      const other = (table[slot] ||= corner + 1) - 1;
      const from = welded[other];
      const to = welded[nextCorner(other)];
      if (Math.min(from, to) !== low || Math.max(from, to) !== high) continue;
      if (other === corner) isOpen[other] = 1;
      else if (apex(other) !== apex(corner)) isOpen[other] = 0;
      return;
    }
  });
  const edges: number[] = [];
  yield* inChunks(welded.length, 20_000, (corner) => isOpen[corner] && edges.push(corner));
  return edges;
}

/** A loop of open edges. */
interface Rim {
  /** The sum of its edges' middles, each weighted by its length. */
  readonly moment: [number, number, number];
  length: number;
  /** The part of that length which already has the model's inside behind it. */
  sealed: number;
}

/** The rim that each edge is on. */
function* rimsOf(edges: readonly number[], corners: Float32Array, { welded }: Shells, walls: Walls): Job<Rim[]> {
  const loops = new DisjointSets(welded.length);
  yield* inChunks(edges.length, 2000, (edge) => loops.join(welded[edges[edge]], welded[nextCorner(edges[edge])]));
  const byRoot = new Map<number, Rim>();
  const rims: Rim[] = [];
  const triangle = new Triangle();
  yield* inChunks(edges.length, 300, (edge) => {
    const corner = edges[edge];
    const root = loops.find(welded[corner]);
    const rim = byRoot.get(root) ?? { moment: [0, 0, 0], length: 0, sealed: 0 };
    byRoot.set(root, rim);
    rims.push(rim);
    const length = Math.sqrt(triangle.load(corners, (corner / 3) | 0).edgeSquared(corner % 3));
    for (let axis = 0; axis < 3; axis++)
      rim.moment[axis] += (length * (corners[3 * corner + axis] + corners[3 * nextCorner(corner) + axis])) / 2;
    rim.length += length;
    if (walls.bordersInside(triangle)) rim.sealed += length;
  });
  return rims;
}

/**
 * Triangles that close the kept shells' openings, as a fan from the middle of each rim. A fan overshoots a rim that is
 * not convex, but there it has air on both sides, and smoothing removes it. A rim that lets no air in is only a seam
 * between patches, and a cap would fill the dent or the hole that it runs round.
 */
export function* capsOf(corners: Float32Array, shells: Shells, isKept: Uint8Array, walls: Walls): Job<Float32Array> {
  const shellOf = (corner: number): number => shells.shellOf[(corner / 3) | 0];
  const edges = (yield* openEdges(shells)).filter((corner) => isKept[shellOf(corner)]);
  const rims = yield* rimsOf(edges, corners, shells, walls);
  const leaks = (edge: number): boolean => rims[edge].sealed < rims[edge].length / 2;

  const caps = new Float32Array(9 * edges.length);
  const capAreas = new Float64Array(shells.count);
  const triangle = new Triangle();
  yield* inChunks(edges.length, 1000, (edge) => {
    if (!leaks(edge)) return;
    for (let axis = 0; axis < 3; axis++) {
      caps[9 * edge + axis] = corners[3 * edges[edge] + axis];
      caps[9 * edge + 3 + axis] = corners[3 * nextCorner(edges[edge]) + axis];
      caps[9 * edge + 6 + axis] = rims[edge].moment[axis] / rims[edge].length;
    }
    capAreas[shellOf(edges[edge])] += triangle.load(caps, edge).area;
  });
  let count = 0;
  yield* inChunks(edges.length, 2000, (edge) => {
    const shell = shellOf(edges[edge]);
    if (leaks(edge) && capAreas[shell] < MOST_CAP_AREA * shells.areas[shell])
      caps.copyWithin(9 * count++, 9 * edge, 9 * edge + 9);
  });
  return caps.subarray(0, 9 * count);
}
