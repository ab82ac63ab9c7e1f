import { inChunks, type Job } from '../../math/job.ts';
import { dropOntoSurface, type Field, Probe } from '../fields/field.ts';
import { type Block, Blocks } from './blocks.ts';
import { cornerBits, type HexLattice, SNAP_STEPS } from './hex-lattice.ts';
import type { OrientedBox } from './principal-frame.ts';

export interface BranchingLattice extends HexLattice {
  /** The nodes round a point just inside the jelly, on that point's side of any gap. It may find none. */
  nodesNear(point: Float64Array): readonly number[];
}

/** A node: its place in the lattice, in cells, and the blocks that it is a corner of. */
interface Corner {
  readonly index: number;
  readonly place: readonly number[];
  readonly blocks: Block[];
}

/** A neck can slip between the samples. Then the shape is swollen by each of these in turn, until it is in one piece. */
const SWELLS = [-0.005, 0.025, 0.06, 0.12];
/** Islands of up to this many samples are not worth that, and get no cells. */
const MAX_SPECK = 4;

/** The blocks among some that can be reached from one of them. */
function reachedFrom(start: Block, among: ReadonlySet<Block>): Set<Block> {
  const reached = new Set([start]);
  for (const block of reached) for (const other of block.joins.keys()) if (among.has(other)) reached.add(other);
  return reached;
}

/** Whether a block's neighbours stay joined without it. Only the blocks round it are searched. */
function isSpare(block: Block, kept: ReadonlySet<Block>): boolean {
  const neighbours = [...block.joins.keys()].filter((other) => kept.has(other));
  const around = new Set(neighbours);
  for (const neighbour of neighbours)
    for (const other of neighbour.joins.keys()) if (other !== block && kept.has(other)) around.add(other);
  if (neighbours.length === 0) return false;
  const reached = reachedFrom(neighbours[0], around);
  return neighbours.every((other) => reached.has(other));
}

/** Finds the blocks, and which of them get cells. A sliver's cell would be squeezed flat. */
function* chooseBlocks(field: Field, box: OrientedBox, spacing: number): Job<[Blocks, Set<Block>]> {
  for (let attempt = 0; ; attempt++) {
    const blocks = new Blocks(box, spacing);
    yield* blocks.find(field, SWELLS[attempt]);
    const bySize = blocks.all.toSorted((a, b) => a.samples.length - b.samples.length);
    const kept = reachedFrom(bySize[bySize.length - 1], new Set(bySize));
    const missed = bySize.reduce((sum, block) => sum + (kept.has(block) ? 0 : block.samples.length), 0);
    if (missed > MAX_SPECK && attempt < SWELLS.length - 1) continue;
    yield* inChunks(bySize.length, 12, (at): void => {
      if (blocks.isSliver(bySize[at]) && isSpare(bySize[at], kept)) kept.delete(bySize[at]);
    });
    return [blocks, kept];
  }
}

/** Union-find over the blocks' corners, eight to a block. It returns the function that gives a corner's set. */
function* joinCorners(all: readonly Block[], kept: ReadonlySet<Block>): Job<(corner: number) => number> {
  const parents = new Int32Array(all.length * 8).map((_, corner) => corner);
  const rootOf = (corner: number): number =>
    parents[corner] === corner ? corner : (parents[corner] = rootOf(parents[corner]));
  yield* inChunks(all.length, 32, (index): void => {
    for (const [other, face] of all[index].joins) {
      const bit = 1 << (face >> 1);
      if (face % 2 === 0 || !kept.has(other) || !kept.has(all[index])) continue;
      for (let bits = 0; bits < 8; bits++)
        if (bits & bit) parents[rootOf(index * 8 + bits)] = rootOf(other.index * 8 + bits - bit);
    }
  });
  return rootOf;
}

const sample = new Float64Array(3);
const target = new Float64Array(3);

/** Leaves the probe where a node belongs. An outer node goes to the surface of its own blocks, not across a gap. */
function placeNode({ place, blocks: own }: Corner, blocks: Blocks, field: Field, probe: Probe): void {
  const { point, normal } = probe;
  blocks.toRest(place[0], place[1], place[2], target);
  point.set(target);
  field.sample(probe);
  if (own.length >= 8 && probe.distance < 0) return;
  let best = Infinity;
  for (const { samples } of own) {
    for (let at = 0; at < samples.length; at++) {
      blocks.sampleToRest(samples[at], sample);
      const square = (sample[0] - target[0]) ** 2 + (sample[1] - target[1]) ** 2 + (sample[2] - target[2]) ** 2;
      if (square < best) point.set(sample);
      best = Math.min(best, square);
    }
  }
  dropOntoSurface(field, probe, SNAP_STEPS);
  // Sliding along the surface toward the lattice's corner keeps the cells square.
  let height = 0;
  for (let axis = 0; axis < 3; axis++) height += (target[axis] - point[axis]) * normal[axis];
  const share = 1 / (1 + (8 * Math.abs(height)) ** 2);
  for (let axis = 0; axis < 3; axis++) point[axis] += (target[axis] - point[axis] - height * normal[axis]) * share;
  dropOntoSurface(field, probe, SNAP_STEPS);
}

/**
 * Fills a connected field with cells about `spacing` wide along a box's axes. Two cells share nodes only where jelly
 * runs from one into the other, so limbs that lie close together stay apart (Teran and others, 2005).
 */
export function* branchingLattice(field: Field, box: OrientedBox, spacing: number): Job<BranchingLattice> {
  const [blocks, kept] = yield* chooseBlocks(field, box, spacing);
  const { all } = blocks;
  const rootOf = yield* joinCorners(all, kept);
  const corners = new Map<number, Corner>(),
    nodesOf = all.map((): number[] => []);
  yield* inChunks(all.length, 16, (index): void => {
    const { cell } = all[index];
    for (let turn = 0; turn < 8 && kept.has(all[index]); turn++) {
      const bits = cornerBits(cell[0] + cell[1] + cell[2], turn),
        root = rootOf(index * 8 + bits);
      const corner = corners.get(root) ?? {
        index: corners.size,
        place: cell.map((start, axis) => start + ((bits >> axis) & 1)),
        blocks: [],
      };
      corners.set(root, corner);
      corner.blocks.push(all[index]);
      nodesOf[index].push(corner.index);
    }
  });

  const list = [...corners.values()],
    nodes = new Float32Array(list.length * 3),
    probe = new Probe();
  yield* inChunks(list.length, 6, (index): void => {
    placeNode(list[index], blocks, field, probe);
    nodes.set(probe.point, index * 3);
  });

  const around = new Map<Block, number[]>();
  const nodesAround = (block: Block): number[] => {
    const ring = [block, ...block.joins.keys()];
    const near = kept.has(block) ? ring : ring.flatMap((other) => [other, ...other.joins.keys()]);
    const found = [...new Set(near.flatMap(({ index }) => nodesOf[index]))];
    around.set(block, found);
    return found;
  };
  return {
    nodes,
    cells: new Uint32Array(nodesOf.flat()),
    cellSize: blocks.cellSize,
    nodesNear(point): readonly number[] {
      const block = blocks.near(point);
      return block ? (around.get(block) ?? nodesAround(block)) : [];
    },
  };
}
