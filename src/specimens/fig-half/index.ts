import { seededRandom, spread } from '../../math/random.ts';
import type { Plane, Triple } from '../../math/space.ts';
import { ClippedField } from '../../geometry/fields/clipped-field.ts';
import { distanceAt, type Field } from '../../geometry/fields/field.ts';
import { flatSeed, type Inclusion } from '../../geometry/inclusion.ts';
import type { Gummy } from '../gummy.ts';
import { Fig, FIG_MIDDLE } from './fig.ts';

const SOFTNESS = 0.13;
const FACES: readonly Plane[] = [
  { normal: [0, 1, 0], offset: FIG_MIDDLE },
  { normal: [0, -1, 0], offset: 0 },
];
const SEED_SIZE = 0.033;
/** Seeds grow this far under the skin, this far apart. */
const FLESH_DEPTH = 0.24;
const SEED_GAP = 0.072;

/** Densest just under the cut face, where most of them are seen. */
function seedsIn(fig: Field): Inclusion[] {
  const random = seededRandom(3);
  const seeds: Inclusion[] = [];
  for (let attempt = 0; attempt < 1500; attempt++) {
    const centre: Triple = [
      spread(random, 0.65),
      FIG_MIDDLE - 0.03 - (attempt < 700 ? 0.025 : 0.5) * random(),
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

export const figHalf: Gummy = {
  shape() {
    const fig = new Fig();
    return {
      field: new ClippedField(fig, FACES, SOFTNESS),
      walls: FACES,
      edgeRadius: SOFTNESS,
      inclusions: seedsIn(fig),
    };
  },
  height: FIG_MIDDLE,
  yaw: -1.05,
  frameYaw: 0.28,
  barPerLoad: 2.32,
  // In the order that anatomy.wgsl reads them: flesh, cream, skin.
  palette: {
    media: [
      [0.1, 3.6, 2.4, 2],
      [0.03, 0.12, 0.8, 24],
      [22, 90, 20, 30],
    ],
    seed: [0.62, 0.42, 0.09],
  },
};
