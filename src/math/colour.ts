import type { Triple } from './space.ts';

/** Converts an sRGB colour with channels from 0 to 255 to linear RGB from 0 to 1. */
export function toLinear([red, green, blue]: Triple): Triple {
  const decode = (level: number): number =>
    level <= 10.31 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  return [decode(red), decode(green), decode(blue)];
}

export const toHex = (colour: Triple): string =>
  `#${colour.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
