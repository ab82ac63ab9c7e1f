import type { Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import { blur, byRows } from '../../geometry/planar/grid.ts';
import { RELIEF_STRIDE } from '../../geometry/fields/extrusion.ts';
import type { ArtworkTexture } from '../../render/scene.ts';
import { DISTANCE_BIAS, PICTURE_ROWS } from './constants.ts';
import type { Pixels } from './ink.ts';
import type { HeightField } from './height-field.ts';

/** A key colour: such pixels take the jelly's own colour. Words are drawn in it, so that only emoji keep theirs. */
export const PLAIN: Triple = [253, 2, 251];

/** Fills the lower two thirds of a picture's texture. Near the outline, it repeats the colours from the top row. */
function* addDetail(
  texels: Uint8ClampedArray,
  { relief: { width, height }, isDeep, origin, perSample }: HeightField,
  pixels: Pixels,
): Job<void> {
  const { data } = pixels,
    line = pixels.width * 4;
  yield* byRows(width * 8, height * 2, (row): void => {
    const y = origin[1] + ((row - 0.5) / 2) * perSample;
    for (let column = 0, to = (height + row) * width * 8; column < width * 2; column++, to += 4) {
      if (!isDeep[(row >> 1) * width + (column >> 1)]) {
        const coarse = (((row >> 1) * 2 + 1) * width + (column >> 1)) * 4;
        for (let channel = 0; channel < 4; channel++) texels[to + channel] = texels[coarse + channel];
        continue;
      }
      const x = origin[0] + ((column - 0.5) / 2) * perSample,
        right = x % 1;
      for (let channel = 0, at = (y | 0) * line + (x | 0) * 4; channel < 4; channel++, at++)
        texels[to + channel] = mix(
          mix(data[at], data[at + 4], right),
          mix(data[at + line], data[at + line + 4], right),
          y % 1,
        );
    }
  });
}

/**
 * Builds the texture that artwork.wgsl samples. Its top left holds the outline's signed distance, that distance's
 * gradient and the top's height, and its top right holds the colour. A word's alpha says whether to use that colour,
 * and a picture's is 0 in clear jelly. Below those, a picture has its colours again, twice as wide and tall.
 */
export function* artworkTextureOf(heightField: HeightField, pixels: Pixels, isWord: boolean): Job<ArtworkTexture> {
  const { relief, sources, grain } = heightField;
  const { width, height, spacing, samples } = relief;
  const { data } = pixels;
  const rows = isWord ? 1 : PICTURE_ROWS;
  const texels = new Uint8ClampedArray(width * height * 8 * rows);
  yield* byRows(width * 2, height, (y): void => {
    for (let at = y * width, to = at * 8; at < (y + 1) * width; at++, to += 4) {
      const from = at * RELIEF_STRIDE,
        pixel = sources[at] * 4;
      texels[to] = (samples[from] + DISTANCE_BIAS) * 255;
      texels[to + 1] = (samples[from + 1] + 1) * 127.5;
      texels[to + 2] = (samples[from + 2] + 1) * 127.5;
      texels[to + 3] = samples[from + 3] * 255;
      const isPlain =
        isWord &&
        Math.abs(data[pixel] - PLAIN[0]) + Math.abs(data[pixel + 1] - PLAIN[1]) + Math.abs(data[pixel + 2] - PLAIN[2]) <
          24;
      if (isPlain) continue;
      for (let channel = 0; channel < 3; channel++) texels[to + width * 4 + channel] = data[pixel + channel];
      texels[to + width * 4 + 3] = isWord ? 255 : data[pixel + 3];
    }
  });
  if (!isWord) {
    // Blur the colours, or the picture's pixels and compression noise would show as streaks down the jelly's sides.
    const levels = new Float32Array(width * height);
    for (const channel of [0, 1, 2, 3]) {
      const placeOf = (at: number): number => (at + (Math.floor(at / width) + 1) * width) * 4 + channel;
      for (let at = 0; at < levels.length; at++) levels[at] = texels[placeOf(at)];
      yield* blur(levels, width, Math.max(0.9, 0.6 * grain));
      for (let at = 0; at < levels.length; at++) texels[placeOf(at)] = levels[at];
    }
    yield* addDetail(texels, heightField, pixels);
  }
  return { width: width * 2, height: height * rows, texels, scale: [1 / (width * spacing), 1 / (height * spacing)] };
}
