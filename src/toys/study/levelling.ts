import type { Body } from '../../physics/body.ts';
import { ExtrudedSolid } from '../../cutting/extruded-solid.ts';
import type { Piece } from '../../cutting/piece.ts';

/** The angular acceleration per unit of lean, for each second overdue. It grows as the damping does. */
const RATE = 110;
/** A flat letter is on its edge if it is this tall, and the cosine of its tilt is below this. */
const ON_EDGE = { height: 0.9, cosine: 0.85 } as const;

/**
 * Rolls a long body onto its side, for one step. Under the damping that brings an overdue body to rest, gravity alone
 * would take seconds over it. A round body is left as it lies.
 */
export function level({ positions, velocities, nodeCount, shape, fit, sleepDetector }: Body, seconds: number): void {
  const { centre } = fit;
  // The products of inertia say which way the long axis leans.
  let leanX = 0,
    leanZ = 0,
    spread = 0;
  for (let node = 0; node < nodeCount; node++) {
    const x = positions[node * 4] - centre[0],
      y = positions[node * 4 + 1] - centre[1],
      z = positions[node * 4 + 2] - centre[2];
    leanX += shape.masses[node] * x * y;
    leanZ += shape.masses[node] * z * y;
    spread += shape.masses[node] * (x * x + y * y + z * z);
  }
  const gain = (RATE * sleepDetector.overdueSeconds * seconds) / spread;
  // It turns about the floor under its centre.
  for (let at = 0; at < nodeCount * 4; at += 4) {
    velocities[at] += gain * leanX * positions[at + 1];
    velocities[at + 1] -= gain * (leanX * (positions[at] - centre[0]) + leanZ * (positions[at + 2] - centre[2]));
    velocities[at + 2] += gain * leanZ * positions[at + 1];
  }
}

/** Tips over the letters of a flat word that have landed on their edges. */
export function layFlat(pieces: readonly Piece[], seconds: number): void {
  for (let index = 0; index < pieces.length; index++) {
    const { body, geometry } = pieces[index];
    const isOnEdge =
      body.box.max[1] - body.box.min[1] > ON_EDGE.height && Math.abs(body.fit.matrix[4]) < ON_EDGE.cosine;
    if (isOnEdge && !body.asleep && geometry.solid instanceof ExtrudedSolid) level(body, seconds);
  }
}
