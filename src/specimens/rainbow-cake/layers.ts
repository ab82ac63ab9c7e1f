/** The top of each stripe but the last, from the bottom up. anatomy.wgsl has the same figures. */
const LAYER_TOPS = [0.43, 0.82, 1.25, 1.73, 2.28] as const;

export const PALETTE_NAMES = ['rainbow', 'pastel', 'citrus'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

/** Per stripe, from the bottom up: absorption of red, green and blue, then scattering, per unit length. */
export const PALETTES: Readonly<Record<PaletteName, readonly (readonly [number, number, number, number])[]>> = {
  rainbow: [
    [0.02, 7, 6.5, 0.85],
    [0.008, 0.85, 9, 0.95],
    [0.004, 0.022, 9, 1.25],
    [2.4, 0.07, 4.5, 0.85],
    [6, 0.5, 0.02, 0.8],
    [0.5, 5.5, 0.08, 0.8],
  ],
  pastel: [
    [0.006, 0.9, 0.5, 1.5],
    [0.006, 0.3, 1.2, 1.5],
    [0.005, 0.025, 1.3, 1.6],
    [0.75, 0.015, 0.35, 1.5],
    [1.1, 0.16, 0.006, 1.5],
    [0.2, 0.85, 0.01, 1.5],
  ],
  citrus: [
    [0.012, 2, 2.8, 1.1],
    [0.008, 0.55, 9, 1.1],
    [0.004, 0.022, 7, 1.4],
    [1, 0.05, 7, 1.1],
    [0.006, 0.32, 9, 1.2],
    [0.02, 0.015, 5, 1.3],
  ],
};

export function layerAt(height: number): number {
  let layer = 0;
  while (height > LAYER_TOPS[layer]) layer++;
  return layer;
}
