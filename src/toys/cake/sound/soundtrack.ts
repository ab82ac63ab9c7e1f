import { seededRandom } from '../../../math/random.ts';
import { mix } from '../../../math/scalar.ts';
import type { Body } from '../../../physics/body.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import { panAt } from '../../../audio/pan.ts';
import type { Drone, Effect, Speaker } from '../../../audio/sound.ts';
import { Landings } from '../../landings.ts';
import { BREATH, HISS, THUD, WUB } from './sounds.ts';

/** The landing speeds of the quietest and the loudest thud, in units per second. */
const LANDING_SPEEDS = [1.6, 6] as const;
/** A piece of this mass plays effects at their unscaled pitch. */
const REFERENCE_MASS = 5;
/** The wobble's drone is loudest at this kinetic energy, and decays by this share per step. */
const LOUDEST_ENERGY = 6;
const WUB_FADING = 0.02;
/** The drones' levels are sent once in this many steps. */
const DRONE_STEPS = 4;

/** Plays the cake's effects, and keeps its drones in step with the simulation. */
export class Soundtrack {
  private readonly random = seededRandom(1);
  private readonly sounding = new Set<Drone>();
  private wobble = 0;
  private steps = 0;
  private readonly landings = new Landings(LANDING_SPEEDS[0], (body, speed): void => {
    this.play(THUD, body.fit.centre, Math.min(1, speed / LANDING_SPEEDS[1]), (REFERENCE_MASS / body.shape.mass) ** 0.2);
  });

  constructor(
    private readonly speaker: Speaker,
    private readonly camera: OrbitCamera,
  ) {}

  /** Plays an effect panned to a world position, with a slight random detune. */
  play(effect: Effect, place: ArrayLike<number>, strength: number = 1, pitch: number = 1): void {
    this.speaker.play(effect, strength, pitch * mix(0.94, 1.06, this.random()), panAt(place, this.camera.right));
  }

  /** Call after every step. */
  update(bodies: readonly Body[], torch: { readonly isHeld: boolean }, breath: { readonly strength: number }): void {
    this.landings.watch(bodies);
    let energy = 0;
    for (let index = 0; index < bodies.length; index++) energy += bodies[index].fit.kineticEnergy;
    this.wobble = Math.max(this.wobble * (1 - WUB_FADING), Math.min(1, Math.sqrt(energy / LOUDEST_ENERGY)));
    if (this.steps++ % DRONE_STEPS !== 0) return;
    this.sustain(WUB, this.wobble > 0.06 && energy > 0 ? this.wobble : null);
    this.sustain(HISS, torch.isHeld ? 1 : null);
    this.sustain(BREATH, breath.strength > 0 ? breath.strength : null);
  }

  /** Stops every drone, and forgets any falls in progress. */
  stopDrones(): void {
    for (const drone of this.sounding) this.sustain(drone, null);
    this.wobble = 0;
    this.landings.reset();
  }

  private sustain(drone: Drone, level: number | null): void {
    if (level === null && !this.sounding.delete(drone)) return;
    if (level !== null) this.sounding.add(drone);
    this.speaker.sustain(drone, level);
  }
}
