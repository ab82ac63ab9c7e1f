import { inChunks, type Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import { dropOntoSurface, type Field, Probe } from '../fields/field.ts';
import { type Column, type Footprint, FOOTPRINT_STEP } from '../fields/footprint.ts';
import { cornerBits, type HexLattice, MIN_CELLS_ACROSS, SNAP_STEPS } from './hex-lattice.ts';
import { extentOf, regionsOf } from '../planar/regions.ts';

/** The connected jelly within one square of the lattice. A square that a gap runs through has two. */
interface Patch {
  readonly cells: Int32Array;
  /** The posts at its corners. A patch that is too small has only those that others put there. */
  posts: Post[];
  near?: number[];
  readonly across: number;
  readonly deep: number;
}

/** A stack of nodes, and the patches that it is a corner of. */
interface Post {
  readonly index: number;
  readonly x: number;
  readonly z: number;
  readonly patches: Patch[];
}

export interface ColumnLattice extends HexLattice {
  /** The nodes round a cell of the footprint, on its own side of any gap. */
  nodesNear(cell: number): readonly number[];
}

const LAYERS = 2;
/** A smaller patch would be squeezed flat. Its skin hangs on its neighbours. */
const MIN_PATCH_AREA = 0.007;

/**
 * Numbers four corners for each patch, x first, and gives the function that names those which jelly joins by one
 * number.
 */
function joinCorners(patches: readonly Patch[], owners: Int32Array, width: number): (corner: number) => number {
  const parents = Array.from({ length: patches.length * 4 }, (_, corner) => corner);
  const rootOf = (corner: number): number =>
    parents[corner] === corner ? corner : (parents[corner] = rootOf(parents[corner]));
  const join = (first: number, second: number, bit: number): void => {
    if (second < 0 || first === second) return;
    parents[rootOf(first * 4 + bit)] = rootOf(second * 4);
    parents[rootOf(first * 4 + 3)] = rootOf(second * 4 + 3 - bit);
  };
  for (let cell = 0; cell < owners.length; cell++) {
    if (owners[cell] < 0) continue;
    join(owners[cell], owners[cell + 1], 1);
    join(owners[cell], owners[cell + width], 2);
  }
  return rootOf;
}

/** Puts a post's nodes in its own patches, and the outer ones on the surface. */
function standPost(
  { index, x, z, patches }: Post,
  footprint: Footprint,
  column: Column,
  field: Field,
  nodes: Float32Array,
): void {
  const probe = new Probe();
  let home = 0,
    best = Infinity;
  for (const { cells } of patches) {
    for (let at = 0; at < cells.length; at++) {
      const square = (footprint.xOf(cells[at]) - x) ** 2 + (footprint.zOf(cells[at]) - z) ** 2;
      if (square < best) home = cells[at];
      best = Math.min(best, square);
    }
  }
  const isInner = patches.length === 4 && best < FOOTPRINT_STEP ** 2;
  column.holds(footprint.xOf(home), footprint.zOf(home), 0);
  probe.point.set([
    isInner ? x : footprint.xOf(home),
    (column.low + column.high) / 2,
    isInner ? z : footprint.zOf(home),
  ]);
  if (!isInner) dropOntoSurface(field, probe, SNAP_STEPS);
  const [middleX, , middleZ] = probe.point;
  for (let layer = 0; layer <= LAYERS; layer++) {
    probe.point.set([middleX, mix(column.low, column.high, layer / LAYERS), middleZ]);
    if (!isInner || layer % LAYERS === 0) dropOntoSurface(field, probe, SNAP_STEPS);
    // On a rounded foot, a narrow part would rock over to one side.
    if (layer === 0 && column.low === 0) probe.point[1] = 0;
    nodes.set(probe.point, (index * (LAYERS + 1) + layer) * 3);
  }
}

/**
 * Fills a footprint with upright stacks of cells about `spacing` wide. Two stacks share nodes only where jelly runs
 * from one into the other, so no gap is bridged.
 */
export function* columnLattice(
  footprint: Footprint,
  column: Column,
  field: Field,
  spacing: number,
): Job<ColumnLattice> {
  const { width } = footprint;
  const [inside] = yield* regionsOf(footprint.cells, width);
  const [left, top, right, bottom] = extentOf(inside, width);
  const [stepX, stepZ] = [right - left + 1, bottom - top + 1].map(
    (length) => length / Math.max(MIN_CELLS_ACROSS, Math.round((length * FOOTPRINT_STEP) / spacing)),
  );
  const squareOf = (cell: number): [number, number] => [
    Math.floor(((cell % width) - left + 0.5) / stepX),
    Math.floor((Math.floor(cell / width) - top + 0.5) / stepZ),
  ];
  const squares = new Int32Array(footprint.cells.length);
  yield* inChunks(inside.length, 1500, (at): void => {
    const [across, deep] = squareOf(inside[at]);
    squares[inside[at]] = 1 + across + deep * width;
  });
  const patches = (yield* regionsOf(squares, width)).map((cells): Patch => ({
    cells,
    posts: [],
    across: squareOf(cells[0])[0],
    deep: squareOf(cells[0])[1],
  }));
  const owners = new Int32Array(squares.length).fill(-1);
  for (const [index, patch] of patches.entries())
    for (let at = 0; at < patch.cells.length; at++) owners[patch.cells[at]] = index;
  const rootOf = joinCorners(patches, owners, width);
  yield;

  const posts = new Map<number, Post>(),
    cells: number[] = [];
  const enough = Math.min(MIN_PATCH_AREA / FOOTPRINT_STEP ** 2, (stepX * stepZ) / 5);
  // Unless small patches are all that holds the piece together.
  const leastCells =
    (yield* regionsOf(
      owners.map((owner) => Number(owner >= 0 && patches[owner].cells.length >= enough)),
      width,
    )).length === 1
      ? enough
      : 0;
  yield* inChunks(patches.length, 12, (index): void => {
    const patch = patches[index],
      { across, deep } = patch;
    if (patch.cells.length < leastCells) return;
    const corners = [0, 1, 2, 3].map((corner): number => {
      const root = rootOf(index * 4 + corner);
      const x = footprint.x + (left - 0.5 + (across + (corner & 1)) * stepX) * FOOTPRINT_STEP,
        z = footprint.z + (top - 0.5 + (deep + (corner >> 1)) * stepZ) * FOOTPRINT_STEP;
      const post = posts.get(root) ?? { index: posts.size, x, z, patches: [] };
      posts.set(root, post);
      post.patches.push(patch);
      return post.index;
    });
    for (let corner = 0; corner < 8 * LAYERS; corner++) {
      const layer = corner >> 3,
        bits = cornerBits(across + layer + deep, corner & 7);
      cells.push(corners[(bits & 1) + ((bits >> 1) & 2)] * (LAYERS + 1) + layer + ((bits >> 1) & 1));
    }
  });

  const list = [...posts.values()],
    nodes = new Float32Array(list.length * (LAYERS + 1) * 3);
  let depth = 0;
  yield* inChunks(list.length, 12, (index): void => {
    standPost(list[index], footprint, column, field, nodes);
    depth += (column.high - column.low) / list.length;
  });
  for (const [index, patch] of patches.entries())
    patch.posts = [0, 1, 2, 3].flatMap((corner) => posts.get(rootOf(index * 4 + corner)) ?? []);
  const nodesRound = ({ posts: own }: Patch): number[] =>
    [...new Set(own.length > 0 ? own.flatMap((post) => post.patches.flatMap((patch) => patch.posts)) : list)].flatMap(
      ({ index }) => [0, 1, 2].map((layer) => index * (LAYERS + 1) + layer),
    );
  return {
    nodes,
    cells: new Uint32Array(cells),
    cellSize: [stepX * FOOTPRINT_STEP, depth / LAYERS, stepZ * FOOTPRINT_STEP],
    nodesNear: (cell): number[] => (patches[owners[cell]].near ??= nodesRound(patches[owners[cell]])),
  };
}
