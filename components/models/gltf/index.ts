import type { Part } from '../../../src/geometry/sculpting/soup.ts';
import type { ModelRequest } from '../../page/model-reader.ts';
import { readDocument } from './document.ts';
import { texturesOf } from './materials.ts';
import { partsOfScene, placementsOf } from './scene.ts';

export async function readGltf(request: ModelRequest): Promise<Part[]> {
  const root = (await readDocument(request)).getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const placements = await request.run(placementsOf(tops));
  const textures = await texturesOf(request, [...placements.keys()]);
  return request.run(partsOfScene(placements, textures));
}
