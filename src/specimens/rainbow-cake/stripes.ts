import type { Palette } from '../../render/scene.ts';
import { STRIPE_TOPS } from './constants.ts';

export const PALETTE_NAMES = ['rainbow', 'pastel', 'citrus'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

/** Per stripe, from the bottom up: absorption of red, green and blue, then scattering, per unit length. */
const STRIPES: Readonly<Record<PaletteName, readonly (readonly number[])[]>> = {
  rainbow: [
    [0.05, 7, 6.5, 0.85],
    [0.008, 0.7, 9, 0.95],
    [0.004, 0.022, 9, 1.25],
    [2.4, 0.07, 4.5, 0.85],
    [6, 0.5, 0.02, 0.8],
    [0.68, 5.5, 0.08, 0.8],
  ],
  pastel: [
    [0.002, 0.7, 0.4, 1.6],
    [0.002, 0.22, 0.95, 1.6],
    [0.002, 0.012, 1, 1.7],
    [0.55, 0.006, 0.25, 1.6],
    [0.8, 0.11, 0.002, 1.6],
    [0.14, 0.62, 0.004, 1.6],
  ],
  citrus: [
    [0.012, 2.6, 3.2, 1.1],
    [0.008, 0.55, 9, 1.1],
    [0.004, 0.022, 7, 1.4],
    [1, 0.05, 7, 1.1],
    [0.006, 0.32, 9, 1.2],
    [0.003, 0.03, 6, 1.4],
  ],
};

const paletteOf = (name: PaletteName): Palette => ({ media: { stripes: STRIPES[name].flat() }, seed: [0, 0, 0] });

export const PALETTES = Object.fromEntries(PALETTE_NAMES.map((name) => [name, paletteOf(name)]));

/** The index of the stripe at a height in the rest frame, from 0 at the bottom. */
export function stripeAt(height: number): number {
  let stripe = 0;
  while (height > STRIPE_TOPS[stripe]) stripe++;
  return stripe;
}
