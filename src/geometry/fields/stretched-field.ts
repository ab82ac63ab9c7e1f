import { type Field, Probe } from './field.ts';

/** Another field, made `stretch` times longer along z. Its distances are up to that many times too short. */
export class StretchedField implements Field {
  private readonly inBase = new Probe();

  constructor(
    private readonly base: Field,
    private readonly stretch: number,
  ) {}

  sample(probe: Probe): void {
    const { inBase, stretch } = this;
    const { normal } = inBase;
    inBase.point.set(probe.point);
    inBase.point[2] /= stretch;
    this.base.sample(inBase);
    normal[2] /= stretch;
    const length = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2) + 1e-12;
    for (let axis = 0; axis < 3; axis++) probe.normal[axis] = normal[axis] / length;
    probe.distance = inBase.distance;
  }
}
