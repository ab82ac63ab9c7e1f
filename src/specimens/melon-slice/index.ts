import { MELON_VARIETIES } from '../../anatomy/melon.ts';
import type { Specimen } from '../specimen.ts';
import { wholeSlice } from './shape.ts';

export const melonSlice: Specimen = {
  whole: wholeSlice,
  yaw: -0.12,
  dropHeight: 0.55,
  maxPieces: 14,
  feel: {
    substeps: 10,
    gravity: 15,
    shapeStiffness: [350, 3200],
    bulkModulus: [500, 1400],
    edgeDamping: [0.02, 0.7],
    wobbleDamping: [0.1, 4],
    airDrag: 0.12,
    staticFriction: 1.1,
    kineticFriction: 0.8,
    contactFriction: 0.35,
    maxSpeed: 14,
    stageRadius: 4.5,
    grip: { radius: 0.4, stiffness: 6000, slack: 0.14, speed: 13 },
    nudge: 2.2,
  },
  framing: { target: [-0.1, 0.3, 0], pitch: 0.66, distance: 6.4, halfWidth: 1.42, halfHeight: 1.12 },
  varieties: MELON_VARIETIES,
  centimetresPerUnit: 3.5,
  gramsPerCubicCentimetre: 1.3,
};
