import { seededRandom, spread } from '../../math/random.ts';
import type { Plane, Triple } from '../../math/space.ts';
import { ClippedField } from '../../geometry/fields/clipped-field.ts';
import { distanceAt, type Field } from '../../geometry/fields/field.ts';
import { flatSeed, type Inclusion } from '../../geometry/inclusion.ts';
import { GUMMY, gummySolid } from '../gummy.ts';
import type { Specimen } from '../specimen.ts';
import { AXIS_HEIGHT } from './constants.ts';
import { Fig } from './fig.ts';

const SOFTNESS = 0.13;
const FACES: readonly Plane[] = [
  { normal: [0, 1, 0], offset: AXIS_HEIGHT },
  { normal: [0, -1, 0], offset: 0 },
];
const SEED_SIZE = 0.033;
/** The seeds' minimum depth under the skin, and their minimum spacing. */
const FLESH_DEPTH = 0.24;
const SEED_GAP = 0.072;

/** The seeds are densest just under the cut face, where most of them are seen. */
function seedsIn(fig: Field): Inclusion[] {
  const random = seededRandom(3);
  const seeds: Inclusion[] = [];
  for (let attempt = 0; attempt < 1500; attempt++) {
    const centre: Triple = [
      spread(random, 0.65),
      AXIS_HEIGHT - 0.03 - (attempt < 700 ? 0.025 : 0.5) * random(),
      spread(random, 0.8),
    ];
    const isCrowded = ({ centre: [x, y, z] }: Inclusion): boolean =>
      (x - centre[0]) ** 2 + (y - centre[1]) ** 2 + (z - centre[2]) ** 2 < SEED_GAP ** 2;
    if (distanceAt(fig, ...centre) > -FLESH_DEPTH || seeds.some(isCrowded)) continue;
    seeds.push(
      flatSeed(Math.hypot(centre[0], centre[2]), Math.atan2(centre[2], centre[0]), centre[1], SEED_SIZE, random),
    );
  }
  return seeds;
}

export const figHalf: Specimen = {
  ...GUMMY,
  *shape() {
    const fig = new Fig();
    const field = new ClippedField(fig, FACES, SOFTNESS);
    return [yield* gummySolid({ field, walls: FACES, edgeRadius: SOFTNESS, inclusions: seedsIn(fig) })];
  },
  varieties: {
    rose: {
      media: { flesh: [0.1, 3.6, 2.4, 2], cream: [0.03, 0.12, 0.8, 24], skin: [22, 90, 20, 30] },
      seed: [0.62, 0.42, 0.09],
    },
  },
  juice: [226, 62, 98],
  anatomy: 'fig-half',
  yaw: -1.05,
};
