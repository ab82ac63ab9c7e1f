import type { Field, Probe } from './field.ts';

/** A flat shape, sampled on a grid that is centred on the origin. Columns run along x and rows along z. */
export interface Relief {
  readonly width: number;
  readonly height: number;
  readonly spacing: number;
  /**
   * Per sample: the signed distance to the outline and its slope in x and z, then the top's height, then the top's
   * lean in x and z, then the radius of the top's edge. The lean is the level part of the normal, times that radius.
   */
  readonly samples: Float32Array;
}

export const RELIEF_STRIDE = 7;
/** The radius of the bottom edge, unless that is as round as the top's. */
const FOOT_RADIUS = 0.1;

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
    const side = here[0] + radius,
      face = (isUpper ? point[1] - here[3] : -point[1]) + radius;
    const isOnEdge = side > 0 && face > 0;
    probe.distance = (isOnEdge ? Math.sqrt(side * side + face * face) : Math.max(side, face)) - radius;
    // The lean is smoother than the distance, whose creases would show in the highlights.
    const isWall = !isOnEdge && side > face;
    const share = isWall || isUpper || this.hasRoundFoot ? 1 : Math.max(side, 0) / FOOT_RADIUS;
    const rise = isWall ? 0 : face > 0 ? face : radius;
    const x = share * here[4],
      z = share * here[5],
      y = (isUpper ? rise : -rise) + 1e-9;
    const length = Math.sqrt(x * x + y * y + z * z);
    normal[0] = x / length;
    normal[1] = y / length;
    normal[2] = z / length;
  }
}
