import type { Backdrop } from '../../src/render/backdrop.ts';
import type { Screen } from '../../src/render/gpu/gpu.ts';
import type { Programs } from '../../src/render/gpu/program.ts';
import { type Feature, USUAL_FEATURES } from '../../src/render/pipeline-set.ts';
import { pixelRatioFor, type Quality } from '../../src/render/quality.ts';
import { Renderer } from '../../src/render/renderer.ts';
import type { Scene } from '../../src/render/scene.ts';
import type { Connection } from '../page/device.ts';
import { UnavailableError } from '../page/unavailable.ts';
import type { JellyRenderer } from './events.ts';

export interface DisplayListener {
  /** More of the picture has been compiled, so the picture should be drawn again. */
  improved(): void;
  /** The display has turned out to be unable to draw. */
  failed(error: unknown): void;
}

/** The other pipelines wait this long after the first picture, so that they do not hold it up. */
const COMPLETE_AFTER_MILLISECONDS = 100;
/** A GPU error within this many draws of a new pipeline means that the pipeline draws nothing. */
const TRIAL_DRAWS = 30;

/** A renderer and its canvas, sized to the stage. It lasts as long as one GPU connection. */
export class Display {
  readonly kind: JellyRenderer;
  readonly lost: AbortSignal;
  readonly compilesInBackground: boolean;
  /** Holds the canvas. WebGL2 swaps one canvas for another as elements take turns. */
  readonly element = Object.assign(document.createElement('div'), { className: 'picture' });
  private readonly renderer: Renderer;
  private readonly closing = new AbortController();
  private readonly watchers = new Set<(canvas: HTMLCanvasElement) => void>();
  private width = 0;
  private height = 0;
  private quality: Quality | null = null;
  private backdrop: Backdrop | null = null;
  private isCompleting = false;
  private draws = 0;

  constructor(
    connection: Connection,
    programs: Programs,
    private readonly listener: DisplayListener,
  ) {
    const { gpu } = connection;
    this.kind = gpu.kind;
    this.lost = connection.lost;
    this.compilesInBackground = gpu.compilesInBackground;
    this.renderer = new Renderer(gpu, this.createScreen(connection), programs);
    connection.onError((message): void => {
      if (this.draws > 0 && this.draws <= TRIAL_DRAWS) this.fail(new UnavailableError('shader', message));
    }, this.closing.signal);
  }

  get canvas(): HTMLCanvasElement {
    return this.element.firstChild as HTMLCanvasElement;
  }

  /** Gets ready to draw an anatomy, with those features. */
  compile(anatomy: string, features: readonly Feature[] = USUAL_FEATURES): Promise<void> {
    return this.renderer.compile(anatomy, features);
  }

  /** Draws what it can of the scene, and has the rest compiled. */
  draw(scene: Scene, quality: Quality, backdrop: Backdrop): void {
    const { width: cssWidth, height: cssHeight } = scene.camera.viewport;
    const ratio = pixelRatioFor(quality, cssWidth, cssHeight, devicePixelRatio);
    const width = Math.max(1, Math.round(cssWidth * ratio));
    const height = Math.max(1, Math.round(cssHeight * ratio));
    if (width !== this.width || height !== this.height || quality !== this.quality)
      this.renderer.resize(width, height, quality);
    if (backdrop !== this.backdrop) this.renderer.setBackdrop(backdrop);
    this.width = width;
    this.height = height;
    this.quality = quality;
    this.backdrop = backdrop;
    this.draws++;
    if (!this.renderer.draw(scene) && !this.isCompleting) void this.complete(scene);
    if (this.isWatched) for (const watcher of this.watchers) watcher(this.canvas);
  }

  /** Calls back after each draw, while the canvas can still be read, until the signal aborts. */
  watch(watcher: (canvas: HTMLCanvasElement) => void, signal: AbortSignal): void {
    this.watchers.add(watcher);
    signal.addEventListener('abort', () => this.watchers.delete(watcher));
  }

  /** Whether its pictures are wanted even while it is out of sight. */
  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  /** Whether the preview is fading out, which takes more pictures. */
  get isFading(): boolean {
    return this.renderer.isFading;
  }

  endFade(): void {
    this.renderer.endFade();
  }

  /** Frees the render targets until the next draw. */
  rest(): void {
    if (this.quality) this.renderer.releaseTargets();
    this.quality = null;
  }

  fail(error: unknown): void {
    if (!this.closing.signal.aborted) this.listener.failed(error);
  }

  close(): void {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    this.renderer.destroy();
  }

  private createScreen({ gpu }: Connection): Screen {
    const canvas = this.element.appendChild(document.createElement('canvas'));
    try {
      return gpu.createScreen(canvas, (shown): void => this.element.replaceChildren(shown));
    } catch (error) {
      throw new UnavailableError('no-device', (error as Error).message);
    }
  }

  private async complete(scene: Scene): Promise<void> {
    const { signal } = this.closing;
    this.isCompleting = true;
    try {
      await new Promise((resolve) => setTimeout(resolve, COMPLETE_AFTER_MILLISECONDS));
      if (signal.aborted) return;
      await this.renderer.compileFor(scene);
      this.isCompleting = false;
      this.draws = 0;
      if (!signal.aborted) this.listener.improved();
    } catch (error) {
      this.fail(error);
    }
  }
}
