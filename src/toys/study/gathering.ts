import { clamp } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';
import type { Material } from '../../physics/material.ts';
import type { Piece } from '../../cutting/piece.ts';

/** The share of its travel that a wedge loses by slipping in its juice. */
const SLIP = 0.7;
/** Pieces drift in from further than this from the middle of the heap, as a share of the cube root of its volume. */
const HEAP_RADIUS = 1.05;
/** The drift's top speed, in units per second, and the time that it takes to build up and to die away. */
const DRIFT = { speed: 1.1, rise: 0.25, seconds: 1.3 } as const;
/** A piece takes up a circle of this radius, as a share of the cube root of its volume. */
const ELBOW_ROOM = 0.82;

function shift({ positions, nodeCount }: Body, x: number, z: number): void {
  for (let at = 0; at < nodeCount * 4; at += 4) {
    positions[at] += x;
    positions[at + 2] += z;
  }
}

/** Whether another piece lies close by in a level direction. A drift would crush whatever is in the way. */
function isBlocked(piece: Piece, pieces: readonly Piece[], x: number, z: number): boolean {
  const { centre } = piece.body.fit;
  for (let index = 0; index < pieces.length; index++) {
    const { body, geometry } = pieces[index];
    const toX = body.fit.centre[0] - centre[0],
      toZ = body.fit.centre[2] - centre[2];
    const room = ELBOW_ROOM * (Math.cbrt(piece.geometry.volume) + Math.cbrt(geometry.volume));
    if (toX * x + toZ * z > 0 && toX * toX + toZ * toZ < room * room) return true;
  }
  return false;
}

/** Takes back most of a step's travel along the floor, so that a fresh wedge rolls over on the spot, not away. */
export function slip(body: Body, { stepSeconds }: Material): void {
  shift(body, -SLIP * body.fit.velocity[0] * stepSeconds, -SLIP * body.fit.velocity[2] * stepSeconds);
}

/**
 * Keeps the pieces that a cut has set moving in one heap, so that the camera can stay close. Call on each step, with
 * the time since the cut. A piece that was touched since then is left alone.
 */
export function gather(pieces: readonly Piece[], seconds: number, material: Material): void {
  let x = 0,
    z = 0,
    total = 0;
  for (let index = 0; index < pieces.length; index++) {
    const { body, geometry } = pieces[index];
    x += body.fit.centre[0] * geometry.volume;
    z += body.fit.centre[2] * geometry.volume;
    total += geometry.volume;
  }
  const speed = DRIFT.speed * clamp(Math.min(seconds, DRIFT.seconds - seconds) / DRIFT.rise, 0, 1);
  for (let index = 0; index < pieces.length; index++) {
    const { body } = pieces[index];
    if (body.asleep || body.sleepDetector.secondsSinceWake < seconds - 1e-3) continue;
    const inX = x / total - body.fit.centre[0],
      inZ = z / total - body.fit.centre[2];
    if (isBlocked(pieces[index], pieces, inX, inZ)) continue;
    const distance = Math.sqrt(inX * inX + inZ * inZ) + 1e-6;
    const share = (clamp(distance - HEAP_RADIUS * Math.cbrt(total), 0, 1) * speed * material.stepSeconds) / distance;
    shift(body, inX * share, inZ * share);
  }
}
