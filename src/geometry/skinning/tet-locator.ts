import { inChunks, type Job } from '../../math/job.ts';
import { createMatrix3 } from '../../math/matrix3.ts';
import { Box } from '../../math/space.ts';
import { barycentricMatrix, type TetMesh, TETS_PER_YIELD } from '../lattices/tet-mesh.ts';

/** Points tied to a mesh: for each, four nodes and their weights. */
export interface Embedding {
  readonly nodes: Uint32Array;
  readonly weights: Float32Array;
}

const POINTS_PER_YIELD = 32;
/** The grid has about this many cells per tet. */
const CELLS_PER_TET = 1.5;
const FINENESS = 3;

/** Finds the tet that holds a rest-space point, or for a point outside the mesh, the tet that nearly does. */
export class TetLocator {
  /** The barycentric weights from the last `locate`. */
  readonly weights = new Float64Array(4);
  private readonly box = new Box();
  private readonly cellSize: number;
  private readonly counts: Int32Array;
  /** Each cell's tets are a linked list: the cell's first link, then pairs of (tet, next link), ending at link 0. */
  private readonly firstLinks: Int32Array;
  /** The tet at the middle of each cell of a finer grid, or -1 until it is first asked for. */
  private readonly shortcuts: Int32Array;
  private readonly middle = new Float64Array(3);
  private links = new Int32Array(1024);
  private linksUsed = 2;
  /** Per tet: a barycentric matrix, then the first corner. */
  private readonly frames: Float64Array;

  private constructor(readonly mesh: TetMesh) {
    const { box } = this;
    box.fit(mesh.nodes, 3, mesh.nodes.length / 3);
    const size = box.max.map((high, axis) => high - box.min[axis]);
    this.cellSize = Math.cbrt((size[0] * size[1] * size[2]) / ((mesh.tets.length / 4) * CELLS_PER_TET));
    this.counts = Int32Array.from(size, (length) => Math.ceil(length / this.cellSize));
    // One extra cell lists every tet, for points in a cell that no tet reaches.
    this.firstLinks = new Int32Array(this.counts[0] * this.counts[1] * this.counts[2] + 1);
    this.shortcuts = new Int32Array(this.firstLinks.length * FINENESS ** 3).fill(-1);
    this.frames = new Float64Array(mesh.tets.length * 3);
  }

  static *build(mesh: TetMesh): Job<TetLocator> {
    const locator = new TetLocator(mesh);
    const matrix = createMatrix3();
    yield* inChunks(mesh.tets.length / 4, TETS_PER_YIELD, (tet): void => {
      barycentricMatrix(mesh.nodes, 3, mesh.tets, tet * 4, matrix);
      locator.frames.set(matrix, tet * 12);
      for (let axis = 0; axis < 3; axis++)
        locator.frames[tet * 12 + 9 + axis] = mesh.nodes[mesh.tets[tet * 4] * 3 + axis];
      locator.file(tet * 4);
    });
    return locator;
  }

  /** Gives where the tet's corners start in `mesh.tets`, and fills `weights`. */
  locate(point: Float64Array): number {
    const { firstLinks, links } = this;
    let best = 0;
    let bestMargin = -Infinity;
    for (
      let link = firstLinks[this.cellOf(point, 1)] || firstLinks[firstLinks.length - 1];
      link > 0 && bestMargin < 0;
      link = links[link + 1]
    ) {
      this.weigh(point, links[link]);
      const margin = Math.min(this.weights[0], this.weights[1], this.weights[2], this.weights[3]);
      if (margin <= bestMargin) continue;
      bestMargin = margin;
      best = links[link];
    }
    this.weigh(point, best);
    return best;
  }

  /**
   * As `locate`, but with no search: it gives the tet that holds a point close by, so some weights may be a little
   * negative.
   */
  locateRoughly(point: Float64Array): number {
    const { shortcuts, middle } = this;
    const cell = this.cellOf(point, FINENESS);
    if (shortcuts[cell] < 0) shortcuts[cell] = this.locate(middle);
    this.weigh(point, shortcuts[cell]);
    return shortcuts[cell];
  }

