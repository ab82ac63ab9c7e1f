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
  // A slice is clearer than the whole fruit.
  varieties: { navel: { seed, media: { ...media, flesh: [0.012, 1.15, 16, 2], darkFlesh: [0.016, 1.6, 19, 2] } } },
  juice: [255, 138, 12],
  anatomy: 'orange-slice',
  yaw: -2.55,
};
