import { Ellipsoid } from '../../geometry/fields/ellipsoid.ts';
import { type Field, Probe } from '../../geometry/fields/field.ts';
import { AXIS_HEIGHT, NECK, RADII } from './constants.ts';

/** A whole fig with its stem toward -z: an ellipsoid, pinched at one end. */
export class Fig implements Field {
  private readonly body = new Ellipsoid(RADII);
  private readonly unpinched = new Probe();

  sample(probe: Probe): void {
    const { point, normal } = probe,
      { unpinched } = this;
    const along = Math.min(Math.max((-point[2] - NECK.start) / NECK.length, 0), 1);
    const girth = 1 - NECK.narrowing * along * along * (3 - 2 * along);
    const widening = (NECK.narrowing * 6 * along * (1 - along)) / NECK.length;
    unpinched.point[0] = point[0] / girth;
    unpinched.point[1] = (point[1] - AXIS_HEIGHT) / girth;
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
