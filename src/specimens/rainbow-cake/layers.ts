/** The top of each stripe but the last, from the bottom up. anatomy.wgsl has the same figures. */
const LAYER_TOPS = [0.43, 0.82, 1.24, 1.66, 2.25] as const;

export const PALETTE_NAMES = ['rainbow', 'pastel', 'citrus'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

/** Per stripe, from the bottom up: absorption of red, green and blue, then scattering, per unit length. */
export const PALETTES: Readonly<Record<PaletteName, readonly (readonly [number, number, number, number])[]>> = {
  rainbow: [[0.02, 5.5, 5, 1.3], [0.012, 1, 8, 1.3], [0.008, 0.07, 7.5, 1.4], [2.4, 0.06, 3.8, 1.3], [5.5, 0.6, 0.02, 1.3], [0.55, 4.5, 0.07, 1.3]],
  pastel: [[0.008, 0.75, 0.45, 1.9], [0.008, 0.26, 0.95, 1.9], [0.008, 0.035, 0.95, 1.9], [0.6, 0.02, 0.3, 1.9], [0.8, 0.15, 0.008, 1.9], [0.2, 0.65, 0.012, 1.9]],
  citrus: [[0.03, 3.8, 5.5, 1.3], [0.01, 1.2, 1.7, 1.4], [0.012, 0.75, 8, 1.3], [0.008, 0.26, 7, 1.3], [0.008, 0.04, 4.5, 1.5], [0.55, 0.035, 5.5, 1.3]],
};

export function layerAt(height: number): number {
  let layer = 0;
  while (height > LAYER_TOPS[layer]) layer++;
  return layer;
}