  /** `beside` gives a point to look each one up by, where it could belong to either side of a slit. */
  *embed(points: Float32Array, beside: Float32Array = points): Job<Embedding> {
    const count = points.length / 3;
    const embedding = { nodes: new Uint32Array(count * 4), weights: new Float32Array(count * 4) };
    const point = new Float64Array(3);
    yield* inChunks(count, POINTS_PER_YIELD, (index): void => {
      for (let axis = 0; axis < 3; axis++) point[axis] = beside[index * 3 + axis];
      const at = this.locate(point);
      for (let axis = 0; axis < 3; axis++) point[axis] = points[index * 3 + axis];
      this.weigh(point, at);
      for (let corner = 0; corner < 4; corner++) {
        embedding.nodes[index * 4 + corner] = this.mesh.tets[at + corner];
        embedding.weights[index * 4 + corner] = this.weights[corner];
      }
    });
    return embedding;
  }

  /** The index of a point's cell, in the grid made so many times finer. A fine cell's middle is left in `middle`. */
  private cellOf(point: Float64Array, fineness: number): number {
    const {
      box: { min },
      counts,
    } = this;
    const size = this.cellSize / fineness;
    let index = 0;
    for (let axis = 0; axis < 3; axis++) {
      const cell = Math.min(Math.max(Math.floor((point[axis] - min[axis]) / size), 0), counts[axis] * fineness - 1) | 0;
      index = index * counts[axis] * fineness + cell;
      if (fineness > 1) this.middle[axis] = min[axis] + (cell + 0.5) * size;
    }
    return index;
  }

  private weigh(point: Float64Array, tet: number): void {
    const { frames, weights } = this;
    const at = tet * 3;
    const x = point[0] - frames[at + 9],
      y = point[1] - frames[at + 10],
      z = point[2] - frames[at + 11];
    weights[1] = frames[at] * x + frames[at + 1] * y + frames[at + 2] * z;
    weights[2] = frames[at + 3] * x + frames[at + 4] * y + frames[at + 5] * z;
    weights[3] = frames[at + 6] * x + frames[at + 7] * y + frames[at + 8] * z;
    weights[0] = 1 - weights[1] - weights[2] - weights[3];
  }

  /** Lists a tet in every cell that its box, slightly grown, touches. */
  private file(at: number): void {
    const {
      mesh: { nodes, tets },
      counts,
      cellSize,
      box,
    } = this;
    const low = [0, 0, 0];
    const high = [0, 0, 0];
    for (let axis = 0; axis < 3; axis++) {
      const a = nodes[tets[at] * 3 + axis],
        b = nodes[tets[at + 1] * 3 + axis];
      const c = nodes[tets[at + 2] * 3 + axis],
        d = nodes[tets[at + 3] * 3 + axis];
      low[axis] = Math.max(0, Math.floor((Math.min(a, b, c, d) - box.min[axis]) / cellSize - 0.1));
      high[axis] = Math.min(counts[axis] - 1, Math.floor((Math.max(a, b, c, d) - box.min[axis]) / cellSize + 0.1));
    }
    for (let x = low[0]; x <= high[0]; x++) {
      for (let y = low[1]; y <= high[1]; y++) {
        for (let z = low[2]; z <= high[2]; z++) this.link((x * counts[1] + y) * counts[2] + z, at);
      }
    }
    this.link(this.firstLinks.length - 1, at);
  }

  private link(cell: number, at: number): void {
    if (this.linksUsed === this.links.length) {
      const full = this.links;
      this.links = new Int32Array(full.length * 2);
      this.links.set(full);
    }
    this.links[this.linksUsed] = at;
    this.links[this.linksUsed + 1] = this.firstLinks[cell];
    this.firstLinks[cell] = this.linksUsed;
    this.linksUsed += 2;
  }
}
