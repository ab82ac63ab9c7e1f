import type { Vec3 } from 'wgpu-matrix';
import type { Body } from '../../../physics/body.ts';
import type { Constraint } from '../../../physics/world.ts';
import { GRAVITY, STEP } from '../feel.ts';

// Constraints that assist a grab on the cake. Each lasts for a moment after the hand lets go.

/** A pinned foot slides at `speed`, in units per second, once the hand is `from` units from where it grabbed. */
const DRAGGING = { from: 1.9, speed: 2 } as const;
/** Springs on a carried piece's tilt and position: stiffness per second², damping per second, and top acceleration. */
const RIGHTING = { pull: 150, damping: 17 } as const;
const FOLLOWING = { pull: 60, damping: 11, max: 45 } as const;
/** The share of gravity that is cancelled for a carried piece, so that it does not hang from the fingers. */
const SUPPORT = 0.7;
/**
 * A carried piece turns its cut face to the viewer. The turn fades in `from` this distance, `over` a further one, and
 * aims for `angle` radians from facing the viewer. `pull` is its stiffness per second².
 */
const SHOWING = { from: 0.75, over: 0.45, angle: 1.45, pull: 150 } as const;
/** A released piece is kept upright only while its tilt's cosine is above `lean` and its speed is below `speed`. */
const STEADIED = { lean: 0.8, speed: 7 } as const;

/**
 * A standing piece whose tilt's cosine is above `lean` is pulled upright, with a stiffness per second². This stands in
 * for wet slices clinging together: without it they fall like dominoes.
 */
const STANDING = { lean: 0.9, pull: 55 } as const;
/** A piece that is already righting itself faster than this gets no help, or a floppy one would flap for ever. */
const RETURNING_SPEED = 0.3;

/** Pulls a slightly tilted standing piece upright. Call once a step for each light piece. */
export function keepUpright(body: Body): void {
  const { asleep, box, nodeCount, positions, velocities } = body;
  const { matrix, centre, velocity } = body.fit;
  if (asleep || matrix[4] < STANDING.lean || box.min[1] > 0.05) return;
  if (
    velocity[0] * matrix[1] + velocity[2] * matrix[7] <
    -RETURNING_SPEED * Math.sqrt(matrix[1] * matrix[1] + matrix[7] * matrix[7])
  )
    return;
  // The piece turns about its foot, which the plate holds anyway.
  const x = -STANDING.pull * STEP * matrix[1],
    z = -STANDING.pull * STEP * matrix[7];
  for (let at = 0; at < nodeCount * 4; at += 4) {
    velocities[at] += x * positions[at + 1];
    velocities[at + 1] -= x * (positions[at] - centre[0]) + z * (positions[at + 2] - centre[2]);
    velocities[at + 2] += z * positions[at + 1];
  }
}

export abstract class HoldConstraint implements Constraint {
  /** The hand's target in world space, or null once it has let go. */
  protected target: Vec3 | null;
  protected readonly start: Vec3;
  private stepsLeft = Math.round(1.1 / STEP);

  /** `target` is the hand's own vector, not a copy, so it follows the hand. */
  constructor(
    readonly body: Body,
    target: Vec3,
  ) {
    this.target = target;
    this.start = target.slice();
  }

  get expired(): boolean {
    return this.stepsLeft <= 0;
  }

  letGo(): void {
    this.target = null;
  }

  prepare(): void {
    if (!this.target) this.stepsLeft--;
  }

  solve(): void {}
}

/**
 * Keeps a heavy piece's foot on the plate while it is pulled, so that it stretches, and slides only when it is pulled
 * hard.
 */
export class FootConstraint extends HoldConstraint {
  private readonly foot: Uint32Array;
  private readonly pins: Float32Array;

  constructor(body: Body, target: Vec3) {
    super(body, target);
    this.pins = body.positions.slice();
    this.foot = Uint32Array.from(body.shape.masses.keys()).filter((node) => body.positions[node * 4 + 1] < 0.02);
  }

