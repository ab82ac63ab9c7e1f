import type { Triple } from '../math/space.ts';
import { distanceAt, type Field } from './field.ts';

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
const SEED_COVER = 0.5;

export function fitsInside({ kind, centre: [x, y, z], size, along }: Inclusion, field: Field): boolean {
  const depthAt = (reach: number): number => -distanceAt(field, x + along[0] * reach, y + along[1] * reach, z + along[2] * reach);
  if (kind === 'bubble') return depthAt(0) > size * 1.5;
  return depthAt(0) > size * SEED_COVER && depthAt(size) > 0.01 && depthAt(-size) > 0.01;
}
