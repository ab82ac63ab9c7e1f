import { STEP_SECONDS } from '../../src/physics/material.ts';
import type { Backdrop } from '../../src/render/backdrop.ts';
import { QUALITIES, type Quality, type QualityName } from '../../src/render/quality.ts';
import type { Toy } from '../../src/toys/toy.ts';
import type { FrameClient } from '../page/frame-loop.ts';
import { IdleWorker } from '../page/idle-worker.ts';
import { page } from '../page/page.ts';
import { Clock, MAX_SECONDS_PER_FRAME } from './clock.ts';
import type { Stage } from './launcher.ts';
import { QualityGovernor } from './quality-governor.ts';

export interface PlayerHost {
  readonly paused: boolean;
  readonly slowMotion: boolean;
  readonly clock: 'auto' | 'manual';
  readonly quality: 'auto' | QualityName;
}

export interface PlayerContext {
  stage(): Stage<Toy> | null;
  isVisible(): boolean;
  backdrop(): Backdrop;
  /** This is called after every frame, so it must not allocate. */
  drawn(): void;
  /** This is called when the toy or its drawing has thrown. */
  failed(error: unknown): void;
  /** Tells whether playback must keep to real time and to one quality, even on a slow machine. */
  keepsRealTime?(): boolean;
}

const SLOW_MOTION = 0.25;
/** While it keeps to real time, one frame may make up this much simulated time. */
const MAX_CATCH_UP_SECONDS = 0.5;
/** Lost time is made up only while the steps take less than this share of the frame. */
const CATCH_UP_SHARE = 0.5;
/** The camera and a hovering tool never jump by more than this much time. */
const MAX_EASE_SECONDS = 0.1;
/** A picture that `auto` drew at a lowered quality is drawn again, sharp, once it has stood for this long. */
const SHARPEN_MILLISECONDS = 200;

/** A timer that is set for more than 24 days fires at once. */
const MAX_ALARM_SECONDS = 86_400;

/** Runs a toy's time and draws it. It asks for frames only while something visible changes. */
export class Player implements FrameClient {
  readonly governor = new QualityGovernor();
  readonly time = new Clock();
  private readonly idleWorker = new IdleWorker(
    () => this.work(),
    () => this.context.stage()?.toy.isWorkUrgent ?? false,
  );
  private isStale = false;
  private drewLastFrame = false;
  /** Whether the last picture was drawn at a lowered quality. */
  private isSoft = false;
  private sharpenTimer = 0;
  /** When the toy last came to rest, if its time has been running since. */
  private restedAt: number | null = null;
  private alarmTimer = 0;
  /** What a step cost, on average, in the last frame that took any. */
  private stepMilliseconds = 0;
  private readonly stillWaiters: (() => void)[] = [];

  constructor(
    private readonly host: PlayerHost,
    private readonly context: PlayerContext,
  ) {}

  /** Asks for frames, since something may have started to move. Out of sight, it frees the render targets instead. */
  wake(): void {
    const stage = this.context.stage();
    if (stage && (this.context.isVisible() || stage.display.isWatched)) return page().loop.request(this);
    page().loop.cancel(this);
    clearTimeout(this.sharpenTimer);
    clearTimeout(this.alarmTimer);
    stage?.display.rest();
    this.drewLastFrame = false;
  }

  /** Asks for a frame to be drawn even if nothing moves. */
  invalidate(): void {
    this.isStale = true;
    this.wake();
  }

  /** Resolves after the next frame in which nothing moves. */
  whenStill(): Promise<void> {
    this.wake();
    return new Promise((resolve) => this.stillWaiters.push(resolve));
  }

  tick(seconds: number): boolean {
    try {
      return this.play(seconds);
    } catch (error) {
      return this.fail(error);
    }
  }

  work(): boolean {
    try {
      return this.context.stage()?.toy.work() ?? false;
    } catch (error) {
      return this.fail(error);
    }
  }

  /** Runs simulated time. Background work is finished on the spot, so the machine's speed changes nothing. */
  advance(toy: Toy, seconds: number): void {
    try {
      for (let steps = this.time.stepsForAdvance(seconds, toy.stepSeconds); steps > 0; steps--) {
        while (toy.work());
        toy.step();
        toy.ease(toy.stepSeconds);
      }
    } catch (error) {
      this.fail(error);
    }
    this.drawStill();
  }

