import type { Triple } from '../../src/math/space.ts';
import { ShaderError } from '../../src/render/gpu/gpu.ts';
import type { Programs } from '../../src/render/gpu/program.ts';
import { pixelRatioFor, type Quality } from '../../src/render/quality.ts';
import { Renderer } from '../../src/render/renderer.ts';
import type { Scene } from '../../src/render/scene.ts';
import type { Connection } from '../page/device.ts';
import { UnavailableError } from '../page/unavailable.ts';
import type { JellyRenderer } from './events.ts';

const unavailable = (error: unknown): UnavailableError =>
  new UnavailableError(error instanceof ShaderError ? 'shader' : 'no-device', (error as Error).message);

/** A renderer and its canvas, sized to the stage. It lasts as long as one GPU connection. */
export class Display {
  readonly kind: JellyRenderer;
  readonly lost: AbortSignal;
  readonly compilesInBackground: boolean;
  private width = 0;
  private height = 0;
  private quality: Quality | null = null;
  private backdrop: Triple | null = null;

  private constructor(
    private readonly renderer: Renderer,
    readonly canvas: HTMLCanvasElement,
    { gpu, lost }: Connection,
  ) {
    this.kind = gpu.kind;
    this.lost = lost;
    this.compilesInBackground = gpu.compilesInBackground;
  }

  static async open(connection: Connection, programs: Programs, anatomy: string): Promise<Display> {
    const canvas = document.createElement('canvas');
    try {
      const renderer = await Renderer.create(connection.gpu, connection.gpu.createScreen(canvas), programs, anatomy);
      return new Display(renderer, canvas, connection);
    } catch (error) {
      throw unavailable(error);
    }
  }

  /** Gets ready to draw another anatomy. */
  async compile(anatomy: string): Promise<this> {
    try {
      await this.renderer.compile(anatomy);
      return this;
    } catch (error) {
      throw unavailable(error);
    }
  }

  draw(scene: Scene, quality: Quality, backdrop: Triple): void {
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
    this.renderer.draw(scene);
  }

  /** Frees the render targets until the next draw. */
  rest(): void {
    if (this.quality) this.renderer.releaseTargets();
    this.quality = null;
  }

  close(): void {
    this.renderer.destroy();
  }
}
