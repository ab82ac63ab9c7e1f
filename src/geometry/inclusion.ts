import { type Random, spread } from '../math/random.ts';
import { toTriple, type Triple } from '../math/space.ts';
import { type Field, Probe } from './fields/field.ts';

/** Something suspended in the jelly, in rest space: a flattened teardrop or a round bubble. */
export interface Inclusion {
  readonly kind: 'seed' | 'bubble';
  readonly centre: Triple;
  /** Half a seed's length, or a bubble's radius. */
  readonly size: number;
  /** Unit vectors: toward a seed's wide end, and through its flat side. */
  readonly along: Triple;
  readonly across: Triple;
}

/** A seed's greatest half-width and half-thickness, as shares of its size. Keep in step with inclusions.wgsl. */
const SEED_WIDTH = 0.58;
const SEED_THICKNESS = 0.31;
/** The least depth of jelly over an inclusion. */
const MIN_COVER = 0.006;
const SHIFT_STEP = 0.012;

/** How far an inclusion extends from its centre along a unit direction. */
export function reachOf({ kind, size, along, across }: Inclusion, toward: ArrayLike<number>): number {
  if (kind === 'bubble') return size;
  const long = along[0] * toward[0] + along[1] * toward[1] + along[2] * toward[2];
  const thin = across[0] * toward[0] + across[1] * toward[1] + across[2] * toward[2];
  return (
    size *
    Math.sqrt(long ** 2 + (thin * SEED_THICKNESS) ** 2 + Math.max(0, 1 - long ** 2 - thin ** 2) * SEED_WIDTH ** 2)
  );
}

/** Fits an inclusion inside a field, moving a seed inward by up to `maxShift`. Returns null if it does not fit. */
export function settleInside(inclusion: Inclusion, field: Field, maxShift: number): Inclusion | null {
  const probe = new Probe();
  probe.point.set(inclusion.centre);
  for (let shift = 0; shift <= (inclusion.kind === 'seed' ? maxShift : 0); shift += SHIFT_STEP) {
    field.sample(probe);
    if (-probe.distance > reachOf(inclusion, probe.normal) + MIN_COVER)
      return shift === 0 ? inclusion : { ...inclusion, centre: toTriple(probe.point) };
    for (let axis = 0; axis < 3; axis++) probe.point[axis] -= probe.normal[axis] * SHIFT_STEP;
  }
  return null;
}

/** A seed on a ring round the x axis, with its wide end pointing outward and its flat side roughly across the axis. */
export function radialSeed(x: number, radius: number, angle: number, size: number, random: Random): Inclusion {
  const y = Math.cos(angle),
    z = Math.sin(angle);
  const heading = angle + spread(random, 0.2),
    lean = spread(random, 0.7);
  return {
    kind: 'seed',
    centre: [x, y * radius, z * radius],
    size,
    along: [0, Math.cos(heading), Math.sin(heading)],
    across: [Math.cos(lean), -Math.sin(heading) * Math.sin(lean), Math.cos(heading) * Math.sin(lean)],
  };
}

/** A seed on a ring round the y axis, lying roughly flat with its wide end pointing outward. */
export function flatSeed(radius: number, angle: number, y: number, size: number, random: Random): Inclusion {
  const heading = angle + spread(random, 0.22),
    lean = spread(random, 0.25);
  return {
    kind: 'seed',
    centre: [Math.cos(angle) * radius, y, Math.sin(angle) * radius],
    size: size * (1 + spread(random, 0.1)),
    along: [Math.cos(heading), 0, Math.sin(heading)],
    across: [-Math.sin(heading) * Math.sin(lean), Math.cos(lean), Math.cos(heading) * Math.sin(lean)],
  };
}

/** A bubble with a random radius of up to `maxRadius`, biased toward small ones. */
export function bubble(centre: Triple, maxRadius: number, random: Random): Inclusion {
  return {
    kind: 'bubble',
    centre,
    size: maxRadius * (0.38 + 0.62 * random() ** 2),
    along: [1, 0, 0],
    across: [0, 1, 0],
  };
}

/** Bubbles spread evenly through an ellipsoid. */
export function bubblesIn(radii: Triple, count: number, maxRadius: number, random: Random): Inclusion[] {
  const bubbles: Inclusion[] = [];
  while (bubbles.length < count) {
    const x = spread(random, 1),
      y = spread(random, 1),
      z = spread(random, 1);
    if (x * x + y * y + z * z < 1) bubbles.push(bubble([x * radii[0], y * radii[1], z * radii[2]], maxRadius, random));
  }
  return bubbles;
}
