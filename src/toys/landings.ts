import type { Body } from '../physics/body.ts';

const MAX_BODIES = 64;

/** Detects a landing: a body's downward speed dropping below half of its peak. */
export class Landings {
  /** Each body's peak downward speed since it last landed, in units per second, by its index in the world. */
  private readonly peakSpeeds = new Float64Array(MAX_BODIES);

  /** `onLanding` is called for each landing whose peak speed was over `minSpeed`. */
  constructor(
    private readonly minSpeed: number,
    private readonly onLanding: (body: Body, speed: number) => void,
  ) {}

  /** Call after every step. */
  watch(bodies: readonly Body[]): void {
    const { peakSpeeds } = this;
    for (let index = 0; index < bodies.length; index++) {
      const falling = -bodies[index].fit.velocity[1];
      peakSpeeds[index] = Math.max(peakSpeeds[index], falling);
      if (falling >= peakSpeeds[index] / 2) continue;
      if (peakSpeeds[index] > this.minSpeed) this.onLanding(bodies[index], peakSpeeds[index]);
      peakSpeeds[index] = 0;
    }
  }

  reset(): void {
    this.peakSpeeds.fill(0);
  }
}
