import type { Field, Probe } from './field.ts';

/** A flat shape, sampled on a grid that is centred on the origin. Columns run along x and rows along z. */
export interface Relief {
  readonly width: number;
  readonly height: number;
  readonly spacing: number;
  /**
   * Per sample: the signed distance to the outline and its slope in x and z, then the top's height and its slope,
   * then the radius of the top's edge.
   */
  readonly samples: Float32Array;
}

export const RELIEF_STRIDE = 7;
/** The radius of the bottom edge, unless that is as round as the top's. */
const FOOT_RADIUS = 0.07;

/** A flat shape given depth and rounded edges, lying on y = 0. */
export class Extrusion implements Field {
  /** The relief's channels at the last point that was read. */
  readonly here = new Float64Array(RELIEF_STRIDE);

  constructor(
    readonly relief: Relief,
    readonly hasRoundFoot: boolean = false,
  ) {}

  /** Samples the relief bilinearly into `here`. Outside the grid, the distance to the grid is added. */
  read(x: number, z: number): Float64Array {
    const { here } = this;
    const { width, height, spacing, samples } = this.relief;
    const wantedU = x / spacing + (width - 1) / 2,
      wantedV = z / spacing + (height - 1) / 2;
    const u = Math.min(Math.max(wantedU, 0), width - 1.001),
      v = Math.min(Math.max(wantedV, 0), height - 1.001);
    const right = u - (u | 0),
      down = v - (v | 0),
      row = width * RELIEF_STRIDE;
    for (let channel = 0, at = (v | 0) * row + (u | 0) * RELIEF_STRIDE; channel < RELIEF_STRIDE; channel++, at++) {
      const above = samples[at] + (samples[at + RELIEF_STRIDE] - samples[at]) * right;
      here[channel] =
        above + (samples[at + row] + (samples[at + row + RELIEF_STRIDE] - samples[at + row]) * right - above) * down;
    }
    here[0] += Math.max(Math.abs(wantedU - u), Math.abs(wantedV - v)) * spacing;
    return here;
  }

  sample(probe: Probe): void {
    const { point, normal } = probe;
    const here = this.read(point[0], point[2]);
    const isUpper = point[1] > here[3] / 2,
      radius = isUpper || this.hasRoundFoot ? here[6] : FOOT_RADIUS;
    let side = here[0] + radius,
      face = (isUpper ? point[1] - here[3] : -point[1]) + radius;
    if (side > 0 && face > 0) probe.distance = Math.sqrt(side * side + face * face) - radius;
    else {
      probe.distance = Math.max(side, face) - radius;
      side = side > face ? 1 : 0;
      face = 1 - side;
    }
    // The outline's gradient fades to zero along the middle of a stroke, so the normals have no crease there.
    const x = side * here[1] - (isUpper ? face * here[4] : 0),
      z = side * here[2] - (isUpper ? face * here[5] : 0),
      y = (isUpper ? face : -face) + 1e-9;
    const length = Math.sqrt(x * x + y * y + z * z);
    normal[0] = x / length;
    normal[1] = y / length;
    normal[2] = z / length;
  }
}
