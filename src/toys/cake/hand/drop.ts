import type { Body } from '../../../physics/body.ts';
import { GRAVITY, STEP } from '../feel.ts';

const LIFT = { height: 0.6, steps: Math.round(0.42 / STEP) } as const;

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
