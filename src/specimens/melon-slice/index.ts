import { jobOf } from '../../math/job.ts';
import { STEP_SECONDS } from '../../physics/material.ts';
import { melonVarieties } from '../../anatomy/melon.ts';
import type { Specimen } from '../specimen.ts';
import { sliceSolid } from './shape.ts';

export const melonSlice: Specimen = {
  shape: () => jobOf(() => [sliceSolid()]),
  material: {
    stepSeconds: STEP_SECONDS,
    substeps: 10,
    gravity: 15,
    shapeStiffness: [380, 2900],
    bulkModulus: [500, 1400],
    edgeDamping: [0.05, 0.8],
    wobbleDamping: [0.25, 5],
    strainStiffening: 0,
    shapeTolerance: 0.3,
    rollingDamping: 3.5,
    airDrag: 0.25,
    staticFriction: 0.85,
    kineticFriction: 0.65,
    contactFriction: 0.35,
    maxSpeed: 12,
    stageRadius: 2.4,
  },
  varieties: melonVarieties(1),
  anatomy: 'melon-slice',
  handling: {
    grip: { radius: 0.4, stiffness: 6000, slack: 0.2, speed: 11, reach: 3.2, fullMass: 0.9 },
    nudge: 2.2,
    opening: 0,
    parting: 0,
  },
  yaw: -0.12,
  scale: 1,
  dropHeight: 0.55,
  maxPieces: 14,
  framing: { target: [-0.12, 0.3, 0.04], pitch: 0.66, distance: 6.8, halfWidth: 1.42, halfHeight: 1.2 },
  centimetresPerUnit: 3.5,
  gramsPerCubicCentimetre: 1.3,
};
