import type { Triple } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';

/** An ellipsoid centred on the origin. The distance is first-order, and exact on the surface and along the axes. */
export class Ellipsoid implements Field {
  private readonly inverse: Float64Array;

  constructor(radii: Triple) {
    this.inverse = Float64Array.from(radii, (radius) => 1 / radius);
  }

  sample(probe: Probe): void {
    const { inverse } = this;
    const { point, normal } = probe;
    const x = point[0] * inverse[0],
      y = point[1] * inverse[1] + 1e-9,
      z = point[2] * inverse[2];
    const outX = x * inverse[0],
      outY = y * inverse[1],
      outZ = z * inverse[2];
    const scaled = Math.sqrt(x * x + y * y + z * z),
      slope = Math.sqrt(outX * outX + outY * outY + outZ * outZ);
    probe.distance = (scaled * (scaled - 1)) / slope;
    normal[0] = outX / slope;
    normal[1] = outY / slope;
    normal[2] = outZ / slope;
  }
}
