import type { Plane } from '../../math/space.ts';
import { ClippedField } from './clipped-field.ts';
import { type Field, Probe } from './field.ts';

const EVERYWHERE: Field = {
  sample(probe: Probe): void {
    probe.distance = -1e3;
  },
};

/** Any field, minus the intersection of some half-spaces. The new edges are rounded as in `ClippedField`. */
export class NotchedField implements Field {
  private readonly notch: Field;
  private readonly inNotch = new Probe();

  constructor(
    private readonly base: Field,
    bounds: readonly Plane[],
    private readonly softness: number,
  ) {
    this.notch = new ClippedField(EVERYWHERE, bounds, softness);
  }

  sample(probe: Probe): void {
    const { inNotch, softness } = this;
    const { normal } = probe;
    for (let axis = 0; axis < 3; axis++) inNotch.point[axis] = probe.point[axis];
    this.base.sample(probe);
    this.notch.sample(inNotch);
    const excess = -inNotch.distance - probe.distance;
    if (excess < -softness) return;
    const share = Math.min(0.5 + (0.5 * excess) / softness, 1);
    probe.distance += excess * share + softness * share * (1 - share);
    for (let axis = 0; axis < 3; axis++) normal[axis] -= (inNotch.normal[axis] + normal[axis]) * share;
    const length = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]) + 1e-12;
    for (let axis = 0; axis < 3; axis++) normal[axis] /= length;
  }
}
