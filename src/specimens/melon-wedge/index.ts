import { seededRandom, spread } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import { bubble, flatSeed, type Inclusion } from '../../geometry/inclusion.ts';
import { melonVarieties } from '../../anatomy/melon.ts';
import { GUMMY, gummySolid, halfDisc } from '../gummy.ts';
import type { Specimen } from '../specimen.ts';
import { RADIUS } from './constants.ts';

const HEIGHT = 0.64;
const { seed, media } = melonVarieties(1).crimson;
const SEED_SIZE = 0.062;
/** Each arc of seeds: its radius, its height and how many it has. */
const SEED_ARCS = [
  [0.34, HEIGHT - 0.05, 4],
  [0.62, HEIGHT - 0.05, 7],
  [0.5, 0.34, 5],
  [0.58, 0.1, 6],
] as const;

function inclusions(): Inclusion[] {
  const random = seededRandom(4);
  const seeds = SEED_ARCS.flatMap(([radius, y, count]) =>
    Array.from({ length: count }, (_, index) =>
      flatSeed(
        radius + spread(random, 0.04),
        (Math.PI * (index + 0.4 + spread(random, 0.12))) / (count - 0.2),
        y - 0.02 * random(),
        SEED_SIZE,
        random,
      ),
    ),
  );
  return [
    ...seeds,
    ...Array.from({ length: 14 }, () =>
      bubble([spread(random, 0.6), mix(0.1, HEIGHT - 0.06, random()), mix(-0.05, 0.45, random())], 0.018, random),
    ),
  ];
}

export const melonWedge: Specimen = {
  ...GUMMY,
  *shape() {
    return [yield* gummySolid(halfDisc(RADIUS, HEIGHT, inclusions()))];
  },
  // The flesh is dyed deeper than a slice's, or the pith would show pale through a small piece.
  varieties: { crimson: { seed, media: { ...media, flesh: [0.05, 6.4, 5.2, 1.5] } } },
  juice: [240, 44, 52],
  anatomy: 'melon-wedge',
  yaw: 2.45,
};
