import type { Vec3 } from 'wgpu-matrix';
import type { Body } from '../../../physics/body.ts';
import { GRAVITY, STEP } from '../feel.ts';

/**
 * A poke: its radius, its central push in units per second², its duration, and the top speed that it gives a whole
 * piece.
 */
const FINGER = { radius: 0.56, push: 3800, steps: Math.round(0.06 / STEP), speed: 0.95 } as const;
const LIFT = { height: 0.6, steps: Math.round(0.42 / STEP) } as const;

/** A short push on one spot. */
export class Poke {
  private readonly weights: Float32Array;
  private steps = 0;

  constructor(
    readonly body: Body,
    point: Vec3,
    private readonly direction: Vec3,
  ) {
    const { positions } = body;
    const { masses, mass } = body.shape;
    const nearness = masses.map(
      (_, node) =>
        Math.max(
          0,
          1 -
            point.reduce((sum, place, axis) => sum + (place - positions[node * 4 + axis]) ** 2, 0) / FINGER.radius ** 2,
        ) ** 2,
    );
    const speed =
      (nearness.reduce((sum, each, node) => sum + each * masses[node], 0) * FINGER.push * FINGER.steps * STEP) /
      2 /
      mass;
    // A small piece gets a gentler poke, or it would be knocked over.
    const gentleness = Math.min(1, (FINGER.speed * Math.min(1, 0.35 + mass / 12)) / speed);
    this.weights = nearness.map((each) => each * gentleness * FINGER.push * STEP);
  }

  /** Applies one step of the push. Returns false once the poke is over. */
  step(): boolean {
    const { body, weights, direction } = this;
    const swell = Math.sin((Math.PI * (++this.steps - 0.5)) / FINGER.steps) ** 2;
    for (let node = 0; node < weights.length; node++)
      for (let axis = 0; axis < 3; axis++) body.velocities[node * 4 + axis] += direction[axis] * weights[node] * swell;
    body.wake();
    return this.steps < FINGER.steps;
  }
}

/** Lifts everything a little way, and lets it fall. */
export class Drop {
  private stepsLeft = 0;

  constructor(private readonly bodies: readonly Body[]) {}

  get lifting(): boolean {
    return this.stepsLeft > 0;
  }

  /** Starts a lift, unless every piece is already in the air. */
  start(): void {
    if (!this.lifting && this.bodies.some(({ box }) => box.min[1] < 0.2)) this.stepsLeft = LIFT.steps;
  }

  stop(): void {
    this.stepsLeft = 0;
  }

  step(): void {
    if (!this.lifting) return;
    const share = 1 - --this.stepsLeft / LIFT.steps;
    const rising = (6 * share * (1 - share) * LIFT.height) / (LIFT.steps * STEP) + GRAVITY * STEP;
    for (let index = 0; index < this.bodies.length; index++) {
      const body = this.bodies[index],
        gain = rising - body.fit.velocity[1];
      for (let at = 1; at < body.nodeCount * 4; at += 4) body.velocities[at] += gain;
      body.wake();
    }
  }
}
