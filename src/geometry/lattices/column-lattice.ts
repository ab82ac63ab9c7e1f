import { inChunks, type Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import { dropOntoSurface, type Field, Probe } from '../fields/field.ts';
import { type Column, type Footprint, FOOTPRINT_STEP } from '../fields/footprint.ts';
import { cornerBits, type HexLattice, MIN_CELLS_ACROSS, SNAP_STEPS } from './hex-lattice.ts';
import { extentOf, regionsOf } from '../planar/regions.ts';

/** One connected region of footprint cells within a square of the lattice. A square that a gap crosses has two. */
interface Tile {
  readonly cells: Int32Array;
  /** The posts at its corners. A tile too small for a lattice cell has only those that its neighbours made. */
  posts: Post[];
  /** The tiles that jelly joins it to, along a side. */
  readonly neighbours: Set<Tile>;
  /** The cached result of `nodesNear`. */
  near: number[] | null;
  /** The square's indices along x and z. */
  readonly across: number;
  readonly deep: number;
}

/** A vertical stack of nodes, and the tiles that it is a corner of. */
interface Post {
  readonly index: number;
  readonly x: number;
  readonly z: number;
  readonly tiles: Tile[];
}

export interface ColumnLattice extends HexLattice {
  /** The nodes around a footprint cell, on that cell's side of any gap. */
  nodesNear(cell: number): readonly number[];
}

/** A part of this many tiles or fewer hardly bends, so one layer of cells may do for it instead of two. */
const FEW_TILES = 9;
/**
 * A tile that fills less of its square gets no lattice cells, which would be squeezed flat and then flap. Its
 * neighbours stretch to the outline instead.
 */
const MIN_TILE_SHARE = 0.3;

/**
 * Union-find over the tiles' corners, four per tile with x varying first. Corners merge where jelly joins two tiles.
 * Fills in the tiles' `neighbours`, and returns the function that maps a corner to its set's representative.
 */
function joinCorners(tiles: readonly Tile[], owners: Int32Array, width: number): (corner: number) => number {
  const parents = Array.from({ length: tiles.length * 4 }, (_, corner) => corner);
  const rootOf = (corner: number): number =>
    parents[corner] === corner ? corner : (parents[corner] = rootOf(parents[corner]));
  const join = (first: number, second: number, bit: number): void => {
    if (second < 0 || first === second) return;
    tiles[first].neighbours.add(tiles[second]);
    tiles[second].neighbours.add(tiles[first]);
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

/** The tiles that get lattice cells: all but those with under `enough` footprint cells that nothing hangs on. */
function tilesToFill(tiles: readonly Tile[], enough: number): Set<Tile> {
  const kept = new Set(tiles);
  const isSmall = ({ cells }: Tile): boolean => cells.length < enough;
  for (const tile of tiles.filter(isSmall).toSorted((a, b) => a.cells.length - b.cells.length)) {
    const isAround = (other: Tile): boolean =>
      other !== tile &&
      kept.has(other) &&
      Math.abs(other.across - tile.across) <= 1 &&
      Math.abs(other.deep - tile.deep) <= 1;
    // The neighbours must stay joined close by, or a ring could be opened.
    const neighbours = [...tile.neighbours].filter(isAround);
    const joined = new Set(neighbours.slice(0, 1));
    for (const each of joined) for (const next of each.neighbours) if (isAround(next)) joined.add(next);
    if (neighbours.every((each) => joined.has(each)) && ![...joined].every(isSmall)) kept.delete(tile);
  }
  return kept;
}

/** Positions a post's nodes within its own tiles, and snaps the outer ones onto the surface. */
function placePost(
  { index, x, z, tiles }: Post,
  footprint: Footprint,
  column: Column,
  field: Field,
  layers: number,
  nodes: Float32Array,
): void {
  const probe = new Probe();
  let home = 0,
    best = Infinity;
  for (const { cells } of tiles) {
    for (let at = 0; at < cells.length; at++) {
      const square = (footprint.xOf(cells[at]) - x) ** 2 + (footprint.zOf(cells[at]) - z) ** 2;
      if (square < best) home = cells[at];
      best = Math.min(best, square);
    }
  }
  const isInner = tiles.length === 4 && best < FOOTPRINT_STEP ** 2;
  column.findSpan(footprint.xOf(home), footprint.zOf(home), 0);
  probe.point.set([
    isInner ? x : footprint.xOf(home),
    (column.low + column.high) / 2,
    isInner ? z : footprint.zOf(home),
  ]);
  if (!isInner) dropOntoSurface(field, probe, SNAP_STEPS);
  const [middleX, , middleZ] = probe.point;
  for (let layer = 0; layer <= layers; layer++) {
    probe.point.set([middleX, mix(column.low, column.high, layer / layers), middleZ]);
    if (!isInner || layer % layers === 0) dropOntoSurface(field, probe, SNAP_STEPS);
    // Bottom nodes stay on the floor: on a rounded foot, a narrow part would tip over.
    if (layer === 0 && column.low === 0) probe.point[1] = 0;
    nodes.set(probe.point, (index * (layers + 1) + layer) * 3);
  }
}

/** The nodes of a tile and of the tiles that share a post with it. For a tile with no posts, those of all `posts`. */
function nodesAround(tile: Tile, posts: readonly Post[], layers: number): number[] {
  const around = new Set(tile.posts.length > 0 ? [] : posts),
    nodes: number[] = [];
  for (const own of tile.posts) for (const other of own.tiles) for (const post of other.posts) around.add(post);
  for (const { index } of around)
    for (let layer = 0; layer <= layers; layer++) nodes.push(index * (layers + 1) + layer);
  return nodes;
}

/**
 * Fills a footprint with upright stacks of cells about `spacing` wide. Two stacks share nodes only where jelly runs
 * from one into the other, so no gap is bridged. Round sides always get nodes half way up, where they are widest.
 */
export function* columnLattice(
  footprint: Footprint,
  column: Column,
  field: Field,
  spacing: number,
  hasRoundSides: boolean,
): Job<ColumnLattice> {
  const { width } = footprint;
  const [inside] = yield* regionsOf(footprint.cells, width);
  const [left, top, right, bottom] = extentOf(inside, width);
  const [stepX, stepZ] = [right - left + 1, bottom - top + 1].map(
    (length) => length / Math.max(MIN_CELLS_ACROSS, Math.round((length * FOOTPRINT_STEP) / spacing)),
  );
  const acrossOf = (cell: number): number => Math.floor(((cell % width) - left + 0.5) / stepX),
    deepOf = (cell: number): number => Math.floor((Math.floor(cell / width) - top + 0.5) / stepZ);
  const squares = new Int32Array(footprint.cells.length);
  yield* inChunks(inside.length, 1500, (at): void => {
    squares[inside[at]] = 1 + acrossOf(inside[at]) + deepOf(inside[at]) * width;
  });
  const tiles = (yield* regionsOf(squares, width)).map((cells): Tile => ({
    cells,
    posts: [],
    neighbours: new Set(),
    near: null,
    across: acrossOf(cells[0]),
    deep: deepOf(cells[0]),
  }));
  const owners = new Int32Array(squares.length).fill(-1);
  for (const [index, tile] of tiles.entries())
    for (let at = 0; at < tile.cells.length; at++) owners[tile.cells[at]] = index;
  const rootOf = joinCorners(tiles, owners, width);
  yield;

  const posts = new Map<number, Post>(),
    cells: number[] = [];
  const filled = tilesToFill(tiles, MIN_TILE_SHARE * stepX * stepZ);
  const layers = hasRoundSides || filled.size > FEW_TILES ? 2 : 1;
  yield* inChunks(tiles.length, 12, (index): void => {
    const tile = tiles[index],
      { across, deep } = tile;
    if (!filled.has(tile)) return;
    const corners = [0, 1, 2, 3].map((corner): number => {
      const root = rootOf(index * 4 + corner);
      const x = footprint.x + (left - 0.5 + (across + (corner & 1)) * stepX) * FOOTPRINT_STEP,
        z = footprint.z + (top - 0.5 + (deep + (corner >> 1)) * stepZ) * FOOTPRINT_STEP;
      const post = posts.get(root) ?? { index: posts.size, x, z, tiles: [] };
      posts.set(root, post);
      post.tiles.push(tile);
      return post.index;
    });
    for (let corner = 0; corner < 8 * layers; corner++) {
      const layer = corner >> 3,
        bits = cornerBits(across + layer + deep, corner & 7);
      cells.push(corners[(bits & 1) + ((bits >> 1) & 2)] * (layers + 1) + layer + ((bits >> 1) & 1));
    }
  });

  const list = [...posts.values()],
    nodes = new Float32Array(list.length * (layers + 1) * 3);
  let depth = 0;
  yield* inChunks(list.length, 12, (index): void => {
    placePost(list[index], footprint, column, field, layers, nodes);
    depth += (column.high - column.low) / list.length;
  });
  for (const [index, tile] of tiles.entries())
    tile.posts = [0, 1, 2, 3].flatMap((corner) => posts.get(rootOf(index * 4 + corner)) ?? []);
  return {
    nodes,
    cells: new Uint32Array(cells),
    cellSize: [stepX * FOOTPRINT_STEP, depth / layers, stepZ * FOOTPRINT_STEP],
    nodesNear: (cell): number[] => (tiles[owners[cell]].near ??= nodesAround(tiles[owners[cell]], list, layers)),
  };
}
