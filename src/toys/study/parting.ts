import type { Body } from '../../physics/body.ts';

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
