import { sculpt } from '../../src/geometry/sculpting/sculpt.ts';
import { type Part, triangleCount } from '../../src/geometry/sculpting/soup.ts';
import type { Sculpture } from '../../src/geometry/sculpture.ts';
import { BadSourceError } from '../custom/bad-source.ts';
import type { ModelFormat, ModelRequest } from '../page/model-reader.ts';
import { readGltf } from './gltf/index.ts';
import { checkTriangles, isRefusal } from './limits.ts';
import { readObj } from './obj.ts';
import { readStl } from './stl.ts';

const FORMATS: Record<ModelFormat, { name: string; read: (request: ModelRequest) => Promise<Part[]> }> = {
  gltf: { name: 'glTF', read: readGltf },
  glb: { name: 'GLB', read: readGltf },
  stl: { name: 'STL', read: readStl },
  obj: { name: 'OBJ', read: readObj },
};

/** Reads a file's triangles. A parser throws anything at a damaged file, so every unknown error is taken for that. */
export async function partsOf(request: ModelRequest): Promise<Part[]> {
  if (request.file.size === 0) return [];
  const { name, read } = FORMATS[request.format];
  const parts = await read(request).catch((cause: unknown): never => {
    request.signal.throwIfAborted();
    throw isRefusal(cause)
      ? cause
      : Object.assign(new BadSourceError('sourceModelBroken', { format: name }), { cause });
  });
  checkTriangles(triangleCount(parts));
  return parts;
}

export async function readModel(request: ModelRequest): Promise<Sculpture> {
  const isFrontKnown = FORMATS[request.format].read === readGltf;
  const sculpture = await request.run(sculpt(await partsOf(request), isFrontKnown));
  if (!sculpture) throw new BadSourceError('sourceModelEmpty');
  return sculpture;
}
