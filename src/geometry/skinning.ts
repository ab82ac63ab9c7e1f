import { inChunks, type Job } from '../math/job.ts';
import { addOuterProduct, createMatrix3, invert3 } from '../math/matrix3.ts';
import type { Embedding } from './tet-locator.ts';

/**
 * Each node carries a frame: three rows of (deformation gradient, translation). A point at rest
 * position X goes to Σ weight × (½ gradient · X + translation). That is Phong deformation (James 2020):
 * barycentric skinning plus half of each node's own extrapolation, which smooths the creases between tets.
 */
export const FRAME_STRIDE = 12;

/** Turns node positions into frames, by a least-squares fit of each node's edges. */
export class FrameFitter {
  private constructor(
    private readonly rest: Float32Array,
    /** Where each node's neighbours start. */
    private readonly starts: Uint32Array,
    private readonly neighbours: Uint32Array,
    /** Per neighbour: how moving it changes the node's gradient. */
    private readonly influences: Float32Array,
  ) {}

  static *build(rest: Float32Array, edges: Uint32Array): Job<FrameFitter> {
    const lists = Array.from({ length: rest.length / 3 }, (): number[] => []);
    for (let at = 0; at < edges.length; at++) lists[edges[at]].push(edges[at ^ 1]);
    const starts = new Uint32Array(lists.length + 1);
    const neighbours = new Uint32Array(edges.length);
    const influences = new Float32Array(edges.length * 3);
    const moment = createMatrix3();
    const offset = new Float64Array(3);
    const aim = (from: number, to: number): void => {
      for (let axis = 0; axis < 3; axis++) offset[axis] = rest[to * 3 + axis] - rest[from * 3 + axis];
    };
    yield* inChunks(lists.length, 16, (node): void => {
      moment.fill(0);
      for (const other of lists[node]) {
        aim(node, other);
        addOuterProduct(moment, offset, 0, 1);
      }
      invert3(moment);
      let each = starts[node];
      for (const other of lists[node]) {
        aim(node, other);
        for (let row = 0; row < 3; row++) influences[each * 3 + row] = moment[row * 3] * offset[0] + moment[row * 3 + 1] * offset[1] + moment[row * 3 + 2] * offset[2];
        neighbours[each++] = other;
      }
      starts[node + 1] = each;
    });
    return new FrameFitter(rest, starts, neighbours, influences);
  }

  /** `positions` holds four floats per node. */
  fit(positions: Float32Array, frames: Float32Array): void {
    const { rest, starts, neighbours, influences } = this;
    for (let node = 0; node < starts.length - 1; node++) {
      for (let axis = 0; axis < 3; axis++) {
        const own = positions[node * 4 + axis];
        let x = 0, y = 0, z = 0;
        for (let each = starts[node]; each < starts[node + 1]; each++) {
          const offset = positions[neighbours[each] * 4 + axis] - own;
          x += offset * influences[each * 3];
          y += offset * influences[each * 3 + 1];
          z += offset * influences[each * 3 + 2];
        }
        const row = node * FRAME_STRIDE + axis * 4;
        frames[row] = x;
        frames[row + 1] = y;
        frames[row + 2] = z;
        frames[row + 3] = own - 0.5 * (x * rest[node * 3] + y * rest[node * 3 + 1] + z * rest[node * 3 + 2]);
      }
    }
  }
}

/** Moves embedded rest points into the world, as the vertex shader does, flattening them against the floor. Writes x y z at every `stride`. */
export function skinPoints(rest: Float32Array, { nodes, weights }: Embedding, frames: Float32Array, out: Float32Array, stride: number): void {
  for (let point = 0; point < rest.length / 3; point++) {
    const x = rest[point * 3] / 2, y = rest[point * 3 + 1] / 2, z = rest[point * 3 + 2] / 2;
    for (let axis = 0; axis < 3; axis++) {
      let sum = 0;
      for (let corner = point * 4; corner < point * 4 + 4; corner++) {
        const row = nodes[corner] * FRAME_STRIDE + axis * 4;
        sum += weights[corner] * (frames[row] * x + frames[row + 1] * y + frames[row + 2] * z + frames[row + 3]);
      }
      out[point * stride + axis] = axis === 1 ? Math.max(sum, 0) : sum;
    }
  }
}
