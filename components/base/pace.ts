import type { QualityName } from '../../src/render/quality.ts';

const LADDER: readonly QualityName[] = ['high', 'medium', 'low'];
const WINDOW_SECONDS = 1;
const SLOW_FPS = 45;
/** A step down must win this much, or the screen or the processor was the limit, not the GPU. */
const WORTHWHILE_GAIN = 1.1;

/** Measures the frame rate, and picks the quality for `quality="auto"`. */
export class Pace {
  fps = 0;
  private rung = 0;
  private frames = 0;
  private seconds = 0;
  /** The rate at full quality, when it was first found slow. */
  private slowFps = 0;
  private settled = false;

  get quality(): QualityName {
    return LADDER[this.rung];
  }

  /** Call for each frame that directly follows another. */
  count(seconds: number): void {
    this.frames++;
    this.seconds += seconds;
    if (this.fps === 0 && seconds > 0) this.fps = 1 / seconds;
    if (this.seconds < WINDOW_SECONDS || this.frames < 2) return;
    this.fps = this.frames / this.seconds;
    this.frames = this.seconds = 0;
    if (this.settled || this.fps >= SLOW_FPS) return;
    if (this.rung === 0) this.slowFps = this.fps;
    if (this.rung < LADDER.length - 1) this.rung++;
    else {
      if (this.fps < this.slowFps * WORTHWHILE_GAIN) this.rung = 0;
      this.settled = true;
    }
  }
}
