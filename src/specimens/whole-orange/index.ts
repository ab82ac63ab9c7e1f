import { jobOf } from '../../math/job.ts';
import { ORANGE_VARIETIES } from '../../anatomy/orange.ts';
import type { Specimen } from '../specimen.ts';
import { WHOLE_FRUIT } from '../whole-fruit.ts';
import { orangeSolid } from './shape.ts';

export const wholeOrange: Specimen = {
  ...WHOLE_FRUIT,
  shape: () => jobOf(() => [orangeSolid()]),
  varieties: ORANGE_VARIETIES,
  anatomy: 'whole-orange',
};
