import { vec3 } from 'wgpu-matrix';
import { mixLog } from '../../math/scalar.ts';
import type { Grip } from '../../physics/grab.ts';
import type { Material } from '../../physics/material.ts';
import type { Snapping } from '../../cutting/exact/incise.ts';
import type { Framing } from '../../camera/orbit-camera.ts';
import { DIAMETER } from '../../specimens/rainbow-cake/shape.ts';

export const STEP = 1 / 120;
/** A quarter of what a cake of this size would feel. At full gravity a jelly this slow could not stand as a slice. */
export const GRAVITY = 36;

/** From soft to firm, and from a short wobble to a long one. */
const SHAPE_STIFFNESS = [1900, 7000] as const;
const BULK_MODULUS = [7000, 18_000] as const;
const WOBBLE_DAMPING = [5.5, 0.8] as const;

export function materialFor(firmness: number, wobble: number): Material {
  return {
    stepSeconds: STEP,
    substeps: 4,
    gravity: GRAVITY,
    shapeStiffness: mixLog(...SHAPE_STIFFNESS, firmness),
    strainStiffening: 0,
    bulkModulus: mixLog(...BULK_MODULUS, firmness),
    edgeDamping: 0.08,
    wobbleDamping: mixLog(...WOBBLE_DAMPING, wobble),
    airDrag: mixLog(...WOBBLE_DAMPING, wobble) * 0.45,
    rollingDamping: 1,
    staticFriction: 1.3,
    kineticFriction: 1,
    contactSteps: 2,
    contactFriction: 0.08,
    maxSpeed: 18,
    stageRadius: 2.4,
  };
}

/** What is left of the cake stays on the plate and stretches. A piece lighter than this is carried. */
export const CARRIED_MASS = 9;
export const TUG: Grip = { radius: 0.8, stiffness: 9000, slack: 0.42, speed: 16, reach: 3.2, fullMass: 9 };
export const CARRY: Grip = { radius: 0.7, stiffness: 5000, slack: 0.25, speed: 12, reach: 7, fullMass: 3 };

export const MAX_PIECES = 10;
export const SNAPPING: Snapping = { reach: 0.1 * DIAMETER, joining: 0.24 * DIAMETER, passing: 0.12, outskirts: 0.8 };
/** The knife's size, which is also the spread of the shadows. */
export const SCALE = 2;
/** Toward the window: in front, left and above. */
export const KEY = vec3.normalize(vec3.create(-0.72, 0.66, 0.36));
export const FRAMING: Framing = {
  target: [0, 1.15, 0],
  pitch: 0.4,
  distance: 15,
  halfWidth: 4.05,
  halfHeight: 2.95,
  leastHalfWidth: 3.1,
  closest: 1.25,
};
export const UNITS = { centimetresPerUnit: 20 / DIAMETER, gramsPerCubicCentimetre: 1.07 } as const;
