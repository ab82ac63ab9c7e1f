import { seededRandom } from '../../math/random.ts';
import { clamp, mix } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';
import { CUT_TIMES } from '../../cutting/knife-path.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import { PLOP, SQUELCH } from '../../audio/jelly-sounds.ts';
import { panAt } from '../../audio/pan.ts';
import type { Effect, Speaker } from '../../audio/sound.ts';
import type { Cut } from '../knife/cut.ts';
import type { Swap } from '../knife/division.ts';
import { Landings } from '../landings.ts';
import { CHOP, DENT, WET_SLICE } from './sounds.ts';

/** The landing speeds of the quietest and the loudest plop, in units per second. */
const LANDING_SPEEDS = [1.1, 5] as const;
/** A body that slows further than this from the floor and from any other has been caught, and has not landed. */
const LANDING_GAP = 0.08;
/** A piece of this mass plays effects at their unscaled pitch. The range keeps a melon audible on a phone. */
const PITCH = { mass: 1.5, lowest: 0.7, highest: 1.9 } as const;
/** The knife slows toward the board, and seems to touch it this long before its path ends. */
const CHOP_LEAD = 0.04;

const isNear = ({ box: a }: Body, { box: b }: Body): boolean =>
  a.min.every((least, axis) => least < b.max[axis] + LANDING_GAP && b.min[axis] < a.max[axis] + LANDING_GAP);

/** Plays the study's sounds. Each is panned to its piece, and a smaller piece sounds higher. */
export class Soundtrack {
  private readonly random = seededRandom(1);
  private readonly landings = new Landings(LANDING_SPEEDS[0], (body, speed): void => {
    if (body.box.min[1] < LANDING_GAP || this.bodies.some((other) => other !== body && isNear(body, other)))
      this.play(PLOP, body, Math.min(1, speed / LANDING_SPEEDS[1]));
  });

  constructor(
    private readonly speaker: Speaker,
    private readonly camera: OrbitCamera,
    private readonly bodies: readonly Body[],
  ) {}

  squelch(body: Body, strength: number): void {
    this.play(SQUELCH, body, Math.min(1, strength));
  }

  /** Call after each step of a cut, with the swaps that the step made. */
  followCut(cut: Cut, swaps: readonly Swap[] | null): void {
    if (cut.hasJustPassed(CUT_TIMES.align)) this.play(DENT, cut.blade.contacts[0].body, 0.7);
    if (swaps) {
      this.play(WET_SLICE, swaps[0].parent.body, 1);
      this.reset();
    }
    if (cut.hasJustPassed(CUT_TIMES.sink - CHOP_LEAD)) this.play(CHOP, cut.swaps[0].children[0].body, 0.9, 1);
  }

  /** Call after each step in which a landing should be heard. */
  watchLandings(): void {
    this.landings.watch(this.bodies);
  }

  /** Forgets any falls in progress. */
  reset(): void {
    this.landings.reset();
  }

  private play(
    effect: Effect,
    { shape, fit }: Body,
    strength: number,
    pitch: number = clamp((PITCH.mass / shape.mass) ** 0.2, PITCH.lowest, PITCH.highest),
  ): void {
    this.speaker.play(effect, strength, pitch * mix(0.95, 1.05, this.random()), panAt(fit.centre, this.camera.right));
  }
}
