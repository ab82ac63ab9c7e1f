import type { Body } from '../physics/body.ts';

const MAX_BODIES = 64;

/** Notices when bodies land. */
export class Landings {
  /** By the body's index: the fastest that it has fallen since it last landed. */
  private readonly falls = new Float64Array(MAX_BODIES);

  /** `onLanding` hears of falls that were stopped from more than the `least` speed. */
  constructor(
    private readonly least: number,
    private readonly onLanding: (body: Body, speed: number) => void,
  ) {}

  /** Call after every step. */
  watch(bodies: readonly Body[]): void {
    const { falls } = this;
    for (let index = 0; index < bodies.length; index++) {
      const falling = -bodies[index].fit.velocity[1];
      falls[index] = Math.max(falls[index], falling);
      if (falling >= falls[index] / 2) continue;
      if (falls[index] > this.least) this.onLanding(bodies[index], falls[index]);
      falls[index] = 0;
    }
  }

  reset(): void {
    this.falls.fill(0);
  }
}
