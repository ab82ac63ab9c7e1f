import { seededRandom } from '../../math/random.ts';
import { mix } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';
import { STEP_SECONDS } from '../../physics/material.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import { PLOP, SQUELCH } from '../../audio/jelly-sounds.ts';
import { panAt } from '../../audio/pan.ts';
import type { Effect, Speaker } from '../../audio/sound.ts';
import { Landings } from '../landings.ts';
import { type Machine, MAX_PRESSURE } from './machine.ts';
import { BURST, CLUNK, CREAK, MOTOR } from './sounds.ts';

/** While the platen squeezes: each sound's mean rate per second, and the share of full pressure that it starts at. */
const SQUELCHES = { rate: 2.4, from: 0.005 } as const;
const CREAKS = { rate: 1.5, from: 0.4 } as const;
/** The landing speeds of the quietest and the loudest plop, in units per second. */
const LANDING_SPEEDS = [1.2, 7] as const;
/** A piece of this volume plays effects at their unscaled pitch. */
const REFERENCE_VOLUME = 0.25;

/** Plays the press's sounds, from the state of the machine and the jelly after each step. */
export class Soundtrack {
  private readonly random = seededRandom(1);
  private wasPumping = false;
  private readonly landings = new Landings(LANDING_SPEEDS[0], (body, speed): void => {
    this.playFrom(
      body,
      PLOP,
      Math.min(1, speed / LANDING_SPEEDS[1]) * Math.min(1, 0.45 + body.shape.mass / REFERENCE_VOLUME),
    );
  });

  constructor(
    private readonly speaker: Speaker,
    private readonly camera: OrbitCamera,
  ) {}

  update({ valve, pressure, speed }: Machine, bodies: readonly Body[]): void {
    const { speaker, random } = this;
    const strain = pressure / MAX_PRESSURE,
      isPumping = valve === 'down' || valve === 'up';
    if (isPumping || this.wasPumping) speaker.sustain(MOTOR, isPumping ? strain : null);
    if (this.wasPumping && valve === 'shut') speaker.play(CLUNK, mix(0.6, 1, strain), 1, 0);
    this.wasPumping = isPumping;
    if (valve === 'down' && speed < -0.01 && strain > SQUELCHES.from && random() < SQUELCHES.rate * STEP_SECONDS)
      speaker.play(SQUELCH, mix(0.35, 0.9, strain), mix(0.7, 1.2, random()) + strain / 3, 0);
    if (valve === 'down' && strain > CREAKS.from && random() < CREAKS.rate * STEP_SECONDS)
      speaker.play(CREAK, strain, mix(0.8, 1.4, random()), 0);
    this.landings.watch(bodies);
  }

  grab(body: Body): void {
    this.playFrom(body, SQUELCH, 0.45);
  }

  burst(): void {
    this.speaker.play(BURST, 1, mix(0.92, 1.08, this.random()), 0);
  }

  reset(): void {
    this.speaker.sustain(MOTOR, null);
    this.wasPumping = false;
    this.landings.reset();
  }

  /** Plays an effect panned to a body's position. A smaller body sounds higher. */
  private playFrom({ shape, fit: { centre } }: Body, effect: Effect, strength: number): void {
    const pitch = (REFERENCE_VOLUME / shape.mass) ** 0.22 * mix(0.9, 1.1, this.random());
    this.speaker.play(effect, strength, pitch, panAt(centre, this.camera.right));
  }
}
