import { QUALITY_LADDER, type Quality } from '../../src/render/quality.ts';

/** The frame rate is judged over a window of at least this long, and at least this many frames. */
const WINDOW_SECONDS = 0.5;
const WINDOW_FRAMES = 4;
/** A frame is slow above the first of these lengths, and smooth below the second. */
const SLOW_SECONDS = 1 / 45;
const SMOOTH_SECONDS = 1 / 57;
/** Drawing is the cause of slow frames only if they take this many times as long as frames with no drawing. */
const DRAWING_COST_RATIO = 1.25;
/** A probe skips drawing for up to this many frames, which is enough for the GPU to finish its queue. */
const PROBE_FRAMES = 4;
/**
 * How long frames must be smooth before a step up. A step that does not hold makes the next wait this many times as
 * long.
 */
const FIRST_STEP_UP_SECONDS = 4;
const BACK_OFF = 4;

/**
 * Measures the frame rate, and picks the quality for `quality="auto"`. Before it lowers anything it times a few frames
 * with no drawing, since a power-saving screen or a busy page is just as slow at any quality.
 */
export class QualityGovernor {
  fps = 0;
  /** The index in `QUALITY_LADDER`, where 0 is the best. */
  private level = 0;
  /** A window's frames are counted as well as averaged, so that one hitch decides nothing. */
  private frames = 0;
  private slowFrames = 0;
  private smoothFrames = 0;
  private seconds = 0;
  /** The length of a frame with no drawing. */
  private idleSeconds = 0;
  private probeFramesLeft = 0;
  private smoothFor = 0;
  private stepUpSeconds = FIRST_STEP_UP_SECONDS;
  private sinceStepUp = Infinity;

  get quality(): Quality {
    return QUALITY_LADDER[this.level];
  }

  /** Whether this frame should go undrawn. */
  get isProbing(): boolean {
    return this.probeFramesLeft > 0;
  }

  /** Records the length of a frame that directly followed another. The quality only changes if `mayScale` is true. */
  count(seconds: number, mayScale: boolean): void {
    if (this.isProbing) return this.probe(seconds);
    this.frames++;
    this.seconds += seconds;
    if (this.isSlow(seconds)) this.slowFrames++;
    if (seconds < Math.max(SMOOTH_SECONDS, this.idleSeconds * 1.05)) this.smoothFrames++;
    if (this.fps === 0 && seconds > 0) this.fps = 1 / seconds;
    if (this.seconds < WINDOW_SECONDS || this.frames < WINDOW_FRAMES) return;
    this.fps = this.frames / this.seconds;
    if (mayScale) this.judge();
    this.frames = this.slowFrames = this.smoothFrames = this.seconds = 0;
  }

  private isSlow(seconds: number): boolean {
    return seconds > Math.max(SLOW_SECONDS, this.idleSeconds * DRAWING_COST_RATIO);
  }

  private judge(): void {
    const { frames, seconds } = this;
    this.sinceStepUp += seconds;
    this.idleSeconds = Math.min(this.idleSeconds, seconds / frames);
    this.smoothFor = this.smoothFrames > frames * 0.8 ? this.smoothFor + seconds : 0;
    if (this.slowFrames > frames * 0.3 && this.isSlow(seconds / frames) && this.level < QUALITY_LADDER.length - 1) {
      this.idleSeconds = Infinity;
      this.probeFramesLeft = PROBE_FRAMES;
    } else if (this.level > 0 && this.smoothFor > this.stepUpSeconds) {
      this.level--;
      this.smoothFor = this.sinceStepUp = 0;
    }
  }

  private probe(seconds: number): void {
    this.idleSeconds = Math.min(this.idleSeconds, seconds);
    this.probeFramesLeft--;
    if (!this.isSlow(1 / this.fps)) return;
    if (this.sinceStepUp < FIRST_STEP_UP_SECONDS) this.stepUpSeconds *= BACK_OFF;
    this.sinceStepUp = Infinity;
    this.probeFramesLeft = 0;
    this.level++;
  }
}
