import { toTriple, type Triple } from '../math/space.ts';
import { distanceAt, type Field, Probe } from './field.ts';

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

/** A seed's half-thickness, and so the least cover that its middle needs, as a share of its size. */
const SEED_COVER = 0.45;
const EASING_STEP = 0.012;

function fitsInside({ kind, centre: [x, y, z], size, along }: Inclusion, field: Field): boolean {
  const depthAt = (reach: number): number => -distanceAt(field, x + along[0] * reach, y + along[1] * reach, z + along[2] * reach);
  if (kind === 'bubble') return depthAt(0) > size * 1.5;
  return depthAt(0) > size * SEED_COVER && depthAt(size) > 0.01 && depthAt(-size) > 0.01;
}

/** The inclusion, if it fits in a shape. A seed that a rounded edge only just exposes is eased in by up to `maxShift`. */
export function settleInside(inclusion: Inclusion, field: Field, maxShift: number): Inclusion | null {
  if (distanceAt(field, ...inclusion.centre) > maxShift) return null;
  const probe = new Probe();
  probe.point.set(inclusion.centre);
  let settled = inclusion;
  for (let shift = EASING_STEP; !fitsInside(settled, field); shift += EASING_STEP) {
    if (shift > maxShift || inclusion.kind === 'bubble') return null;
    field.sample(probe);
    for (let axis = 0; axis < 3; axis++) probe.point[axis] -= probe.normal[axis] * EASING_STEP;
    settled = { ...inclusion, centre: toTriple(probe.point) };
  }
  return settled;
}
