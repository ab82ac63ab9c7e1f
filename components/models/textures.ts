import type { Pixels } from '../../src/geometry/sculpting/paint.ts';
import { jobOf } from '../../src/math/job.ts';
import { readableContext } from '../base/canvas-2d.ts';
import type { ModelRequest } from '../page/model-reader.ts';

/** All of a model's textures are shrunk to this many pixels between them, which is more than its jelly can show. */
const PIXEL_BUDGET = 2 ** 22;
const LONGEST_SIDE = 1024;

interface Image {
  readonly name: string;
  readonly load: () => Promise<Blob>;
}

export function warnOfPlain({ signal, warn }: ModelRequest, name: string): null {
  signal.throwIfAborted();
  warn(`The model's colours are in ${name}, which could not be read, so its jelly is plain.`);
  return null;
}

function pixelsOf(bitmap: ImageBitmap, longestSide: number): Pixels {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.min(side, longestSide));
  const context = readableContext(width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/** Each texture's pixels, or null after one warning if any cannot be fetched or decoded. */
export async function decodeTextures<Key>(
  request: ModelRequest,
  textures: readonly Key[],
  imageOf: (texture: Key) => Image,
): Promise<Map<Key, Pixels> | null> {
  const keys = [...new Set(textures)];
  const images = keys.map(imageOf);
  const files = await Promise.all(images.map(({ load }) => load().catch(() => null)));
  const longestSide = Math.min(LONGEST_SIDE, Math.ceil(Math.sqrt(PIXEL_BUDGET / keys.length)));
  const decoded = new Map<Key, Pixels>();
  // One at a time, because a phone has no room for many at their full size.
  for (const [index, file] of files.entries()) {
    const bitmap = file && (await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => null));
    if (!bitmap) return warnOfPlain(request, images[index].name);
    try {
      decoded.set(keys[index], await request.run(jobOf(() => pixelsOf(bitmap, longestSide))));
    } finally {
      bitmap.close();
    }
  }
  return decoded;
}
