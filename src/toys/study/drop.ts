import { quat } from 'wgpu-matrix';
import type { Body } from '../../physics/body.ts';
import type { Specimen } from '../../specimens/specimen.ts';
import type { ToySettings } from '../toy.ts';
import type { Home } from './home.ts';

/** The share of the drop's height that is kept under reduced motion. */
const GENTLE_DROP = 0.12;
/** A standing word fills the stage, so it has room for only this share of the drop. */
const STANDING_DROP = 0.6;

/** Puts an uncut part where it falls from. The parts of a word land in a ripple from left to right. */
export function placeForDrop(body: Body, specimen: Specimen, home: Home, { paused, reducedMotion }: ToySettings): void {
  const share = paused ? 0 : reducedMotion ? GENTLE_DROP : 1;
  const [x, , z] = specimen.keepsLayout ? body.shape.centre : [0, 0, 0];
  const height = specimen.dropHeight * share * (1 + (0.5 * x) / specimen.framing.halfWidth);
  if (specimen.stands) {
    const place = home.centreOf(body.shape);
    return body.place([place[0], place[1] + height * STANDING_DROP, place[2]], home.rotation);
  }
  // A jelly falls slightly tilted, so that it lands on one end and a wave runs through it. A fruit that sticks as it
  // lands would stay tilted, so it falls level.
  const sticks = specimen.handling.wholeGripRadius !== undefined;
  const lean = sticks ? 0 : specimen.keepsLayout ? (0.35 * share) / specimen.scale ** 2 : share;
  const rotation = quat.fromEuler(0.07 * lean, specimen.yaw, -0.13 * lean, 'yxz');
  body.place([x, body.shape.standingHeight + height, z], rotation);
}
