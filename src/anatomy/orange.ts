import type { Palette } from '../render/scene.ts';
import { ORANGE_SEGMENTS, ORANGE_UNEVENNESS } from './constants.ts';

/**
 * The angle about the stem axis of a segment's middle. It undoes the uneven spacing that orange.wgsl gives the walls.
 */
export function segmentMiddle(segment: number): number {
  const even = ((segment + 0.5) / ORANGE_SEGMENTS) * 2 * Math.PI;
  return even - ((ORANGE_UNEVENNESS * Math.sin(even * 3 + 1)) / ORANGE_SEGMENTS) * 2 * Math.PI;
}

export const ORANGE_VARIETIES = {
  navel: {
    media: {
      flesh: [0.015, 1.5, 18, 3.6],
      pith: [0.01, 0.05, 0.35, 55],
      zest: [0.04, 9, 90, 40],
      darkFlesh: [0.02, 2.1, 22, 3.6],
      darkZest: [0.08, 13, 110, 40],
      stem: [42, 14, 110, 42],
    },
    seed: [0.56, 0.47, 0.27],
  },
  blood: {
    media: {
      flesh: [0.12, 9, 13, 3.6],
      pith: [0.01, 0.1, 0.45, 55],
      zest: [0.15, 12, 90, 40],
      darkFlesh: [1.3, 22, 15, 3.6],
      darkZest: [1.6, 60, 110, 40],
      stem: [42, 14, 110, 42],
    },
    seed: [0.56, 0.45, 0.3],
  },
  'cara-cara': {
    media: {
      flesh: [0.012, 2.9, 4.6, 3.6],
      pith: [0.01, 0.06, 0.3, 55],
      zest: [0.05, 5.5, 70, 40],
      darkFlesh: [0.02, 4.2, 5.5, 3.6],
      darkZest: [0.1, 10, 80, 40],
      stem: [42, 14, 110, 42],
    },
    seed: [0.56, 0.47, 0.3],
  },
} as const satisfies Record<string, Palette>;
