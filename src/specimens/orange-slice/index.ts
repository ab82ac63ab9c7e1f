import { ORANGE_VARIETIES } from '../../anatomy/orange.ts';
import { GUMMY, gummySolid, halfDisc } from '../gummy.ts';
import type { Specimen } from '../specimen.ts';
import { RADIUS } from './constants.ts';

const HEIGHT = 0.62;
const { seed, media } = ORANGE_VARIETIES.navel;

export const orangeSlice: Specimen = {
  ...GUMMY,
  *shape() {
    return [yield* gummySolid(halfDisc(RADIUS, HEIGHT, []))];
  },
  // A slice is small and stands on grey steel, so it is dyed more strongly than the whole fruit.
  varieties: { navel: { seed, media: { ...media, flesh: [0.002, 1.15, 30, 2.3], darkFlesh: [0.004, 1.7, 34, 2.3] } } },
  juice: [255, 128, 8],
  anatomy: 'orange-slice',
  yaw: -2.55,
};
