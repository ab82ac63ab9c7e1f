import type { Field } from '../../geometry/fields/field.ts';
import { BEVEL, BULGE, DOME, FILLET, FOOT_BEVEL, LOWER, SUNK, UPPER } from './constants.ts';

// The cake's signed distance field. outline.wgsl uses the same formula.

export interface Tier {
  readonly radius: number;
  readonly bottom: number;
  /** The height of the tier's rim. */
  readonly top: number;
}

export const DIAMETER = 2 * LOWER.radius;

/** Scratch, three values per tier: the signed distance, then its radial and vertical derivatives. */
const found = new Float64Array(6);
/** Scratch: the sample's distance from the axis, and its height. */
const place = new Float64Array(2);

function measureTier({ radius, bottom, top }: Tier, at: number): void {
  const out = place[0],
    y = place[1];
  const lowness = Math.min(Math.max((top - y) / (top - bottom), 0), 1),
    outness = Math.min(out / radius, 1);
  const overTop = y - top - DOME * radius * (1 - outness * outness),
    underFoot = (bottom > 0 ? bottom - SUNK : 0) - y;
  const isHigh = overTop > underFoot,
    bevel = isHigh ? BEVEL : FOOT_BEVEL;
  const side = out - radius * (1 + BULGE * lowness * lowness) + bevel,
    end = (isHigh ? overTop : underFoot) + bevel;
  const isCorner = side > 0 && end > 0;
  const reach = isCorner ? Math.sqrt(side * side + end * end) : Math.max(side, end);
  const sideShare = isCorner ? side / reach : side > end ? 1 : 0,
    endShare = isCorner ? end / reach : 1 - sideShare;
  found[at] = reach - bevel;
  found[at + 1] = sideShare + (isHigh ? endShare * 2 * DOME * outness : 0);
  found[at + 2] = (isHigh ? endShare : -endShare) + (sideShare * 2 * BULGE * radius * lowness) / (top - bottom);
}

export const CAKE_FIELD: Field = {
  sample(probe): void {
    const { point, normal } = probe;
    const out = Math.sqrt(point[0] * point[0] + point[2] * point[2]) + 1e-9;
    place[0] = out;
    place[1] = point[1];
    measureTier(LOWER, 0);
    measureTier(UPPER, 3);
    const upperShare = Math.min(Math.max(0.5 + (found[0] - found[3]) / (2 * FILLET), 0), 1);
    probe.distance = found[0] + (found[3] - found[0]) * upperShare - FILLET * upperShare * (1 - upperShare);
    const outward = found[1] + (found[4] - found[1]) * upperShare,
      upward = found[2] + (found[5] - found[2]) * upperShare;
    const length = Math.sqrt(outward * outward + upward * upward) + 1e-9;
    normal[0] = (point[0] / out) * (outward / length);
    normal[1] = upward / length;
    normal[2] = (point[2] / out) * (outward / length);
  },
};
