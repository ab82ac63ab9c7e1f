import { STEP_SECONDS } from '../physics/material.ts';
import type { Specimen } from './specimen.ts';

/** The defaults for a round fruit the size of the orange, 2.7 units across. */
export const WHOLE_FRUIT = {
  material: {
    stepSeconds: STEP_SECONDS,
    substeps: 6,
    gravity: 13,
    shapeStiffness: [540, 3900],
    strainStiffening: 12,
    shapeTolerance: 0.35,
    bulkModulus: [2000, 4500],
    edgeDamping: [0.15, 1],
    wobbleDamping: [1.2, 14],
    rollingDamping: 2.4,
    airDrag: 0.2,
    staticFriction: 0.85,
    kineticFriction: 0.65,
    contactSteps: 2,
    contactFriction: 0.35,
    maxSpeed: 13,
    stageRadius: 4.2,
  },
  handling: {
    grip: { radius: 0.7, stiffness: 8000, slack: 0.3, speed: 12, reach: 7, fullMass: 4.5 },
    nudge: 2.4,
    opening: 2,
    parting: 0,
  },
  maxPieces: 30,
  yaw: -0.5,
  dropHeight: 0.45,
  scale: 1.8,
  framing: { target: [0, 1.2, 0.1], pitch: 0.58, distance: 11.5, halfWidth: 2.05, halfHeight: 2.1 },
  centimetresPerUnit: 3,
  gramsPerCubicCentimetre: 1.3,
} as const satisfies Partial<Specimen>;

/** A fruit that is stuck to the floor is damped lightly, so that it shudders three times even when it is syrupy. */
export const SHUDDERING = {
  ...WHOLE_FRUIT.material,
  shapeStiffness: [560, 3000],
  strainStiffening: 7,
  edgeDamping: [0.06, 0.22],
  wobbleDamping: [0.35, 1.25],
} as const satisfies Specimen['material'];

/** The share of the picture's width or height that a fruit's pieces may fill. */
export const FRUIT_FILL = 0.92;