  override prepare(): void {
    super.prepare();
    const { target, start, pins } = this;
    if (!target) return;
    const x = target[0] - start[0],
      z = target[2] - start[2],
      pull = Math.sqrt(x * x + z * z);
    if (pull < DRAGGING.from) return;
    const share = (DRAGGING.speed * STEP) / pull;
    start[0] += x * share;
    start[2] += z * share;
    for (let at = 0; at < pins.length; at += 4) {
      pins[at] += x * share;
      pins[at + 2] += z * share;
    }
  }

  override solve(): void {
    const { foot, pins } = this;
    const { positions, asleep } = this.body;
    if (asleep) return;
    for (let each = 0; each < foot.length; each++) {
      for (let at = foot[each] * 4; at < foot[each] * 4 + 3; at++) positions[at] += (pins[at] - positions[at]) * 0.3;
    }
  }
}

/**
 * Carries a piece as a cake server would: upright, and under the hand. A tall slice held by one spot would otherwise
 * always topple.
 */
export class CarryConstraint extends HoldConstraint {
  private readonly centre: Float64Array;
  private readonly push = new Float64Array(3);
  private readonly spin = new Float64Array(3);

  /** `outward` points away from the piece's cut faces, in rest space. `right` is the camera's right vector. */
  constructor(
    body: Body,
    target: Vec3,
    private readonly outward: Float64Array,
    private readonly right: Vec3,
  ) {
    super(body, target);
    this.centre = body.fit.centre.slice();
  }

  override prepare(): void {
    super.prepare();
    const { body, target, start, push, spin } = this;
    const { positions, velocities } = body;
    const { matrix, centre, velocity, angularVelocity } = body.fit;
    if (
      body.asleep ||
      (!target && (matrix[4] < STEADIED.lean || Math.abs(velocity[0]) + Math.abs(velocity[2]) > STEADIED.speed))
    )
      return;
    for (let axis = 0; axis < 3; axis++) {
      const pull = target
        ? FOLLOWING.pull * (this.centre[axis] + target[axis] - start[axis] - centre[axis]) -
          FOLLOWING.damping * velocity[axis]
        : 0;
      push[axis] = Math.min(Math.max(pull, -FOLLOWING.max), FOLLOWING.max) * STEP;
    }
    if (target) push[1] = Math.max(push[1] + SUPPORT * GRAVITY * STEP, 0);
    spin[0] = (-RIGHTING.pull * matrix[7] - RIGHTING.damping * angularVelocity[0]) * STEP;
    spin[1] = -RIGHTING.damping * angularVelocity[1] * STEP;
    if (target) this.showFace();
    spin[2] = (RIGHTING.pull * matrix[1] - RIGHTING.damping * angularVelocity[2]) * STEP;
    for (let at = 0; at < body.nodeCount * 4; at += 4) {
      for (let axis = 0; axis < 3; axis++) {
        const next = (axis + 1) % 3,
          last = (axis + 2) % 3;
        velocities[at + axis] +=
          push[axis] +
          spin[next] * (positions[at + last] - centre[last]) -
          spin[last] * (positions[at + next] - centre[next]);
      }
    }
  }

  /** Turns a slice to show its stripes once it is clear of the cake. Pulled toward the viewer, it would face away. */
  private showFace(): void {
    const { outward, right } = this;
    const { matrix, centre } = this.body.fit;
    const x = matrix[0] * outward[0] + matrix[2] * outward[2],
      z = matrix[6] * outward[0] + matrix[8] * outward[2];
    const angle = Math.atan2(x * right[0] + z * right[2], z * right[0] - x * right[2]);
    const clear = Math.min(
      Math.max(Math.sqrt((centre[0] - this.centre[0]) ** 2 + (centre[2] - this.centre[2]) ** 2) - SHOWING.from, 0) /
        SHOWING.over,
      1,
    );
    if (Math.abs(angle) > SHOWING.angle || x * x + z * z < 0.1) return;
    const side = centre[0] * right[0] + centre[2] * right[2] < 0 ? -1 : 1;
    this.spin[1] += SHOWING.pull * clear * (side * SHOWING.angle - angle) * STEP;
  }
}
