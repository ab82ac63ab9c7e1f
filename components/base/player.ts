import type { Triple } from '../../src/math/space.ts';
import { STEP_SECONDS } from '../../src/physics/material.ts';
import { QUALITIES, type QualityName } from '../../src/render/quality.ts';
import type { Toy } from '../../src/toys/toy.ts';
import type { FrameClient } from '../page/frame-loop.ts';
import { page } from '../page/page.ts';
import { Clock, MAX_SECONDS_PER_FRAME } from './clock.ts';
import type { Stage } from './launcher.ts';
import { QualityGovernor } from './quality-governor.ts';

export interface PlayerHost {
  readonly paused: boolean;
  readonly slowMotion: boolean;
  readonly clock: 'auto' | 'manual';
  readonly quality: 'auto' | QualityName;
  /** A demo keeps to real time and to one quality, even on a slow machine. */
  readonly demo?: boolean;
}

export interface Surroundings {
  stage(): Stage<Toy> | null;
  isVisible(): boolean;
  backdrop(): Triple;
  drawn(): void;
}

const SLOW_MOTION = 0.25;
const DEMO_SECONDS_PER_FRAME = 0.5;
/** The camera and the hovering knife never jump by more than this much time. */
const MAX_EASE_SECONDS = 0.1;

/** Runs a toy's time and draws it. It asks for frames only while something visible changes. */
export class Player implements FrameClient {
  readonly governor = new QualityGovernor();
  readonly time = new Clock();
  private isStale = false;
  private drewLastFrame = false;

  constructor(
    private readonly host: PlayerHost,
    private readonly surroundings: Surroundings,
  ) {}

  /** Something may have started to move. */
  wake(): void {
    const stage = this.surroundings.stage();
    if (stage && this.surroundings.isVisible()) return page().loop.request(this);
    page().loop.cancel(this);
    stage?.display.rest();
    this.drewLastFrame = false;
  }

  /** The picture is out of date. */
  invalidate(): void {
    this.isStale = true;
    this.wake();
  }

  tick(seconds: number): boolean {
    const { host } = this;
    const toy = this.surroundings.stage()?.toy;
    if (!toy) return false;
    const isAuto = host.clock === 'auto';
    const isRunning = isAuto && !host.paused && toy.simulating;
    const wasEasing = toy.easing;
    // Coming out of a rest, the time since the page's last frame is not this toy's to make up.
    const elapsed = this.drewLastFrame ? seconds : Math.min(seconds, STEP_SECONDS);
    const most = host.demo ? DEMO_SECONDS_PER_FRAME : MAX_SECONDS_PER_FRAME;
    if (isRunning)
      for (
        let steps = this.time.stepsForFrame(host.slowMotion ? elapsed * SLOW_MOTION : elapsed, toy.stepSeconds, most);
        steps > 0;
        steps--
      )
        toy.step();
    if (isAuto) toy.ease(Math.min(elapsed, MAX_EASE_SECONDS));
    const isMoving = isRunning || (isAuto && (wasEasing || toy.easing));
    if (isMoving && this.drewLastFrame) this.governor.count(seconds, host.quality === 'auto' && !host.demo);
    if (isMoving && this.governor.isProbing) this.isStale = true;
    else if (isMoving || this.isStale) this.draw();
    this.drewLastFrame = isMoving;
    return isMoving;
  }

  work(): boolean {
    return this.surroundings.stage()?.toy.work() ?? false;
  }

  /** Background work is finished on the spot, so that the result does not depend on the machine's speed. */
  advance(toy: Toy, seconds: number): void {
    for (let steps = this.time.stepsForAdvance(seconds, toy.stepSeconds); steps > 0; steps--) {
      while (toy.work());
      toy.step();
      toy.ease(toy.stepSeconds);
    }
    this.draw();
    this.wake();
  }

  draw(): void {
    const {
      host: { quality, demo },
      surroundings,
    } = this;
    const stage = surroundings.stage();
    if (!stage) return;
    this.isStale = false;
    stage.display.draw(
      stage.toy.describe(this.time.between),
      quality !== 'auto' ? QUALITIES[quality] : demo ? QUALITIES.medium : this.governor.quality,
      surroundings.backdrop(),
    );
    surroundings.drawn();
  }
}
