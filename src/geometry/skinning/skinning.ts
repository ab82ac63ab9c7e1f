import type { Embedding } from './tet-locator.ts';

/**
 * Each node carries a frame: three rows of (deformation gradient, translation). A point at rest
 * position X goes to Σ weight × (½ gradient · X + translation). That is Phong deformation (James 2020):
 * barycentric skinning plus half of each node's own extrapolation, which smooths the creases between tets.
 */
export const FRAME_STRIDE = 12;

/**
 * Moves embedded rest points into the world, as the vertex shader does, and clamps them to the floor. Writes x y z at
 * every `stride` floats.
 */
export function skinPoints(
  rest: Float32Array,
  { nodes, weights }: Embedding,
  frames: Float32Array,
  out: Float32Array,
  stride: number,
): void {
  for (let point = 0; point < rest.length / 3; point++) {
    const x = rest[point * 3] / 2,
      y = rest[point * 3 + 1] / 2,
      z = rest[point * 3 + 2] / 2;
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
