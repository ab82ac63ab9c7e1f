import { seededRandom } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import type { Plane } from '../../math/space.ts';
import { bubble, type Inclusion } from '../../geometry/inclusion.ts';
import { direction } from '../../geometry/planar/polygon.ts';
import { GUMMY, gummySolid } from '../gummy.ts';
import type { Specimen } from '../specimen.ts';
import { RING } from './constants.ts';
import { Ring } from './ring.ts';

const SIDES = 10;

function walls(): Plane[] {
  const sides = Array.from({ length: SIDES }, (_, side): Plane => {
    const { x, z } = direction((2 * Math.PI * side) / SIDES);
    return { normal: [x, 0, z], offset: RING.radius };
  });
  return [{ normal: [0, 1, 0], offset: RING.height }, { normal: [0, -1, 0], offset: 0 }, ...sides];
}

function bubbles(): Inclusion[] {
  const random = seededRandom(5);
  return Array.from({ length: 20 }, (): Inclusion => {
    const { x, z } = direction(random() * 2 * Math.PI),
      radius = mix(0.42, 0.85, random());
    return bubble([x * radius, mix(0.15, RING.height - 0.05, random()), z * radius], 0.018, random);
  });
}

export const pineappleRing: Specimen = {
  ...GUMMY,
  *shape() {
    return [yield* gummySolid({ field: new Ring(), walls: walls(), edgeRadius: RING.bevel, inclusions: bubbles() })];
  },
  varieties: { golden: { media: { flesh: [0.004, 0.12, 8, 0.8], fibre: [0.004, 0.11, 6, 11] }, seed: [0, 0, 0] } },
  juice: [255, 184, 16],
  anatomy: 'pineapple-ring',
  yaw: 0,
};
