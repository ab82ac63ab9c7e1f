import type { Triple } from './space.ts';

/** Converts an sRGB colour with channels from 0 to 255 to linear RGB from 0 to 1. */
export function toLinear([red, green, blue]: Triple): Triple {
  const decode = (level: number): number =>
    level <= 10.31 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  return [decode(red), decode(green), decode(blue)];
}

export const toHex = (colour: Triple): string =>
  `#${colour.map((level) => level.toString(16).padStart(2, '0')).join('')}`;

/** About how many pixels `commonestColour` reads. It is a prime, so that they do not fall in columns. */
const SAMPLES = 3001;
/** Colours are counted in 512 bins, by the top three bits of each channel. Transparent pixels have one more. */
const CLEAR_BIN = 512;

/** The commonest colour among some sRGB pixels of four bytes, or undefined if that is transparent. */
export function commonestColour(pixels: Uint8ClampedArray): Triple | undefined {
  const counts = new Uint16Array(CLEAR_BIN + 1),
    stride = 4 * Math.ceil(pixels.length / 4 / SAMPLES);
  let best: Triple | undefined,
    most = 0;
  for (let at = 0; at < pixels.length; at += stride) {
    const [red, green, blue, alpha] = pixels.subarray(at, at + 4);
    const bin = alpha < 128 ? CLEAR_BIN : ((red >> 5) << 6) | ((green >> 5) << 3) | (blue >> 5);
    if (++counts[bin] <= most) continue;
    most = counts[bin];
    best = bin === CLEAR_BIN ? undefined : [red, green, blue];
  }
  return best;
}
