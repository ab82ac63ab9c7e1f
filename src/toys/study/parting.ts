import type { Body } from '../../physics/body.ts';
import type { Material } from '../../physics/material.ts';
import { CUT_TIMES } from '../../cutting/knife-path.ts';

/** The time at which the rising blade is clear of the halves, on the scale of `CUT_TIMES`. */
export const PARTING_TIME = CUT_TIMES.hold + 0.15;
const SLIDE_SECONDS = CUT_TIMES.lift - CUT_TIMES.hold;
/** The share of a sliding half's weight that is taken off it, or friction would trip a narrow one. */
const SLIDE_LIFT = 0.85;

/**
 * Slides a fresh half along the floor by `distance` while the knife lifts, in the direction `x`, `z`. Call on each of
 * the cut's steps, with its time.
 */
export function slide(body: Body, x: number, z: number, distance: number, time: number, material: Material): void {
  const share = (time - CUT_TIMES.hold) / SLIDE_SECONDS;
  if (share <= 0 || share >= 1) return;
  const { velocity } = body.fit;
  const change = (6 * share * (1 - share) * distance) / SLIDE_SECONDS - velocity[0] * x - velocity[2] * z;
  body.kick([x * change, SLIDE_LIFT * material.gravity * material.stepSeconds, z * change], [0, 0, 0]);
}

/**
 * Turns a fresh half about the vertical so that its cut face swings toward the viewer, like a book falling open.
 * `face` is the face's outward normal, and `view` the direction that the viewer looks in.
 */
export function swingOpen(
  { positions, velocities, nodeCount, fit: { centre } }: Body,
  faceX: number,
  faceZ: number,
  view: Float32Array,
  speed: number,
): void {
  const spin = speed * (faceX * view[2] - faceZ * view[0]);
  for (let at = 0; at < nodeCount * 4; at += 4) {
    velocities[at] += spin * (positions[at + 2] - centre[2]);
    velocities[at + 2] -= spin * (positions[at] - centre[0]);
  }
}
