import type { Plane } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';

/** Any field, clipped by half-spaces, with the new edges rounded by a smooth maximum `softness` wide. */
export class ClippedField implements Field {
  private readonly packed: Float64Array;

  constructor(
    readonly base: Field,
    readonly planes: readonly Plane[],
    readonly softness: number,
  ) {
    this.packed = Float64Array.from(planes.flatMap(({ normal, offset }) => [...normal, offset]));
  }

  clip(plane: Plane): ClippedField {
    return new ClippedField(this.base, [...this.planes, plane], this.softness);
  }

  sample(probe: Probe): void {
    const { packed, softness } = this;
    const { point, normal, farEnough } = probe;
    // The smooth maximum is at least each of its parts, so one far part settles it.
    if (farEnough < Infinity) {
      for (let at = 0; at < packed.length; at += 4) {
        probe.distance = packed[at] * point[0] + packed[at + 1] * point[1] + packed[at + 2] * point[2] - packed[at + 3];
        if (probe.distance > farEnough) return;
      }
    }
    this.base.sample(probe);
    if (probe.distance > farEnough) return;
    let distance = probe.distance,
      x = normal[0],
      y = normal[1],
      z = normal[2];
    for (let at = 0; at < packed.length; at += 4) {
      const beyond = packed[at] * point[0] + packed[at + 1] * point[1] + packed[at + 2] * point[2] - packed[at + 3];
      if (beyond < distance - softness) continue;
      // The quadratic smooth maximum. Its gradient mixes the two normals by the same share.
      const share = Math.min(0.5 + (0.5 * (beyond - distance)) / softness, 1);
      distance += (beyond - distance) * share + softness * share * (1 - share);
      x += (packed[at] - x) * share;
      y += (packed[at + 1] - y) * share;
      z += (packed[at + 2] - z) * share;
    }
    const length = Math.sqrt(x * x + y * y + z * z) + 1e-12;
    probe.distance = distance;
    normal[0] = x / length;
    normal[1] = y / length;
    normal[2] = z / length;
  }
}
