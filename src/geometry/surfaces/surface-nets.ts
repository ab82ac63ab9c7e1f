import { inChunks, inRanges, type Job } from '../../math/job.ts';
import type { Triple } from '../../math/space.ts';
import { dropOntoSurface, type Field } from '../fields/field.ts';
import { OVERSTATEMENT, SampleGrid } from './sample-grid.ts';
import type { Surface } from './surface.ts';

/** The number of cells along a block's side. Only blocks near the surface are searched. */
const BLOCK = 4;
/** One Newton step reaches a smooth surface. A tightly rounded edge takes a few more. */
const NEWTON_STEPS = 5;
/** A cell's twelve edges, each as two corners. A corner's bits are its x, y and z. */
const EDGES = Uint8Array.of(0, 1, 0, 2, 0, 4, 1, 3, 1, 5, 2, 3, 2, 6, 3, 7, 4, 5, 4, 6, 5, 7, 6, 7);
/** For each axis, a bit for each corner of the cell's lower face. */
const LOWER_FACES = Uint8Array.of(0x55, 0x33, 0x0f);

/**
 * Surface nets (Gibson 1998): a vertex in every grid cell that the surface crosses, and a quad across every crossed
 * grid edge. A cell has the index of its first corner in the `SampleGrid`.
 */
class NetBuilder {
  /** The number of blocks along each axis. */
  private readonly counts: number[];
  readonly blockCount: number;
  /** Per block: 1 once its cells have been listed. */
  private readonly searched: Uint8Array;
  /** Per vertex: its cell, and a bit for each of the cell's corners that is inside. */
  readonly cells: number[] = [];
  private readonly insides: number[] = [];
  /** Per cell: its vertex. */
  private readonly vertices: Uint32Array;
  positions = new Float32Array();
  normals = new Float32Array();
  triangles = new Uint32Array();
  indexCount = 0;
  private readonly grid: SampleGrid;
  /** The step from a cell's index to that of each of its corners. */
  private readonly corners: Int32Array;

  constructor(
    private readonly field: Field,
    reach: Triple,
    private readonly spacing: number,
    middle: Triple,
  ) {
    this.counts = reach.map((half) => Math.ceil((2 * half) / spacing / BLOCK) + 1);
    this.blockCount = this.counts[0] * this.counts[1] * this.counts[2];
    this.searched = new Uint8Array(this.blockCount);
    const cellCounts = this.counts.map((count) => count * BLOCK);
    const { row, layer, sides } = (this.grid = new SampleGrid(field, cellCounts, spacing, middle));
    this.corners = Int32Array.of(0, 1, row, row + 1, layer, layer + 1, layer + row, layer + row + 1);
    this.vertices = new Uint32Array(sides.length);
  }

  /** Searches a block if the distance at its middle says that the surface may cross it. */
  searchIfNear(block: number): void {
    const { grid } = this;
    const middle = this.firstCellOf(block) + ((1 + grid.row + grid.layer) * BLOCK) / 2;
    grid.sample(middle);
    if (Math.abs(grid.distances[middle]) < (OVERSTATEMENT * Math.sqrt(3) * BLOCK * this.spacing) / 2)
      this.searchBlock(block);
  }

  /**
   * Searches each block that the surface runs into from a vertex's cell. A field that overstates a distance by more
   * than it should can hide a block, which would leave a hole.
   */
  followSurface(vertex: number): void {
    const { counts } = this;
    const { row, layer } = this.grid;
    const cell = this.cells[vertex],
      inside = this.insides[vertex];
    const x = cell % row,
      y = ((cell % layer) / row) | 0,
      z = (cell / layer) | 0;
    const block = ((x / BLOCK) | 0) + counts[0] * (((y / BLOCK) | 0) + counts[1] * ((z / BLOCK) | 0));
    for (let axis = 0, stride = 1; axis < 3; stride *= counts[axis++]) {
      const place = axis === 0 ? x : axis === 1 ? y : z;
      const way = place % BLOCK === 0 ? -1 : place % BLOCK === BLOCK - 1 ? 1 : 0;
      if (way === 0 || place + way < 0 || place + way >= counts[axis] * BLOCK) continue;
      const face = way < 0 ? LOWER_FACES[axis] : 255 - LOWER_FACES[axis];
      if ((inside & face) !== 0 && (inside & face) !== face) this.searchBlock(block + way * stride);
    }
  }

  allocate(): void {
    const { length } = this.cells;
    this.positions = new Float32Array(length * 3);
    this.normals = new Float32Array(length * 3);
    // A cell starts at most three crossed edges, each of two triangles.
    this.triangles = new Uint32Array(length * 18);
  }

