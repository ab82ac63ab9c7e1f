import type { Job } from '../math/job.ts';
import type { Triple } from '../math/space.ts';
import { type Point, direction } from '../geometry/planar/polygon.ts';
import { Slab } from '../geometry/fields/slab.ts';
import type { Inclusion } from '../geometry/inclusion.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import { STEP_SECONDS } from '../physics/material.ts';
import { MAX_WALLS } from '../cutting/constants.ts';
import { FilledSolid, type Filling } from '../cutting/filled-solid.ts';
import type { Specimen } from './specimen.ts';

/** The defaults for a flat sweet about two units across. */
export const GUMMY = {
  material: {
    stepSeconds: STEP_SECONDS,
    substeps: 8,
    gravity: 15,
    shapeStiffness: [380, 2375],
    strainStiffening: 0,
    bulkModulus: [500, 1400],
    edgeDamping: [0.1, 0.625],
    wobbleDamping: [0.325, 5.2],
    airDrag: 0.25,
    rollingDamping: 3.5,
    staticFriction: 0.8,
    kineticFriction: 0.6,
    contactFriction: 0.3,
    maxSpeed: 12,
    stageRadius: 2.4,
  },
  handling: {
    grip: { radius: 0.4, stiffness: 6000, slack: 0.2, speed: 11, reach: 3.2, fullMass: 0.9 },
    nudge: 2.2,
    opening: 0,
    parting: 0,
  },
  maxPieces: 14,
  dropHeight: 0.5,
  scale: 1,
  framing: { target: [0, 0.3, 0], pitch: 0.66, distance: 6.8, halfWidth: 1.42, halfHeight: 1.2 },
  centimetresPerUnit: 3.5,
  gramsPerCubicCentimetre: 1.3,
} as const satisfies Partial<Specimen>;

type Shape = Omit<Filling, 'spacing'>;

/** A gummy lies on y = 0, within this distance of the origin along each axis. */
const REACH: Triple = [1.15, 0.8, 1.15];
const SKIN_SPACING = 0.037;
export const NODE_SPACING = 0.19;
const ARC_STEPS = 30;
const HALF_DISC_ROUNDING = 0.11;

/** A half disc whose flat side lies along the x axis, and which bulges toward +z. */
export function halfDisc(radius: number, thickness: number, inclusions: readonly Inclusion[]): Shape {
  const inner = radius - HALF_DISC_ROUNDING;
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step): Point => {
    const { x, z } = direction((Math.PI * step) / ARC_STEPS);
    return { x: x * inner, z: z * inner };
  });
  const field = new Slab(arc, { thickness, corner: HALF_DISC_ROUNDING, bevel: HALF_DISC_ROUNDING });
  return { field, walls: field.walls(MAX_WALLS), edgeRadius: HALF_DISC_ROUNDING, inclusions };
}

/** Meshes a shape's skin, and makes a solid that the press can fracture. */
export function* gummySolid(shape: Shape): Job<FilledSolid> {
  yield;
  return new FilledSolid({ ...shape, spacing: NODE_SPACING }, yield* surfaceNets(shape.field, REACH, SKIN_SPACING));
}
