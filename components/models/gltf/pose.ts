import type { Node, Primitive, Skin } from '@gltf-transform/core';
import { mat4d } from 'wgpu-matrix';
import { IDENTITY } from '../../../src/geometry/sculpting/soup.ts';
import { inChunks, type Job } from '../../../src/math/job.ts';
import { floatsOf } from './accessors.ts';

/** Each node's matrix, from its own coordinates to the scene's. */
export type Placements = ReadonlyMap<Node, Float64Array>;

/** A primitive's positions with its morph targets mixed in at their default weights. */
export function* morphed(primitive: Primitive, weights: readonly number[]): Job<Float32Array> {
  let positions = yield* floatsOf(primitive.getAttribute('POSITION')!);
  for (const [index, target] of primitive.listTargets().entries()) {
    const accessor = target.getAttribute('POSITION');
    if (!accessor || !weights[index]) continue;
    const offsets = yield* floatsOf(accessor);
    const moved = positions.slice();
    yield* inChunks(moved.length, 10_000, (at) => (moved[at] += weights[index] * offsets[at]));
    positions = moved;
  }
  return positions;
}

/** Positions as their joints hold them, in the scene's coordinates. The mesh's own node has no say in that. */
export function* skinned(
  primitive: Primitive,
  positions: Float32Array,
  skin: Skin,
  placements: Placements,
): Job<Float32Array> {
  const binds = skin.getInverseBindMatrices();
  const matrices = skin
    .listJoints()
    .map((joint, index) =>
      mat4d.multiply(placements.get(joint) ?? joint.getMatrix(), binds?.getElement(index, []) ?? [...IDENTITY]),
    );
  const posed = new Float32Array(positions.length);
  const totals = new Float32Array(positions.length / 3);
  for (let set = 0; primitive.getAttribute(`JOINTS_${set}`); set++) {
    const joints = primitive.getAttribute(`JOINTS_${set}`)!.getArray()!;
    const weights = yield* floatsOf(primitive.getAttribute(`WEIGHTS_${set}`)!);
    yield* inChunks(weights.length, 4000, (influence): void => {
      const weight = weights[influence];
      if (weight === 0) return;
      const matrix = matrices[joints[influence]];
      const at = 3 * (influence >> 2);
      totals[influence >> 2] += weight;
      for (let axis = 0; axis < 3; axis++) {
        const turned =
          matrix[axis] * positions[at] + matrix[4 + axis] * positions[at + 1] + matrix[8 + axis] * positions[at + 2];
        posed[at + axis] += weight * (turned + matrix[12 + axis]);
      }
    });
  }
  // Weights do not always add up to one, and a vertex may have none.
  yield* inChunks(posed.length, 10_000, (at): void => {
    const total = totals[(at / 3) | 0];
    posed[at] = total ? posed[at] / total : positions[at];
  });
  return posed;
}
