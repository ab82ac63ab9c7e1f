import { Ellipsoid } from '../../geometry/fields/ellipsoid.ts';
import { type Field, Probe } from '../../geometry/fields/field.ts';

/** The height of its axis, where it is halved. */
export const FIG_MIDDLE = 0.68;
/** It narrows by this share toward the stem, over this stretch of -z. */
const NECK = 0.62;
const NECK_START = -0.1;
const NECK_LENGTH = 1.3;

/** A whole fig with its stem toward -z: an ellipsoid, pinched at one end. */
export class Fig implements Field {
  private readonly body = new Ellipsoid([0.86, 0.84, 1.02]);
  private readonly unpinched = new Probe();

  sample(probe: Probe): void {
    const { point, normal } = probe,
      { unpinched } = this;
    const along = Math.min(Math.max((-point[2] - NECK_START) / NECK_LENGTH, 0), 1);
    const girth = 1 - NECK * along * along * (3 - 2 * along);
    const widening = (NECK * 6 * along * (1 - along)) / NECK_LENGTH;
    unpinched.point[0] = point[0] / girth;
    unpinched.point[1] = (point[1] - FIG_MIDDLE) / girth;
    unpinched.point[2] = point[2];
    this.body.sample(unpinched);
    // The chain rule gives the gradient, and dividing by its length keeps the distance true near the surface.
    const x = unpinched.normal[0] / girth,
      y = unpinched.normal[1] / girth;
    const z = unpinched.normal[2] - (x * unpinched.point[0] + y * unpinched.point[1]) * widening;
    const slope = Math.sqrt(x * x + y * y + z * z);
    probe.distance = unpinched.distance / slope;
    normal[0] = x / slope;
    normal[1] = y / slope;
    normal[2] = z / slope;
  }
}
