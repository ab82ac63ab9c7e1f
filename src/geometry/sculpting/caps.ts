import { inChunks, type Job } from '../../math/job.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { hash, hashTable, type Shells } from './shells.ts';
import { Triangle } from './triangle.ts';

/** A shell whose caps would have more than this share of its own area is a sheet or a band, and holds nothing. */
const MOST_CAP_AREA = 0.8;

const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

/** The corners that start an edge with an odd number of triangles on it, which holds however they are wound. */
function* openEdges({ welded }: Shells): Job<number[]> {
  const table = hashTable(welded.length);
  const mask = table.length - 1;
  const isOpen = new Uint8Array(welded.length);
  yield* inChunks(welded.length, 2000, (corner) => {
    const low = Math.min(welded[corner], welded[nextCorner(corner)]);
    const high = Math.max(welded[corner], welded[nextCorner(corner)]);
    if (low === high) return;
    for (let slot = hash(low, high, 0) & mask; ; slot = (slot + 1) & mask) {
      const other = (table[slot] ||= corner + 1) - 1;
      const from = welded[other];
      const to = welded[nextCorner(other)];
      if (Math.min(from, to) !== low || Math.max(from, to) !== high) continue;
      isOpen[other] ^= 1;
      return;
    }
  });
  const edges: number[] = [];
  yield* inChunks(welded.length, 20_000, (corner) => isOpen[corner] && edges.push(corner));
  return edges;
}

/**
 * Triangles that close the openings of the kept shells, as a fan from the middle of each rim. A fan overshoots a rim
 * that is not convex, but there it has air on both sides, and smoothing removes it.
 */
export function* capsOf(corners: Float32Array, shells: Shells, isKept: Uint8Array): Job<Float32Array> {
  const { welded, shellOf, areas } = shells;
  const edges = yield* openEdges(shells);
  const rims = new DisjointSets(welded.length);
  yield* inChunks(edges.length, 2000, (edge) => rims.join(welded[edges[edge]], welded[nextCorner(edges[edge])]));

  const rimNumbers = new Uint32Array(welded.length);
  const rimOf = new Uint32Array(edges.length);
  let rimCount = 0;
  yield* inChunks(edges.length, 2000, (edge) => {
    rimOf[edge] = (rimNumbers[rims.find(welded[edges[edge]])] ||= ++rimCount) - 1;
  });
  // For each rim, the sum of its edges' ends and their number.
  const sums = new Float64Array(4 * rimCount);
  yield* inChunks(edges.length, 2000, (edge) => {
    for (let axis = 0; axis < 3; axis++)
      sums[4 * rimOf[edge] + axis] += corners[3 * edges[edge] + axis] + corners[3 * nextCorner(edges[edge]) + axis];
    sums[4 * rimOf[edge] + 3] += 2;
  });

  const caps = new Float32Array(9 * edges.length);
  const capAreas = new Float64Array(shells.count);
  const shellAt = (edge: number): number => shellOf[(edges[edge] / 3) | 0];
  const triangle = new Triangle();
  yield* inChunks(edges.length, 1000, (edge) => {
    for (let axis = 0; axis < 3; axis++) {
      caps[9 * edge + axis] = corners[3 * edges[edge] + axis];
      caps[9 * edge + 3 + axis] = corners[3 * nextCorner(edges[edge]) + axis];
      caps[9 * edge + 6 + axis] = sums[4 * rimOf[edge] + axis] / sums[4 * rimOf[edge] + 3];
    }
    capAreas[shellAt(edge)] += triangle.load(caps, edge).area;
  });
  let count = 0;
  yield* inChunks(edges.length, 2000, (edge) => {
    const shell = shellAt(edge);
    if (isKept[shell] && capAreas[shell] < MOST_CAP_AREA * areas[shell])
      caps.copyWithin(9 * count++, 9 * edge, 9 * edge + 9);
  });
  return caps.subarray(0, 9 * count);
}
