import { inChunks, inRanges, type Job } from '../../math/job.ts';
import { createMatrix3 } from '../../math/matrix3.ts';
import { Box } from '../../math/space.ts';
import { barycentricMatrix, type TetMesh, TETS_PER_YIELD } from '../lattices/tet-mesh.ts';

/** Points bound to a mesh: for each, four nodes and their weights. */
export interface Embedding {
  readonly nodes: Uint32Array;
  readonly weights: Float32Array;
}

const POINTS_PER_YIELD = 32;
/** The grid has about this many cells per tet. */
const CELLS_PER_TET = 1.5;
/** The cache's grid is this many times finer along each axis. */
const FINENESS = 3;

/** Finds the tet that contains a rest-space point, or for a point outside the mesh, the tet that comes closest. */
export class TetLocator {
  /** The barycentric weights from the last `locate`. */
  readonly weights = new Float64Array(4);
  private readonly box = new Box();
  private readonly cellSize: number;
  private readonly counts: Int32Array;
  /** Each cell's tets are a linked list: the cell's first link, then pairs of (tet, next link), ending at link 0. */
  private readonly firstLinks: Int32Array;
  /** The tet at the middle of each cell of a finer grid, or -1 until it is first asked for. */
  private readonly cachedTets: Int32Array;
  private readonly middle = new Float64Array(3);
  private readonly point = new Float64Array(3);
  private links = new Int32Array(1024);
  private linksUsed = 2;
  /** Per tet: a barycentric matrix, then the first corner. */
  private readonly transforms: Float64Array;

  private constructor(readonly mesh: TetMesh) {
    const { box } = this;
    box.fit(mesh.nodes, 3, mesh.nodes.length / 3);
    const size = box.max.map((high, axis) => high - box.min[axis]);
    this.cellSize = Math.cbrt((size[0] * size[1] * size[2]) / ((mesh.tets.length / 4) * CELLS_PER_TET));
    this.counts = Int32Array.from(size, (length) => Math.ceil(length / this.cellSize));
    // One extra cell lists every tet, for points in a cell that no tet reaches.
    this.firstLinks = new Int32Array(this.counts[0] * this.counts[1] * this.counts[2] + 1);
    this.cachedTets = new Int32Array(this.firstLinks.length * FINENESS ** 3).fill(-1);
    this.transforms = new Float64Array(mesh.tets.length * 3);
  }

  static *build(mesh: TetMesh): Job<TetLocator> {
    const locator = new TetLocator(mesh);
    const matrix = createMatrix3();
    yield* inChunks(mesh.tets.length / 4, TETS_PER_YIELD, (tet): void => {
      barycentricMatrix(mesh.nodes, 3, mesh.tets, tet * 4, matrix);
      locator.transforms.set(matrix, tet * 12);
      for (let axis = 0; axis < 3; axis++)
        locator.transforms[tet * 12 + 9 + axis] = mesh.nodes[mesh.tets[tet * 4] * 3 + axis];
      locator.insert(tet * 4);
    });
    return locator;
  }

  /** Returns the index in `mesh.tets` of the tet's first corner, and fills `weights`. */
  locate(point: Float64Array): number {
    const tet = this.search(point);
    this.computeWeights(point, tet);
    return tet;
  }

  /** Like `locate`, but cached: it returns the tet of a nearby point, so weights may be slightly negative. */
  locateRoughly(point: Float64Array): number {
    const { cachedTets, middle } = this;
    const cell = this.cellOf(point, FINENESS);
    if (cachedTets[cell] < 0) cachedTets[cell] = this.search(middle);
    this.computeWeights(point, cachedTets[cell]);
    return cachedTets[cell];
  }

  /** Binds points to tets. `lookupPoints` choose the tets, for points that could belong to either side of a slit. */
  *embed(points: Float32Array, lookupPoints: Float32Array = points): Job<Embedding> {
    const count = points.length / 3;
    const embedding = { nodes: new Uint32Array(count * 4), weights: new Float32Array(count * 4) };
    yield* inRanges(count, POINTS_PER_YIELD, (from, to) => this.embedRange(points, lookupPoints, from, to, embedding));
    return embedding;
  }

  private embedRange(points: Float32Array, lookupPoints: Float32Array, from: number, to: number, out: Embedding): void {
    const { point, weights } = this;
    const { tets } = this.mesh;
    for (let index = from; index < to; index++) {
      for (let axis = 0; axis < 3; axis++) point[axis] = lookupPoints[index * 3 + axis];
      const at = this.search(point);
      for (let axis = 0; axis < 3; axis++) point[axis] = points[index * 3 + axis];
      this.computeWeights(point, at);
      for (let corner = 0; corner < 4; corner++) {
        out.nodes[index * 4 + corner] = tets[at + corner];
        out.weights[index * 4 + corner] = weights[corner];
      }
    }
  }

  /** Of the tets listed in a point's cell: the first that holds it, or else the one whose least weight is greatest. */
  private search(point: Float64Array): number {
    const { firstLinks, links, transforms } = this;
    const pointX = point[0],
      pointY = point[1],
      pointZ = point[2];
    let best = 0;
    let bestMargin = -Infinity;
    for (
      let link = firstLinks[this.cellOf(point, 1)] || firstLinks[firstLinks.length - 1];
      link > 0 && bestMargin < 0;
      link = links[link + 1]
    ) {
      // These are the sums of `computeWeights`, but most tets are ruled out by their first weight or two.
      const at = links[link] * 3;
      const x = pointX - transforms[at + 9],
        y = pointY - transforms[at + 10],
        z = pointZ - transforms[at + 11];
      const second = transforms[at] * x + transforms[at + 1] * y + transforms[at + 2] * z;
      if (second <= bestMargin) continue;
      const third = transforms[at + 3] * x + transforms[at + 4] * y + transforms[at + 5] * z;
      if (third <= bestMargin) continue;
      const fourth = transforms[at + 6] * x + transforms[at + 7] * y + transforms[at + 8] * z;
      const margin = Math.min(1 - second - third - fourth, second, third, fourth);
      if (margin <= bestMargin) continue;
      bestMargin = margin;
      best = links[link];
    }
    return best;
  }

  /** The index of a point's cell in the grid refined `fineness` times. A fine cell's centre is left in `middle`. */
  private cellOf(point: Float64Array, fineness: number): number {
    const { counts } = this;
    const { min } = this.box;
    const size = this.cellSize / fineness;
    let index = 0;
    for (let axis = 0; axis < 3; axis++) {
      const cell = Math.min(Math.max(Math.floor((point[axis] - min[axis]) / size), 0), counts[axis] * fineness - 1) | 0;
      index = index * counts[axis] * fineness + cell;
      if (fineness > 1) this.middle[axis] = min[axis] + (cell + 0.5) * size;
    }
    return index;
  }

  private computeWeights(point: Float64Array, tet: number): void {
    const { transforms, weights } = this;
    const at = tet * 3;
    const x = point[0] - transforms[at + 9],
      y = point[1] - transforms[at + 10],
      z = point[2] - transforms[at + 11];
    weights[1] = transforms[at] * x + transforms[at + 1] * y + transforms[at + 2] * z;
    weights[2] = transforms[at + 3] * x + transforms[at + 4] * y + transforms[at + 5] * z;
    weights[3] = transforms[at + 6] * x + transforms[at + 7] * y + transforms[at + 8] * z;
    weights[0] = 1 - weights[1] - weights[2] - weights[3];
  }

  /** Lists a tet in every cell that its box, slightly grown, touches. */
  private insert(at: number): void {
    const { counts, cellSize, box } = this;
    const { nodes, tets } = this.mesh;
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
