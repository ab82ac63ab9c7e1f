import type { Job } from '../math/job.ts';
import { createMatrix3, invert3 } from '../math/matrix3.ts';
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
    const influences = new Float32Array(edges.length * 3);
    const moment = createMatrix3();
    for (const [node, list] of lists.entries()) {
      if (node % 16 === 0) yield;
      const offsets = list.map((other) => [0, 1, 2].map((axis) => rest[other * 3 + axis] - rest[node * 3 + axis]));
      moment.fill(0);
      for (const offset of offsets) for (let cell = 0; cell < 9; cell++) moment[cell] += offset[Math.floor(cell / 3)] * offset[cell % 3];
      invert3(moment);
      for (const [index, offset] of offsets.entries()) {
        for (let cell = 0; cell < 9; cell++) influences[(starts[node] + index) * 3 + Math.floor(cell / 3)] += moment[cell] * offset[cell % 3];
      }
      starts[node + 1] = starts[node] + list.length;
    }
    return new FrameFitter(rest, starts, new Uint32Array(lists.flat()), influences);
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

/** Moves embedded rest points into the world, as the vertex shader does. Writes x y z at every `stride`. */
export function skinPoints(rest: Float32Array, { nodes, weights }: Embedding, frames: Float32Array, out: Float32Array, stride: number): void {
  for (let point = 0; point < rest.length / 3; point++) {
    const x = rest[point * 3] / 2, y = rest[point * 3 + 1] / 2, z = rest[point * 3 + 2] / 2;
    for (let axis = 0; axis < 3; axis++) {
      let sum = 0;
      for (let corner = point * 4; corner < point * 4 + 4; corner++) {
        const row = nodes[corner] * FRAME_STRIDE + axis * 4;
        sum += weights[corner] * (frames[row] * x + frames[row + 1] * y + frames[row + 2] * z + frames[row + 3]);
      }
      out[point * stride + axis] = sum;
    }
  }
}
