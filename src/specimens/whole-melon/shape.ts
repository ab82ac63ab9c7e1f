import { seededRandom, spread } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import { ClippedField } from '../../geometry/fields/clipped-field.ts';
import { Ellipsoid } from '../../geometry/fields/ellipsoid.ts';
import { bubblesIn, type Inclusion, radialSeed } from '../../geometry/inclusion.ts';
import { FieldSolid } from '../../cutting/field-solid.ts';
import { BELLY, RADII } from './constants.ts';

const SEED_RINGS = 27;
const SEED_SPAN = 1.5;
const SEEDS_IN_MIDDLE_RING = 31;
const SEED_SIZE = 0.074;

/** The seeds lie in rings along the axis, each with three lobes, at about two thirds of the radius. */
function seeds(): Inclusion[] {
  const random = seededRandom(10);
  return Array.from({ length: SEED_RINGS }, (_, ring): Inclusion[] => {
    const x = mix(-SEED_SPAN, SEED_SPAN, ring / (SEED_RINGS - 1));
    const girth = Math.sqrt(1 - (x / 1.9) ** 2);
    const count = Math.round(SEEDS_IN_MIDDLE_RING * girth);
    return Array.from({ length: count }, (__, index): Inclusion => {
      const angle = ((index + (ring % 2) / 2 + spread(random, 0.3)) / count) * 2 * Math.PI;
      const radius = girth * RADII[1] * (0.6 + 0.075 * Math.cos(3 * angle) + spread(random, 0.075));
      return radialSeed(x + spread(random, 0.035), radius, angle, SEED_SIZE * (1 + spread(random, 0.13)), random);
    });
  }).flat();
}

export function melonSolid(): FieldSolid {
  const field = new ClippedField(new Ellipsoid(RADII), [{ normal: [0, -1, 0], offset: BELLY.depth }], BELLY.softness);
  return FieldSolid.whole(field, [...seeds(), ...bubblesIn([1.75, 1.1, 1.15], 130, 0.024, seededRandom(11))], {
    reach: RADII,
    skinSpacing: 0.07,
    cellSpacing: 0.44,
    softness: 0.2,
    minRadius: 0.19,
    rindDepth: 0.3,
    rindFirmness: 1.8,
    sightDepth: 0.36,
  });
}
