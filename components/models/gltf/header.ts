import { Accessor, ComponentTypeToTypedArray, type GLTF } from '@gltf-transform/core';
import { type Topology, trianglesIn } from '../indices.ts';
import { checkTriangles } from '../limits.ts';

/** By a primitive's `mode`. The others are points and lines. */
export const TOPOLOGIES: Partial<Record<number, Topology>> = { 4: 'list', 5: 'strip', 6: 'fan' };

/** The triangles that the scene draws, counting a mesh once for each place that it is in. */
function declaredTriangles({ accessors = [], meshes = [], nodes = [], scenes, scene = 0 }: GLTF.IGLTF): number {
  const inMeshes = meshes.map(({ primitives }) =>
    primitives.reduce((sum, { mode = 4, indices, attributes }) => {
      const topology = TOPOLOGIES[mode];
      return topology ? sum + trianglesIn(topology, accessors[indices ?? attributes.POSITION]?.count ?? 0) : sum;
    }, 0),
  );
  const reached = new Set(scenes?.[scene] ? scenes[scene].nodes : nodes.keys());
  let total = 0;
  for (const index of reached) {
    const { mesh, children = [], extensions } = nodes[index];
    for (const child of children) reached.add(child);
    const instancing = extensions?.EXT_mesh_gpu_instancing as Pick<GLTF.IMeshPrimitive, 'attributes'> | undefined;
    const copies = instancing ? (accessors[Object.values(instancing.attributes)[0]]?.count ?? 0) : 1;
    if (mesh === undefined) continue;
    if (!meshes[mesh]) throw new RangeError('A node names a mesh that is not there.');
    total += copies * inMeshes[mesh];
  }
  return total;
}

/** Refuses from the JSON alone, before anything is fetched or decoded. The parser believes whatever sizes it is told. */
export function checkHeader(json: GLTF.IGLTF): void {
  checkTriangles(declaredTriangles(json));
  for (const { bufferView, byteOffset = 0, count, type, componentType } of json.accessors ?? []) {
    if (bufferView === undefined) {
      // No bytes limit one that is all zeros, or that Draco fills, so it is held to the vertices of the largest model.
      checkTriangles(count / 3);
      continue;
    }
    const size = Accessor.getElementSize(type) * ComponentTypeToTypedArray[componentType].BYTES_PER_ELEMENT;
    const { byteLength, byteStride = size } = json.bufferViews![bufferView];
    if (byteOffset + (count - 1) * byteStride + size > byteLength)
      throw new RangeError('An accessor overruns its data.');
  }
}
