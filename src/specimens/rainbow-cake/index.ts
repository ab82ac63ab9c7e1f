import type { Job } from '../../math/job.ts';
import { seededRandom } from '../../math/random.ts';
import { mix, smoothstep } from '../../math/scalar.ts';
import { bubble, type Inclusion } from '../../geometry/inclusion.ts';
import { type TetSolidRules, TetSolid } from '../../cutting/exact/tet-solid.ts';
import { buildGeometry, type PieceGeometry } from '../../cutting/piece-geometry.ts';
import { cakeLattice } from './lattice.ts';
import { CAKE_FIELD, LOWER, type Tier, UPPER } from './shape.ts';

/** The upper tier is held on by a softer band: its height, its half-width, and its share of the stiffness. */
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

export const RECIPE: TetSolidRules = {
  field: CAKE_FIELD,
  bubbles: [...bubblesOf(LOWER, 72), ...bubblesOf(UPPER, 44)],
  stiffnessAt: (height) => mix(BOND.stiffness, 1, smoothstep(0, BOND.reach, Math.abs(height - BOND.height))),
};

export function* buildCake(): Job<PieceGeometry> {
  return yield* buildGeometry(new TetSolid(yield* cakeLattice(), RECIPE));
}
