import type { Field, Probe } from '../../geometry/fields/field.ts';
import { RING } from './constants.ts';

/** A scalloped ring round the y axis, with bevelled edges. */
export class Ring implements Field {
  sample(probe: Probe): void {
    const { radius, hole, height, bevel, scallops, scallopDepth } = RING;
    const x = probe.point[0] + 1e-9,
      y = probe.point[1] - height / 2,
      z = probe.point[2];
    const fromAxis = Math.sqrt(x * x + z * z);
    let fromSide = hole - fromAxis,
      outward = -1,
      round = 0;
    if (fromAxis > (radius + hole) / 2) {
      const phase = scallops * Math.atan2(z, x);
      round = (scallopDepth * scallops * Math.sin(phase)) / fromAxis;
      outward = 1 / Math.sqrt(1 + round * round);
      round *= outward;
      fromSide = fromAxis - radius - scallopDepth * Math.cos(phase);
    }
    const side = fromSide + bevel,
      face = Math.abs(y) - height / 2 + bevel;
    const onBevel = side > 0 && face > 0;
    const reach = onBevel ? Math.sqrt(side * side + face * face) : Math.max(side, face);
    const sideShare = onBevel ? side / reach : side > face ? 1 : 0;
    const faceShare = onBevel ? face / reach : 1 - sideShare;
    probe.distance = reach - bevel;
    probe.normal[0] = ((x * outward - z * round) / fromAxis) * sideShare;
    probe.normal[1] = y < 0 ? -faceShare : faceShare;
    probe.normal[2] = ((z * outward + x * round) / fromAxis) * sideShare;
  }
}
