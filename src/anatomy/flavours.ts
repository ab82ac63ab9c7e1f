import type { Triple } from '../math/space.ts';

/** The preset colours for a jelly that can be dyed and is given no colour, in sRGB from 0 to 255. */
export const FLAVOURS = {
  crimson: [237, 28, 60],
  golden: [255, 179, 15],
  rose: [255, 122, 162],
} as const satisfies Record<string, Triple>;
