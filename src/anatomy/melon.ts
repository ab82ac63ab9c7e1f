import type { Palette } from '../render/scene.ts';

const VARIETIES = {
  crimson: {
    media: {
      flesh: [0.012, 3.0, 2.5, 1.0],
      pith: [0.065, 0.03, 0.42, 20],
      underSkin: [1.9, 0.3, 5, 16],
      paleStripe: [25, 6.4, 72, 42],
      darkStripe: [150, 42, 190, 42],
    },
    seed: [0.016, 0.009, 0.007],
  },
  golden: {
    media: {
      flesh: [0.006, 0.2, 6, 1.1],
      pith: [0.1, 0.025, 0.4, 20],
      underSkin: [1.8, 0.25, 5, 16],
      paleStripe: [9, 2.2, 44, 42],
      darkStripe: [70, 20, 120, 42],
    },
    seed: [0.04, 0.016, 0.006],
  },
  rose: {
    media: {
      flesh: [0.004, 1.0, 0.72, 1.0],
      pith: [0.045, 0.02, 0.22, 20],
      underSkin: [1.3, 0.22, 1.8, 16],
      paleStripe: [6, 1.6, 8, 42],
      darkStripe: [42, 12, 36, 42],
    },
    seed: [0.06, 0.016, 0.02],
  },
} as const satisfies Record<string, Palette>;

/**
 * The melon's palettes. `milkiness` multiplies the flesh's scattering: a big body needs more than a slice, or it looks
 * like dark glass. Absorption rises with it, to keep the colour.
 */
export function melonVarieties(milkiness: number): Record<string, Palette> {
  const depth = milkiness ** 0.6;
  return Object.fromEntries(
    Object.entries(VARIETIES).map(([name, { media, seed }]): [string, Palette] => {
      const [red, green, blue, scatter] = media.flesh;
      return [
        name,
        { media: { ...media, flesh: [red * depth, green * depth, blue * depth, scatter * milkiness] }, seed },
      ];
    }),
  );
}
