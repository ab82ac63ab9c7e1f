import { html, nothing, type ReactiveElement } from 'lit';
import type { Toy } from '../../src/toys/toy.ts';
import type { Display } from '../base/display.ts';
import type { Launcher } from '../base/launcher.ts';
import type { BackdropController } from '../controllers/backdrop.ts';
import type { LifecycleController } from '../controllers/lifecycle.ts';
import { speakerOf } from '../controllers/sound.ts';
import type { ToyController } from '../controllers/toy.ts';
import type { UnavailableError } from '../page/unavailable.ts';
import { ClipCanvas } from './clip-canvas.ts';
import { canRecord, Encoder } from './encoder.ts';

interface Dependencies {
  readonly launcher: Pick<Launcher<Toy>, 'display' | 'failure'>;
  readonly lifecycle: Pick<LifecycleController<Toy>, 'whenLaunched'>;
  readonly toy: Pick<ToyController<Toy>, 'advance' | 'invalidate' | 'isPlaying' | 'wake'>;
  readonly backdrop: BackdropController;
  readonly explain: (error: UnavailableError) => string;
}

export const MIN_SECONDS = 1;
export const MAX_SECONDS = 30;
/** Pictures that come sooner than this after the last are passed over, which gives about 30 frames a second. */
const FRAME_MILLISECONDS = 28;
/** While nothing is drawn, the last picture is repeated this often, so that the clip keeps its length. */
const REPEAT_MILLISECONDS = 100;
/** An encoder that is stopped drops the frames that it is still working on, so a clip ends with these spare ones. */
const CLOSING_FRAMES = 5;
const CLOSING_MILLISECONDS = (CLOSING_FRAMES - 1) * FRAME_MILLISECONDS;

const refusal = (name: string, reason: string): DOMException => new DOMException(`record(): ${reason}`, name);

/** Records clips of an element, in real time. Several may run at once. */
export class Recorder {
  private clipCount = 0;

  constructor(
    private readonly host: ReactiveElement,
    private readonly deps: Dependencies,
  ) {}

  /** `started` is called when the first frame is taken, with a function that ends the clip early. */
  async record(seconds: number, started?: (stop: () => void) => void): Promise<Blob> {
    if (!canRecord()) throw refusal('NotSupportedError', 'this browser cannot record video.');
    const { host } = this;
    const ending = new AbortController();
    this.clipCount++;
    host.requestUpdate();
    try {
      await this.deps.lifecycle.whenLaunched();
      const sound = (await speakerOf(host)?.tracks(ending.signal)) ?? [];
      this.requireStage('InvalidStateError');
      const frame = host.renderRoot.querySelector('.frame') as HTMLElement;
      const { width, height } = frame.getBoundingClientRect();
      if (width < 1 || height < 1) throw refusal('InvalidStateError', 'the element is hidden, or has no size.');
      const clip = new ClipCanvas(frame);
      const filming = this.film(clip, ending.signal);
      return await Promise.race([filming, this.encode(clip, sound, seconds, ending.signal, started)]);
    } finally {
      ending.abort();
      this.clipCount--;
      host.requestUpdate();
      this.deps.toy.wake();
    }
  }

  /** Lays out, unseen, a slotted heading that the interface has no place for, so that a clip can have it. */
  unseenHeading(): unknown {
    return this.clipCount > 0
      ? html`<div class="unseen" aria-hidden="true" .inert=${true}>
          <div class="heading"><slot name="heading"></slot></div>
        </div>`
      : nothing;
  }

  /** Encodes the frames as they are painted. A slow GPU is waited for at the end, or the clip would come out short. */
  private encode(
    clip: ClipCanvas,
    sound: readonly MediaStreamTrack[],
    seconds: number,
    signal: AbortSignal,
    started?: (stop: () => void) => void,
  ): Promise<Blob> {
    const { backdrop } = this.deps;
    const encoder = new Encoder(clip.canvas, sound);
    clip.paint(backdrop.colour);
    const startedAt = performance.now();
    let timer = 0;
    let framesLeft = CLOSING_FRAMES;
    const end = (): void => {
      clip.finish();
      clip.paint(backdrop.colour);
      timer = window.setTimeout(--framesLeft > 0 ? end : (): void => encoder.stop(), FRAME_MILLISECONDS);
    };
    const endAt = (time: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(end, startedAt + time * 1000 - CLOSING_MILLISECONDS - performance.now());
    };
    signal.addEventListener('abort', (): void => {
      clearTimeout(timer);
      encoder.stop();
    });
    endAt(seconds);
    started?.(() => endAt(MIN_SECONDS));
    return encoder.video;
  }

  private requireStage(errorName: string): void {
    const { launcher, explain } = this.deps;
    if (!this.host.isConnected) throw refusal(errorName, 'the element is not on the page.');
    if (launcher.failure) throw refusal(errorName, `the element is unavailable. ${explain(launcher.failure)}`);
  }

  /** Paints a frame now, and more until the signal aborts. It rejects if the element is removed or breaks down. */
  private film(clip: ClipCanvas, signal: AbortSignal): Promise<never> {
    const { launcher, toy, backdrop } = this.deps;
    let watched: Display | null = null;
    let keptAt = -Infinity;
    let isBehind = false;
    let timer = 0;
    signal.addEventListener('abort', () => clearTimeout(timer));
    return new Promise((_, reject): void => {
      const paint = (): void => {
        clearTimeout(timer);
        timer = window.setTimeout(repeat, REPEAT_MILLISECONDS);
        clip.paint(backdrop.colour);
      };
      const onDraw = (canvas: HTMLCanvasElement): void => {
        isBehind = performance.now() - keptAt < FRAME_MILLISECONDS;
        if (isBehind) return;
        keptAt = performance.now();
        clip.keep(canvas);
        paint();
        // The browser does not slow the frames of a canvas that is out of sight to what the GPU can draw.
        if (!toy.isPlaying) clip.finish();
      };
      const repeat = (): void => {
        try {
          this.requireStage('AbortError');
          // A lost device brings a new display.
          if (launcher.display !== watched) {
            watched = launcher.display;
            watched?.watch(onDraw, signal);
            void toy.advance(0);
          } else if (isBehind) toy.invalidate();
          // Unlike animation frames, timers keep coming while the GPU is behind, and would swamp it.
          clip.finish();
          paint();
        } catch (error) {
          reject(error);
        }
      };
      repeat();
    });
  }
}
