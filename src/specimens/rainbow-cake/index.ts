import { seededRandom } from '../../math/random.ts';
import { mix, smoothstep } from '../../math/scalar.ts';
import { bubble, type Inclusion } from '../../geometry/inclusion.ts';
import { type TetSolidRules, TetSolid } from '../../cutting/exact/tet-solid.ts';
import type { Specimen } from '../specimen.ts';
import { LOWER, UPPER } from './constants.ts';
import { cakeLattice } from './lattice.ts';
import { CAKE_FIELD, DIAMETER, type Tier } from './shape.ts';
import { PALETTES } from './stripes.ts';

/** A softer band joins the tiers: its height, its half-width, and its stiffness as a share of the rest. */
const BOND = { height: UPPER.bottom + 0.2, reach: 0.55, stiffness: 0.7 } as const;
const LARGEST_BUBBLE = 0.036;

function bubblesOf({ radius, bottom, top }: Tier, count: number): Inclusion[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, (): Inclusion => {
    const out = (radius - 0.1) * random() ** 0.4,
      angle = random() * 2 * Math.PI;
    return bubble(
      [out * Math.cos(angle), mix(bottom + 0.1, top - 0.12, random()), out * Math.sin(angle)],
      LARGEST_BUBBLE,
      random,
    );
  });
}

export const CAKE_RULES: TetSolidRules = {
  field: CAKE_FIELD,
  bubbles: [...bubblesOf(LOWER, 72), ...bubblesOf(UPPER, 44)],
  stiffnessAt: (height) => mix(BOND.stiffness, 1, smoothstep(0, BOND.reach, Math.abs(height - BOND.height))),
};

export const rainbowCake: Specimen = {
  *shape() {
    return [new TetSolid(yield* cakeLattice(), CAKE_RULES)];
  },
  material: {
    stepSeconds: 1 / 120,
    substeps: 3,
    // A quarter of real gravity at this cake's scale. At full gravity a slice this soft could not stand.
    gravity: 36,
    shapeStiffness: [1970, 7500],
    strainStiffening: 0,
    bulkModulus: [7000, 18_000],
    shapeTolerance: 0.3,
    edgeDamping: 0.08,
    wobbleDamping: [0.8, 5.5],
    airDrag: [0.36, 2.475],
    rollingDamping: 1,
    staticFriction: 1.3,
    kineticFriction: 1,
    contactSteps: 2,
    contactFriction: 0.08,
    maxSpeed: 18,
    stageRadius: 2.4,
  },
  varieties: PALETTES,
  anatomy: 'rainbow-cake',
  handling: {
    grip: { radius: 0.8, stiffness: 9000, slack: 0.42, speed: 16, reach: 3.2, fullMass: 9 },
    nudge: 2.5,
    opening: 0,
    parting: 0,
  },
  maxPieces: 10,
  yaw: 0,
  dropHeight: 0.22,
  scale: 2,
  framing: {
    target: [0, 1.36, 0],
    pitch: 0.38,
    distance: 15,
    halfWidth: 3.6,
    halfHeight: 2.8,
    leastHalfWidth: 2.55,
    room: [1.2, 1.35],
    closest: 1.25,
    uncropped: { target: [0, 0.95, 0], halfWidth: 4.3, halfHeight: 3.25, leastHalfWidth: 4.3 },
  },
  centimetresPerUnit: 20 / DIAMETER,
  gramsPerCubicCentimetre: 1.07,
};
