import { jobOf } from '../../math/job.ts';
import { melonVarieties } from '../../anatomy/melon.ts';
import type { Specimen } from '../specimen.ts';
import { FRUIT_FILL, SHUDDERING, WHOLE_FRUIT } from '../whole-fruit.ts';
import { melonSolid } from './shape.ts';

export const wholeMelon: Specimen = {
  ...WHOLE_FRUIT,
  shape: () => jobOf(() => [melonSolid()]),
  material: {
    ...SHUDDERING,
    bulkModulus: [2200, 5000],
    maxSpeed: 14,
    stageRadius: 5.5,
  },
  varieties: melonVarieties(3.2),
  anatomy: 'whole-melon',
  handling: {
    grip: { radius: 0.85, stiffness: 8000, slack: 0.36, speed: 13, reach: 9, fullMass: 9 },
    nudge: 2.5,
    opening: 3.2,
    parting: 0,
    wholeGripRadius: 1.4,
  },
  maxPieces: 24,
  yaw: -0.22,
  dropHeight: 0.5,
  scale: 2.3,
  framing: { target: [0, 1.3, 0.1], pitch: 0.58, distance: 14, halfWidth: 3, halfHeight: 2.5, fill: FRUIT_FILL },
  centimetresPerUnit: 7.3,
};
