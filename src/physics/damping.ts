import type { Body } from './body.ts';
import type { Loops } from './kernel/kernel.ts';
import * as At from './kernel/layout.ts';
import type { Material } from './material.ts';

/** Extra damping fades in as the fastest node drops below this speed, in units per second. */
const SETTLE_SPEED = 0.3;
/** That extra damping's rate at a standstill, per second. */
const SETTLE_DAMPING = 5;
/** The damping rate added for each second that a body is overdue to rest (see `SleepDetector`). */
const OVERDUE_DAMPING = 10;
/**
 * A body is toppling if its centre sinks at this `speed`, and at this `slope` to the level. Its rigid motion then gets
 * only a share of that `damping`, or it would fall over in slow motion. One that `topplesFreely` and touches no other
 * gets only the share `alone`, and no other damping.
 */
const TOPPLING = { speed: 0.005, slope: 0.1, damping: 0.25, alone: 0.06 } as const;
/** A body is rolling if it touches the floor with less than this share of its nodes. */
const ROLLING_FOOTPRINT = 0.16;
/** Past the edge of the stage, a body loses this share of its outward speed every step. */
const EDGE_BRAKE = 0.25;
/**
 * A cut can leave a piece further out than any throw. From this distance past the stage's edge it slides back, at
 * `RETURN_RATE` units per second for each further unit.
 */
const RETURN_DISTANCE = 0.7;
const RETURN_RATE = 4;

/** Damps a body's wobble, drift and spin, and brakes it past the edge of the stage. Call after `Body.measure`. */
export function dampBody(body: Body, material: Material, loops: Loops, isAlone: boolean): void {
  const { header } = body;
  const { centre, velocity, angularVelocity: spin, topSpeed } = body.fit;
  const { stepSeconds } = material;
  const drag = material.airDrag + SETTLE_DAMPING * Math.max(0, 1 - topSpeed / SETTLE_SPEED);
  const overdue = OVERDUE_DAMPING * body.sleepDetector.overdueSeconds;
  const level = Math.sqrt(velocity[0] * velocity[0] + velocity[2] * velocity[2]);
  const isToppling = -velocity[1] > Math.max(TOPPLING.speed, TOPPLING.slope * level);
  const isFree = isToppling && isAlone && material.topplesFreely && overdue > 0;
  const rate = isFree ? overdue * TOPPLING.alone : drag + overdue * (isToppling ? TOPPLING.damping : 1);
  const kept = Math.exp(-rate * stepSeconds);
  const wobbleKept = Math.exp(-(drag + overdue + material.wobbleDamping) * stepSeconds);
  const grounded = header[At.GROUNDED];
  const isRolling = grounded > 0 && grounded < ROLLING_FOOTPRINT * body.nodeCount;
  const spinKept = isRolling && !isFree ? kept * Math.exp(-material.rollingDamping * stepSeconds) : kept;

  const distance = Math.sqrt(centre[0] * centre[0] + centre[2] * centre[2]);
  const leaving = Math.max(
    0,
    (velocity[0] * centre[0] + velocity[2] * centre[2]) / distance +
      RETURN_RATE * Math.max(0, distance - material.stageRadius - RETURN_DISTANCE),
  );
  const turnBack = distance > material.stageRadius ? (leaving * EDGE_BRAKE) / distance : 0;

  // Keeping a share of each node's velocity damps the wobble. What that takes from the rigid motion is added back.
  header[At.KEPT_SHARE] = wobbleKept;
  for (let axis = 0; axis < 3; axis++) {
    header[At.ADDED_DRIFT + axis] = velocity[axis] * (kept - wobbleKept) - (axis === 1 ? 0 : centre[axis] * turnBack);
    header[At.ADDED_SPIN + axis] = spin[axis] * (spinKept - wobbleKept);
  }
  loops.dampNodes(body.address);
}
