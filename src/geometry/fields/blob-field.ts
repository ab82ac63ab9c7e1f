import type { Triple } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';

/** An ellipsoid, swept from its centre along `sweep`. */
export interface Blob {
  readonly centre: Triple;
  readonly radii: Triple;
  readonly sweep?: Triple;
  /** The width of the fillet that joins it to the blobs before it. A negative one carves the blob out of them. */
  readonly blend: number;
}

const STRIDE = 11;

/** Blobs that run smoothly into each other. Each one that is off the plane x = 0 has a mirror image. */
export class BlobField implements Field {
  private readonly packed: Float64Array;

  constructor(blobs: readonly Blob[]) {
    this.packed = Float64Array.from(
      blobs.flatMap(({ centre, radii, sweep = [0, 0, 0], blend }) => [
        ...centre,
        ...radii.map((radius) => 1 / radius),
        ...sweep,
        1 / (Math.hypot(...sweep) ** 2 + 1e-9),
        blend,
      ]),
    );
  }

  sample(probe: Probe): void {
    const { packed } = this;
    const { point, normal } = probe;
    const across = Math.abs(point[0]);
    let distance = 1e3,
      normalX = 0,
      normalY = 0,
      normalZ = 0;
    for (let at = 0; at < packed.length; at += STRIDE) {
      let x = across - packed[at],
        y = point[1] - packed[at + 1] + 1e-9,
        z = point[2] - packed[at + 2];
      const along = (x * packed[at + 6] + y * packed[at + 7] + z * packed[at + 8]) * packed[at + 9],
        swept = along < 0 ? 0 : along > 1 ? 1 : along;
      x = (x - swept * packed[at + 6]) * packed[at + 3];
      y = (y - swept * packed[at + 7]) * packed[at + 4];
      z = (z - swept * packed[at + 8]) * packed[at + 5];
      // The first-order distance, as in `Ellipsoid`.
      const scaled = Math.sqrt(x * x + y * y + z * z);
      x *= packed[at + 3];
      y *= packed[at + 4];
      z *= packed[at + 5];
      const perSlope = 1 / Math.sqrt(x * x + y * y + z * z),
        own = scaled * (scaled - 1) * perSlope,
        blend = packed[at + 10],
        sign = blend < 0 ? -1 : 1;
      // The quadratic smooth minimum, or with a negative width the maximum. Its gradient mixes by the same share.
      const share = Math.min(0.5 + (0.5 * (distance - sign * own)) / blend, 1);
      if (share <= 0) continue;
      distance += (sign * own - distance) * share - blend * share * (1 - share);
      normalX += (sign * x * perSlope - normalX) * share;
      normalY += (sign * y * perSlope - normalY) * share;
      normalZ += (sign * z * perSlope - normalZ) * share;
    }
    const length = Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ) + 1e-12;
    probe.distance = distance;
    normal[0] = (point[0] < 0 ? -normalX : normalX) / length;
    normal[1] = normalY / length;
    normal[2] = normalZ / length;
  }
}
