import { type mat4, MathUtils, type Node, type Primitive, type vec3, type vec4 } from '@gltf-transform/core';
import type { InstancedMesh, Visibility } from '@gltf-transform/extensions';
import { mat4d } from 'wgpu-matrix';
import { IDENTITY, type Part } from '../../../src/geometry/sculpting/soup.ts';
import { inChunks, type Job } from '../../../src/math/job.ts';
import { indicesOf } from '../indices.ts';
import { TOPOLOGIES } from './header.ts';
import { isInvisible, paintOf, type Textures } from './materials.ts';
import { morphed, type Placements, skinned } from './pose.ts';

/** Places the visible nodes under `tops`. */
export function* placementsOf(tops: readonly Node[]): Job<Placements> {
  const placements = new Map<Node, Float64Array>();
  function place(node: Node, parent: Float64Array): void {
    const isHidden = node.getExtension<Visibility>('KHR_node_visibility')?.getVisible() === false;
    if (!isHidden) placements.set(node, mat4d.multiply(parent, node.getMatrix()));
  }
  for (const top of tops) yield place(top, mat4d.identity());
  // A map's iterator also visits what is added on the way.
  for (const [node, matrix] of placements) for (const child of node.listChildren()) yield place(child, matrix);
  return placements;
}

/** A matrix for each copy of a node's mesh. */
function* copiesOf(node: Node, placement: Float64Array): Job<Float64Array[]> {
  const instances = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!instances) return [placement];
  const copies: Float64Array[] = [];
  yield* inChunks(instances.listAttributes()[0]?.getCount() ?? 0, 200, (index): void => {
    const read = <Vector extends number[]>(name: string, otherwise: Vector): Vector =>
      instances.getAttribute(name)?.getElement(index, otherwise) ?? otherwise;
    const matrix = MathUtils.compose(
      read<vec3>('TRANSLATION', [0, 0, 0]),
      read<vec4>('ROTATION', [0, 0, 0, 1]),
      read<vec3>('SCALE', [1, 1, 1]),
      [...IDENTITY] as mat4,
    );
    copies.push(mat4d.multiply(placement, matrix));
  });
  return copies;
}

/** Every surface of a scene, as it stands before any animation. */
export function* partsOfScene(placements: Placements, textures: Textures): Job<Part[]> {
  const parts: Part[] = [];
  const shared = new Map<Primitive, Pick<Part, 'indices' | 'paint'>>();
  for (const [node, placement] of placements) {
    const mesh = node.getMesh();
    if (!mesh) continue;
    const copies = yield* copiesOf(node, placement);
    const weights = node.getWeights().length > 0 ? node.getWeights() : mesh.getWeights();
    for (const primitive of mesh.listPrimitives()) {
      const topology = TOPOLOGIES[primitive.getMode()];
      if (!topology || !primitive.getAttribute('POSITION') || isInvisible(primitive)) continue;
      const skin = primitive.getAttribute('JOINTS_0') && node.getSkin();
      const unposed = yield* morphed(primitive, weights);
      const positions = skin ? yield* skinned(primitive, unposed, skin, placements) : unposed;
      const surface = shared.get(primitive) ?? {
        indices: yield* indicesOf(topology, positions.length / 3, primitive.getIndices()?.getArray()),
        paint: yield* paintOf(primitive, textures),
      };
      shared.set(primitive, surface);
      const matrices = skin ? [IDENTITY] : copies;
      yield* inChunks(matrices.length, 500, (copy) => parts.push({ ...surface, positions, matrix: matrices[copy] }));
    }
  }
  return parts;
}
