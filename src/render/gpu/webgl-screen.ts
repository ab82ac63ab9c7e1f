import type { Draw, Gpu, Screen } from './gpu.ts';

/** The page's one WebGL2 context, and who is using its canvas. Other copies of the script share this record. */
export interface SharedContext {
  readonly gl: WebGL2RenderingContext;
  /** The screen that is showing the context's own canvas. */
  owner: Pick<Screen, 'keep'> | null;
  lastDrawn: object | null;
}

/** What a screen needs from its `WebGl`. */
export interface ScreenPasses extends Pick<Gpu, 'draw' | 'submit'> {
  readonly lastDraw: Draw | null;
  /** Opens a pass on a framebuffer, where null is the context's canvas. `ending` runs when the pass ends. */
  begin(framebuffer: null, width: number, height: number, ending: () => void): void;
}

/** A screen takes the context's canvas after it has drawn this many pictures with no other screen in between. */
const SOLO_DRAWS = 8;

/**
 * One element's picture. A browser allows only about 16 contexts, so all screens draw in one, and copy the result to a
 * 2D canvas of their own. That copy is slow in Safari, so a screen that draws alone shows the context's canvas itself.
 */
export class WebGlScreen implements Screen {
  private readonly source: HTMLCanvasElement;
  private width = 1;
  private height = 1;
  private isResized = false;
  private isTransparent = false;
  private soloDraws = 0;
  /** The one draw that makes the picture. A WebGL canvas cannot be read later, so it is drawn again to be copied. */
  private draw: Draw | null = null;

  constructor(
    private readonly context: SharedContext,
    private readonly passes: ScreenPasses,
    private readonly canvas: HTMLCanvasElement,
    private readonly show: (canvas: HTMLCanvasElement) => void,
  ) {
    this.source = context.gl.canvas as HTMLCanvasElement;
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.isResized = true;
  }

  setTransparent(isTransparent: boolean): void {
    this.isTransparent = isTransparent;
  }

  begin(): void {
    const { context, source, width, height } = this;
    this.passes.submit();
    this.soloDraws = context.lastDrawn === this ? this.soloDraws + 1 : 0;
    if (context.owner !== this) {
      context.owner?.keep();
      if (context.lastDrawn === null || this.soloDraws >= SOLO_DRAWS) this.takeCanvas();
    }
    context.lastDrawn = this;
    // While screens take turns, the context's canvas grows to the largest of them.
    const mustFit = context.owner === this || this.isResized;
    if (source.width < width || (mustFit && source.width > width)) source.width = width;
    if (source.height < height || (mustFit && source.height > height)) source.height = height;
    this.isResized = false;
    this.passes.begin(null, width, height, this.present);
  }

  keep(): void {
    const { context, passes, draw } = this;
    if (context.owner !== this) return;
    context.owner = null;
    this.soloDraws = 0;
    if (draw) {
      passes.begin(null, this.width, this.height, this.present);
      passes.draw(draw);
      passes.submit();
    }
    this.show(this.canvas);
  }

  destroy(): void {
    const { context, source } = this;
    if (context.lastDrawn === this) context.lastDrawn = null;
    if (context.owner === this) {
      context.owner = null;
      this.show(this.canvas);
    }
    if (!context.owner) source.width = source.height = 1;
  }

  private takeCanvas(): void {
    this.context.owner = this;
    this.show(this.source);
    this.canvas.width = this.canvas.height = 1;
  }

  private readonly present = (): void => {
    const { canvas, source, width, height } = this;
    this.draw = this.passes.lastDraw;
    if (this.context.owner === this) return;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const copy = canvas.getContext('2d');
    if (this.isTransparent) copy?.clearRect(0, 0, width, height);
    // WebGL counts rows from the bottom.
    copy?.drawImage(source, 0, height - source.height);
  };
}
