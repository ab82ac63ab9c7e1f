import { seededRandom, spread } from '../../math/random.ts';
import { ClippedField } from '../../geometry/fields/clipped-field.ts';
import { Ellipsoid } from '../../geometry/fields/ellipsoid.ts';
import { bubblesIn, type Inclusion, radialSeed } from '../../geometry/inclusion.ts';
import { FieldSolid } from '../../cutting/field-solid.ts';
import { ORANGE_SEGMENTS } from '../../anatomy/constants.ts';
import { segmentMiddle } from '../../anatomy/orange.ts';
import { RADII, SEAT } from './constants.ts';

const PIPS = 16;
const PIP_SIZE = 0.115;

/** The pips lie near the core, each in the middle of a segment. A segment with two has one on each side of the equator. */
function pips(): Inclusion[] {
  const random = seededRandom(32);
  return Array.from({ length: PIPS }, (_, index): Inclusion => {
    const side = index % 2 === 0 ? 1 : -1;
    const x = side * (0.06 + 0.24 * random());
    return radialSeed(
      x,
      0.43 + spread(random, 0.04),
      segmentMiddle((index * 4) % ORANGE_SEGMENTS),
      PIP_SIZE * (1 + spread(random, 0.1)),
      random,
    );
  });
}

export function orangeSolid(): FieldSolid {
  const field = new ClippedField(new Ellipsoid(RADII), [{ normal: [0, -1, 0], offset: SEAT.depth }], SEAT.softness);
  return FieldSolid.whole(field, [...pips(), ...bubblesIn([0.98, 1.05, 1.05], 36, 0.02, seededRandom(33))], {
    reach: RADII,
    skinSpacing: 0.042,
    cellSpacing: 0.36,
    softness: 0.09,
    minRadius: 0.14,
    rindDepth: 0.22,
    rindFirmness: 1.8,
    sightDepth: 0.7,
  });
}
