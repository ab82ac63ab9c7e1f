import { type MaterialCreator, MTLLoader } from 'three/examples/jsm/loaders/MTLLoader.js';
import { type Paint, WHITE } from '../../src/geometry/sculpting/paint.ts';
import { toLinear } from '../../src/math/colour.ts';
import { toTriple } from '../../src/math/space.ts';
import type { ModelRequest } from '../page/model-reader.ts';
import { addressOf } from './address.ts';
import { decodeTextures, warnOfPlain } from './textures.ts';

async function libraryOf(request: ModelRequest, names: readonly string[]): Promise<MaterialCreator | null> {
  try {
    const texts = await Promise.all(names.map(async (name) => (await request.fetchBeside(addressOf(name))).text()));
    return new MTLLoader().parse(texts.join('\n').replaceAll('\t', ' '), '');
  } catch {
    return warnOfPlain(request, names.join(', '));
  }
}

/** The paint for each of an OBJ's material names. All are white if a file that they need cannot be had. */
export async function materialsOf(
  request: ModelRequest,
  libraries: readonly string[],
  names: readonly string[],
  uvs: Float32Array | undefined,
): Promise<Paint[]> {
  const plain = names.map(() => ({ factor: WHITE }));
  const library = names.some(Boolean) && (await libraryOf(request, [...new Set(libraries)]));
  if (!library) return plain;
  const materials = names.map((name) => {
    const { kd, map_kd: map } = library.materialsInfo[name] ?? {};
    return { kd, map: uvs && map ? library.getTextureParams(map, {}) : undefined };
  });
  const images = await decodeTextures(
    request,
    materials.flatMap(({ map }) => map?.url ?? []),
    (name) => ({ name, load: (): Promise<Blob> => request.fetchBeside(addressOf(name)) }),
  );
  if (!images) return plain;
  return materials.map(({ kd, map }): Paint => {
    if (!map || !uvs)
      return { factor: kd?.every(Number.isFinite) ? toLinear(toTriple(kd.map((share) => 255 * share))) : WHITE };
    // Exporters write a grey or black `Kd` beside a texture, and mean the texture alone. Its v runs upward.
    const { url, scale, offset } = map;
    const transform = [scale.x, 0, offset.x, 0, -scale.y, 1 - offset.y];
    return { factor: WHITE, texture: { pixels: images.get(url)!, uvs, transform, wrap: ['repeat', 'repeat'] } };
  });
}