  /** Puts a vertex at the mean of its cell's edge crossings, projected onto the surface. */
  placeVertex(vertex: number): void {
    const { grid, corners, spacing, positions, normals } = this;
    const { row, layer, distances, probe } = grid;
    const { point, normal } = probe;
    const cell = this.cells[vertex],
      inside = this.insides[vertex];
    let x = 0,
      y = 0,
      z = 0,
      crossings = 0;
    for (let edge = 0; edge < EDGES.length; edge += 2) {
      const corner = EDGES[edge],
        other = EDGES[edge + 1];
      if ((((inside >> corner) ^ (inside >> other)) & 1) === 0) continue;
      const from = cell + corners[corner],
        to = cell + corners[other];
      if (distances[from] === 0) grid.sample(from);
      if (distances[to] === 0) grid.sample(to);
      // If the field overstated a distance, both ends may turn out to be on one side.
      const share = distances[from] * distances[to] > 0 ? 0.5 : distances[from] / (distances[from] - distances[to]);
      x += other - corner === 1 ? share : corner & 1;
      y += other - corner === 2 ? share : (corner >> 1) & 1;
      z += other - corner === 4 ? share : corner >> 2;
      crossings++;
    }
    grid.moveProbe(cell % row, ((cell % layer) / row) | 0, (cell / layer) | 0);
    point[0] += (x / crossings) * spacing;
    point[1] += (y / crossings) * spacing;
    point[2] += (z / crossings) * spacing;
    dropOntoSurface(this.field, probe, NEWTON_STEPS);
    for (let axis = 0; axis < 3; axis++) {
      positions[vertex * 3 + axis] = point[axis];
      normals[vertex * 3 + axis] = normal[axis];
    }
  }

  /** For a range of vertices, joins the four cells round each crossed edge that starts at the cell's first corner. */
  joinVertices(from: number, to: number): void {
    const { cells, insides, corners, vertices, triangles } = this;
    for (let a = from; a < to; a++) {
      const cell = cells[a],
        inside = insides[a];
      for (let axis = 0; axis < 3; axis++) {
        if ((inside & 1) === ((inside >> (1 << axis)) & 1)) continue;
        const firstAxis = (axis + 2 - (inside & 1)) % 3,
          first = corners[1 << firstAxis],
          second = corners[1 << (3 - axis - firstAxis)];
        const b = vertices[cell - first],
          c = vertices[cell - first - second],
          d = vertices[cell - second];
        // Splitting along the diagonal whose normals agree best follows a rounded edge instead of notching it.
        const along = this.normalCosine(a * 3, c * 3) >= this.normalCosine(b * 3, d * 3);
        const at = this.indexCount;
        triangles[at] = a;
        triangles[at + 1] = b;
        triangles[at + 2] = along ? c : d;
        triangles[at + 3] = along ? a : b;
        triangles[at + 4] = c;
        triangles[at + 5] = d;
        this.indexCount += 6;
      }
    }
  }

  private normalCosine(a: number, b: number): number {
    const { normals } = this;
    return normals[a] * normals[b] + normals[a + 1] * normals[b + 1] + normals[a + 2] * normals[b + 2];
  }

  private firstCellOf(block: number): number {
    const { counts, grid } = this;
    const x = block % counts[0],
      y = ((block / counts[0]) | 0) % counts[1],
      z = (block / counts[0] / counts[1]) | 0;
    return (x + y * grid.row + z * grid.layer) * BLOCK;
  }

  /** Lists the cells of a block that the surface crosses, unless that has been done. */
  private searchBlock(block: number): void {
    if (this.searched[block] === 1) return;
    this.searched[block] = 1;
    const { grid } = this;
    const first = this.firstCellOf(block);
    grid.findSides(first, BLOCK + 1);
    for (let line = 0; line < BLOCK * BLOCK; line++)
      this.searchLine(first + (line % BLOCK) * grid.row + ((line / BLOCK) | 0) * grid.layer);
  }

  /** Searches one line of a block's cells along x. Each cell shares a face, and so four corners, with the next. */
  private searchLine(first: number): void {
    const { sides, row, layer } = this.grid;
    for (let at = first, behind = 0; at <= first + BLOCK; at++) {
      const face =
        (sides[at] & 1) |
        ((sides[at + row] & 1) << 2) |
        ((sides[at + layer] & 1) << 4) |
        ((sides[at + layer + row] & 1) << 6);
      const inside = behind | (face << 1);
      behind = face;
      if (at === first || inside === 0 || inside === 255) continue;
      this.vertices[at - 1] = this.cells.push(at - 1) - 1;
      this.insides.push(inside);
    }
  }
}

/** Meshes a closed skin for any field whose shape lies within `reach` of `middle` along each axis. */
export function* surfaceNets(field: Field, reach: Triple, spacing: number, middle: Triple = [0, 0, 0]): Job<Surface> {
  const nets = new NetBuilder(field, reach, spacing, middle);
  yield* inChunks(nets.blockCount, 8, (block) => nets.searchIfNear(block));
  // Following the surface may list more cells, which are followed in their turn.
  for (let vertex = 0; vertex < nets.cells.length; vertex++) {
    nets.followSurface(vertex);
    if (vertex % 2048 === 2047) yield;
  }
  nets.allocate();
  yield* inChunks(nets.cells.length, 64, (vertex) => nets.placeVertex(vertex));
  yield* inRanges(nets.cells.length, 256, (from, to) => nets.joinVertices(from, to));
  return { positions: nets.positions, normals: nets.normals, triangles: nets.triangles.slice(0, nets.indexCount) };
}
