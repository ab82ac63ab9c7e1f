import { jobOf } from '../../math/job.ts';
import { ORANGE_VARIETIES } from '../../anatomy/orange.ts';
import type { Specimen } from '../specimen.ts';
import { FRUIT_FILL, SHUDDERING, WHOLE_FRUIT } from '../whole-fruit.ts';
import { orangeSolid } from './shape.ts';

export const wholeOrange: Specimen = {
  ...WHOLE_FRUIT,
  shape: () => jobOf(() => [orangeSolid()]),
  material: SHUDDERING,
  handling: { ...WHOLE_FRUIT.handling, wholeGripRadius: 1.1 },
  framing: { ...WHOLE_FRUIT.framing, fill: FRUIT_FILL },
  varieties: ORANGE_VARIETIES,
  anatomy: 'whole-orange',
};
