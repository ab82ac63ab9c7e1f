import type { Triple } from '../../math/space.ts';
import { type Field, Probe } from './field.ts';

/** Another field, shrunk and moved. A point here is at `point × scale + offset` in that field. */
export class ScaledField implements Field {
  private readonly inBase = new Probe();

  constructor(
    private readonly base: Field,
    private readonly scale: number,
    private readonly offset: Triple,
  ) {}

  sample(probe: Probe): void {
    const { inBase, scale, offset } = this;
    for (let axis = 0; axis < 3; axis++) inBase.point[axis] = probe.point[axis] * scale + offset[axis];
    this.base.sample(inBase);
    probe.distance = inBase.distance / scale;
    probe.normal.set(inBase.normal);
  }
}
