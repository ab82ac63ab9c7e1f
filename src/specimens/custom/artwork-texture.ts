import type { Job } from '../../math/job.ts';
import type { Triple } from '../../math/space.ts';
import { blur, byRows } from '../../geometry/planar/grid.ts';
import { RELIEF_STRIDE } from '../../geometry/fields/extrusion.ts';
import type { ArtworkTexture } from '../../render/scene.ts';
import { DISTANCE_BIAS } from './constants.ts';
import type { Pixels } from './ink.ts';
import type { HeightField } from './height-field.ts';

/** A key colour: such pixels take the jelly's own colour. Words are drawn in it, so that only emoji keep theirs. */
export const PLAIN: Triple = [253, 2, 251];

/**
 * Builds the texture that artwork.wgsl samples. Its upper half holds the outline's signed distance, that distance's
 * gradient and the top's height. Its lower half holds the colour, with an alpha that says whether to use it.
 */
export function* artworkTextureOf(
  { relief: { width, height, spacing, samples }, sources, grain }: HeightField,
  { data }: Pixels,
  hasPlain: boolean,
): Job<ArtworkTexture> {
  const texels = new Uint8ClampedArray(width * height * 8),
    lower = width * height * 4;
  yield* byRows(width * 2, height, (y): void => {
    for (let at = y * width; at < (y + 1) * width; at++) {
      const from = at * RELIEF_STRIDE,
        pixel = sources[at] * 4,
        to = at * 4;
      texels[to] = (samples[from] + DISTANCE_BIAS) * 255;
      texels[to + 1] = (samples[from + 1] + 1) * 127.5;
      texels[to + 2] = (samples[from + 2] + 1) * 127.5;
      texels[to + 3] = samples[from + 3] * 255;
      const isPlain =
        hasPlain &&
        Math.abs(data[pixel] - PLAIN[0]) + Math.abs(data[pixel + 1] - PLAIN[1]) + Math.abs(data[pixel + 2] - PLAIN[2]) <
          24;
      if (isPlain) continue;
      for (let channel = 0; channel < 3; channel++) texels[lower + to + channel] = data[pixel + channel];
      texels[lower + to + 3] = 255;
    }
  });
  // Blur an image's colours, or its pixels and compression noise would show as streaks through the jelly's depth.
  const levels = new Float32Array(width * height);
  for (const channel of hasPlain ? [] : [0, 1, 2]) {
    for (let at = 0; at < levels.length; at++) levels[at] = texels[lower + at * 4 + channel];
    yield* blur(levels, width, Math.max(0.9, 0.6 * grain));
    for (let at = 0; at < levels.length; at++) texels[lower + at * 4 + channel] = levels[at];
  }
  return { width, height: height * 2, texels, scale: [1 / (width * spacing), 1 / (height * spacing)] };
}
