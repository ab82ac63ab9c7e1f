import { seededRandom, spread } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import { bubble, flatSeed, type Inclusion } from '../../geometry/inclusion.ts';
import { direction, offsetRim, type Point, walkRim } from '../../geometry/planar/polygon.ts';
import { Slab } from '../../geometry/fields/slab.ts';
import { SlabSolid } from '../../cutting/slab-solid.ts';
import { CORNER, INNER_RADIUS } from './constants.ts';

// The rest frame: the sector's apex is at the origin, it opens toward +x, and it lies on y = 0.
const THICKNESS = 0.58;
const HALF_ANGLE = (32 * Math.PI) / 180;
const BEVEL = 0.13;
/** The largest radius of a cut corner. It is below `CORNER`, or a cut through the tip would lose too much. */
const CUT_CORNER = 0.132;
const SPACING = 0.19;
const ARC_STEPS = 24;

/** Each arc's radius, and its seeds' angles as shares of the half-angle. */
const SEED_ARCS: readonly (readonly [number, readonly number[]])[] = [
  [0.6, [-0.42, 0.46]],
  [0.92, [-0.78, -0.2, 0.3, 0.82]],
  [1.24, [-0.88, -0.5, -0.06, 0.42, 0.84]],
];
const SEED_SIZE = 0.082;
const BUBBLE_COUNT = 16;

function inclusions(): Inclusion[] {
  const random = seededRandom(9);
  const scatter = (radius: number, share: number, y: number): Inclusion =>
    flatSeed(radius + spread(random, 0.04), (share + spread(random, 0.04)) * HALF_ANGLE, y, SEED_SIZE, random);
  const upper = SEED_ARCS.flatMap(([radius, shares]) =>
    shares.map((share) => scatter(radius, share, THICKNESS - mix(0.05, 0.085, random()))),
  );
  const lower = [
    [0.78, 0.05],
    [1.08, -0.55],
    [1.1, 0.6],
    [1.3, 0.15],
  ].map(([radius, share]) => scatter(radius, share, mix(0.06, 0.12, random())));
  const bubbles = Array.from({ length: BUBBLE_COUNT }, (): Inclusion => {
    const radius = mix(0.1, 1.38, Math.sqrt(random())),
      at = direction(spread(random, HALF_ANGLE * 1.1));
    const y = mix(0.2, THICKNESS - 0.05, random());
    return bubble([at.x * radius, y, at.z * radius], 0.021, random);
  });
  return [...upper, ...lower, ...bubbles];
}

export function sliceSolid(): SlabSolid {
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step): Point => {
    const { x, z } = direction(mix(-HALF_ANGLE, HALF_ANGLE, step / ARC_STEPS));
    return { x: x * INNER_RADIUS, z: z * INNER_RADIUS };
  });
  const core = walkRim([{ x: 0, z: 0 }, ...arc], Infinity, 0.3).map((point) => offsetRim(point, CORNER - CUT_CORNER));
  const slab = new Slab(core, { thickness: THICKNESS, corner: CUT_CORNER, bevel: BEVEL });
  return new SlabSolid(slab, inclusions(), {
    spacing: SPACING,
    minWidth: 0.276,
    // The first cut keeps the slice's plump edges, and the many small ones lose little.
    fairLoss: (volume) => slab.volume * 0.035 * (volume / slab.volume) ** 5,
    minRadius: 0.065,
    maxLoss: slab.volume * 0.035,
    oblique: {
      reach: [1.8, THICKNESS, 1.1],
      skinSpacing: 0.035,
      cellSpacing: SPACING,
      softness: 0.11,
      minRadius: 0.085,
      rindDepth: 0,
      rindFirmness: 1,
      sightDepth: Infinity,
    },
  });
}
