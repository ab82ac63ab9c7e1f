import type { Rect, Triple } from '../../src/math/space.ts';
import { readableContext } from '../base/canvas-2d.ts';
import { paintWords } from './words.ts';

/** A clip has at most the pixels of 720p, which every phone can encode while it plays. */
const MAX_SIDE = 1280;
const MAX_AREA = 1280 * 720;
/** The room that is kept round the jelly's part of the stage and the heading, in CSS pixels. */
const MARGIN = 32;
const WORDS = '.heading, [part~="wish"].shown';

/** H.264 stores colour for blocks of 2 × 2 pixels. */
const even = (length: number): number => Math.max(2, 2 * Math.floor(length / 2));

const opaqueContext = (): CanvasRenderingContext2D =>
  document.createElement('canvas').getContext('2d', { alpha: false }) as CanvasRenderingContext2D;

/** Composes the frames of a clip: the backdrop, the stage's last picture and the words. Its size never changes. */
export class ClipCanvas {
  private readonly context = opaqueContext();
  /** A GPU canvas can only be read in the task that drew it, so its picture is kept here. */
  private readonly picture = document.createElement('canvas');
  /** The part of the frame that the clip shows, in CSS pixels. */
  private crop: Rect;
  private frameSize: string;

  constructor(private readonly frame: HTMLElement) {
    this.frameSize = `${frame.offsetWidth} ${frame.offsetHeight}`;
    const { width, height } = (this.crop = this.findCrop());
    const ratio = Math.min(
      Math.max(1, devicePixelRatio),
      MAX_SIDE / Math.max(width, height),
      Math.sqrt(MAX_AREA / width / height),
    );
    this.canvas.width = even(width * ratio);
    this.canvas.height = even(height * ratio);
  }

  get canvas(): HTMLCanvasElement {
    return this.context.canvas;
  }

  keep(source: HTMLCanvasElement): void {
    const { picture } = this;
    const { width, height } = source;
    if (picture.width !== width || picture.height !== height) Object.assign(picture, { width, height });
    const copy = picture.getContext('2d') as CanvasRenderingContext2D;
    copy.globalCompositeOperation = 'copy';
    copy.drawImage(source, 0, 0);
    this.fadeEdges(copy);
  }

  /** Blocks until the GPU has finished every frame so far, by reading a pixel back. */
  finish(): void {
    const reader = readableContext(1, 1);
    reader.drawImage(this.canvas, 0, 0);
    reader.getImageData(0, 0, 1, 1);
  }

  /** Video has no alpha, so `page` is the colour to put under a transparent backdrop. */
  paint(page: Triple): void {
    const { context, canvas, frame } = this;
    context.resetTransform();
    // A frame is captured only after something is drawn, so a hidden element's last one is drawn over itself.
    if (frame.offsetWidth === 0 || frame.offsetHeight === 0) return context.drawImage(canvas, 0, 0);
    const frameSize = `${frame.offsetWidth} ${frame.offsetHeight}`;
    if (frameSize !== this.frameSize) this.crop = this.findCrop();
    this.frameSize = frameSize;
    for (const colour of [`rgb(${page.join()})`, getComputedStyle(frame).backgroundColor]) {
      context.fillStyle = colour;
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    const { crop, zoom } = this;
    const origin = frame.getBoundingClientRect();
    // The two spare pixels cover what `even` took away.
    const scale = Math.min((canvas.width + 2) / crop.width, (canvas.height + 2) / crop.height) / zoom;
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    context.translate(-origin.x - (crop.x + crop.width / 2) * zoom, -origin.y - (crop.y + crop.height / 2) * zoom);
    const stage = this.boxOf('.stage');
    context.drawImage(this.picture, stage.x, stage.y, stage.width, stage.height);
    for (const words of frame.querySelectorAll(WORDS)) paintWords(context, words, zoom);
  }

  /** How much the page's transforms enlarge the element. */
  private get zoom(): number {
    return this.frame.getBoundingClientRect().width / this.frame.offsetWidth;
  }

  private boxOf(selector: string): DOMRect {
    return (this.frame.querySelector(selector) as Element).getBoundingClientRect();
  }

  /** Fades the picture where it stops short of the frame's top or bottom, as the press's does. */
  private fadeEdges(copy: CanvasRenderingContext2D): void {
    const { width, height } = copy.canvas;
    const frame = this.frame.getBoundingClientRect();
    const stage = this.boxOf('.stage');
    if (stage.height === 0) return;
    const wash = getComputedStyle(this.frame, '::before');
    const top = wash.content === 'none' || wash.display === 'none' ? stage.top : this.boxOf('.free').top;
    const toRow = (y: number): number => ((y - stage.top) * height) / stage.height;
    const erase = (from: number, to: number): void => {
      const gradient = copy.createLinearGradient(0, toRow(from), 0, toRow(to));
      gradient.addColorStop(0, '#000');
      gradient.addColorStop(1, '#0000');
      copy.globalCompositeOperation = 'destination-out';
      copy.fillStyle = gradient;
      copy.fillRect(0, 0, width, height);
    };
    if (top > frame.top + 1) erase(top, top + MARGIN);
    if (stage.bottom < frame.bottom - 1) erase(stage.bottom, stage.bottom - MARGIN);
  }

  /** Leaves out the room that the controls take, which would be blank in the clip. */
  private findCrop(): Rect {
    const { frame, zoom } = this;
    const origin = frame.getBoundingClientRect();
    const boxes = [...frame.querySelectorAll('.free, .masthead, .heading')]
      .map((part) => part.getBoundingClientRect())
      .filter(({ width, height }) => width * height > 0);
    const span = (start: 'left' | 'top', end: 'right' | 'bottom', length: number): [number, number] => {
      const from = Math.max(0, (Math.min(...boxes.map((box) => box[start])) - origin[start]) / zoom - MARGIN);
      const to = Math.min(length, (Math.max(...boxes.map((box) => box[end])) - origin[start]) / zoom + MARGIN);
      return [from, to - from];
    };
    const [x, width] = span('left', 'right', frame.offsetWidth);
    const [y, height] = span('top', 'bottom', frame.offsetHeight);
    return { x, y, width, height };
  }
}
