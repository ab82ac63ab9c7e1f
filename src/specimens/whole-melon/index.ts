import { melonVarieties } from '../../anatomy/melon.ts';
import type { Specimen } from '../specimen.ts';
import { wholeMelon } from './shape.ts';

export const melon: Specimen = {
  whole: wholeMelon,
  yaw: -0.22,
  scale: 2.3,
  dropHeight: 0.5,
  maxPieces: 24,
  feel: {
    substeps: 6,
    gravity: 13,
    shapeStiffness: [480, 3600],
    strainStiffening: 12,
    bulkModulus: [2200, 5000],
    edgeDamping: [0.15, 1],
    wobbleDamping: [1.2, 14],
    rollingDamping: 2.6,
    airDrag: 0.2,
    staticFriction: 0.85,
    kineticFriction: 0.65,
    contactFriction: 0.35,
    maxSpeed: 14,
    stageRadius: 5.5,
    grip: { radius: 0.85, stiffness: 8000, slack: 0.36, speed: 13, reach: 9, fullMass: 9 },
    nudge: 2.5,
    opening: 3.2,
  },
  framing: { target: [0, 1.3, 0.1], pitch: 0.58, distance: 14, halfWidth: 3, halfHeight: 2.5 },
  varieties: melonVarieties(4.2),
  centimetresPerUnit: 7.3,
  gramsPerCubicCentimetre: 1.3,
};