  /** Draws a picture outside the frame loop. It may be kept, so `auto` does not lower its quality. */
  drawStill(): void {
    try {
      this.context.stage()?.display.endFade();
      this.draw(this.bestQuality);
    } catch (error) {
      this.fail(error);
    }
    this.wake();
  }

  private play(seconds: number): boolean {
    const { host } = this;
    const toy = this.context.stage()?.toy;
    if (!toy) return false;
    const isAuto = host.clock === 'auto';
    if (this.restedAt !== null) toy.wait((performance.now() - this.restedAt) / 1000);
    const isTimeRunning = isAuto && !host.paused;
    const isRunning = isTimeRunning && (toy.simulating || toy.dueIn <= 0);
    const wasEasing = toy.easing;
    // Coming out of a rest, the time since the page's last frame is not this toy's to make up.
    const elapsed = this.drewLastFrame ? seconds : Math.min(seconds, STEP_SECONDS);
    const isRealTime = this.context.keepsRealTime?.() ?? false;
    if (isRunning) this.simulate(toy, elapsed, isRealTime);
    if (isAuto) toy.ease(Math.min(elapsed, MAX_EASE_SECONDS));
    const isMoving = isRunning || (isAuto && (wasEasing || toy.easing));
    if (isMoving && this.drewLastFrame) this.governor.count(seconds, host.quality === 'auto' && !isRealTime);
    if (isMoving && this.governor.isProbing) this.isStale = true;
    else if (isMoving || this.isStale) this.draw(this.quality);
    if (!isMoving || !this.drewLastFrame) this.planSharpening(!isMoving);
    this.restedAt = isTimeRunning && !isRunning ? performance.now() : null;
    if (!isMoving) this.setAlarm(isTimeRunning ? toy.dueIn : Infinity);
    if (!isMoving) while (this.stillWaiters.length > 0) this.stillWaiters.pop()?.();
    this.drewLastFrame = isMoving;
    return isMoving || this.isStale;
  }

  /**
   * Runs a frame's steps. On a slow CPU, making up lost time would slow the next frame further, so the jelly moves a
   * little slower instead, and stays smooth.
   */
  private simulate(toy: Toy, elapsed: number, isRealTime: boolean): void {
    const simulated = this.host.slowMotion ? elapsed * SLOW_MOTION : elapsed;
    const most = isRealTime ? MAX_CATCH_UP_SECONDS : MAX_SECONDS_PER_FRAME;
    const due = this.time.stepsForFrame(simulated, toy.stepSeconds, most);
    const certain = isRealTime ? due : Math.round(STEP_SECONDS / toy.stepSeconds);
    const start = performance.now();
    // Only some steps look for contacts, so this frame's first may be much cheaper than its next.
    const earlier = this.stepMilliseconds;
    for (let steps = 1; steps <= due; steps++) {
      if (steps > certain && steps * Math.max(earlier, this.stepMilliseconds) > elapsed * 1000 * CATCH_UP_SHARE) {
        this.time.between = 1;
        break;
      }
      toy.step();
      this.stepMilliseconds = (performance.now() - start) / steps;
    }
    this.idleWorker.wake();
  }

  private draw(quality: Quality): void {
    const { context } = this;
    const stage = context.stage();
    if (!stage) return;
    this.isSoft = quality !== this.bestQuality;
    stage.display.draw(stage.toy.describe(this.time.between), quality, context.backdrop());
    this.isStale = stage.display.isFading;
    context.drawn();
  }

  /** Asks for no frames until the toy is due to move by itself. */
  private setAlarm(seconds: number): void {
    clearTimeout(this.alarmTimer);
    if (seconds < Infinity)
      this.alarmTimer = window.setTimeout(() => this.wake(), Math.min(seconds, MAX_ALARM_SECONDS) * 1000);
  }

  private planSharpening(isAtRest: boolean): void {
    clearTimeout(this.sharpenTimer);
    if (isAtRest && this.isSoft) this.sharpenTimer = window.setTimeout(() => this.drawStill(), SHARPEN_MILLISECONDS);
  }

  private fail(error: unknown): false {
    reportError(error);
    this.context.failed(error);
    return false;
  }

  private get bestQuality(): Quality {
    const { quality } = this.host;
    if (quality !== 'auto') return QUALITIES[quality];
    return this.context.keepsRealTime?.() ? QUALITIES.medium : QUALITIES.high;
  }

  /** The quality of a moving picture. */
  private get quality(): Quality {
    return this.host.quality === 'auto' && !this.context.keepsRealTime?.() ? this.governor.quality : this.bestQuality;
  }
}
