import type { ReactiveElement } from 'lit';
import type { Rect } from '../../src/math/space.ts';
import { FitController } from './fit.ts';
import { MediaController } from './media.ts';

/** The height that words must leave for the jelly, and what they leave it under `controls="full"` if they can. */
const LEAST_FREE_HEIGHT = 160;
const GOOD_FREE_HEIGHT = 220;
/** A narrower element has a jelly so small that its width limits it, and half that width is height enough. */
const NARROW = 300;
/** Growth that is no longer needed is kept, up to this many pixels. */
const SPARE_GROWTH = 40;
/** A frame is a landscape from this width, and this ratio of width to height. */
const LANDSCAPE = { width: 560, ratio: 1.5 };

const overflowOf = ({ scrollHeight, clientHeight }: Element): number => scrollHeight - clientHeight;

/** An element's layout box, which no transform affects. Offsets start inside the host's border. */
const boxOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement, host: HTMLElement): Rect => ({
  x: host.clientLeft + offsetLeft,
  y: host.clientTop + offsetTop,
  width: offsetWidth,
  height: offsetHeight,
});

const isSameBox = (first: Rect, second: Rect): boolean =>
  first.x === second.x && first.y === second.y && first.width === second.width && first.height === second.height;

/** Measures the stage, and the part of it that the interface leaves free, from the element's top-left corner. */
export class SizeController {
  readonly stage: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly free: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Whether the author's height is too small for the panel to stand beside or below the stage. */
  cramped = false;
  /** Reports a change of pixel ratio, which changes no box. */
  readonly pixelRatio: MediaController;
  private readonly words: FitController;
  /** Whether the author's height would do, but for the length of the words. */
  private isSqueezed = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    this.words = new FitController(host, () => this.measure());
    this.pixelRatio = new MediaController(host, () => `(resolution: ${devicePixelRatio}dppx)`, changed);
  }

  measure(): void {
    const { host } = this;
    if (!host.hasUpdated || !host.isConnected) return;
    // A page's CSS reset may make the element inline, and CSS containment has no effect on an inline box.
    if (getComputedStyle(host).display === 'inline') host.style.display = 'block';
    const frame = this.part('.frame');
    const cramped = this.arrange(frame);
    if (cramped !== this.cramped) {
      this.cramped = cramped;
      host.requestUpdate();
    }
    if (!this.hasMoved()) return;
    Object.assign(this.stage, boxOf(this.part('.stage'), host));
    Object.assign(this.free, boxOf(this.part('.free'), host));
    this.changed();
  }

  /** Measures only if the words or a box have changed. Fitting the words is too slow to do on every pointer event. */
  catchUp(): void {
    if (this.words.isStale || this.hasMoved()) this.measure();
  }

  private hasMoved(): boolean {
    const { host, stage, free } = this;
    return !isSameBox(stage, boxOf(this.part('.stage'), host)) || !isSameBox(free, boxOf(this.part('.free'), host));
  }

  /** Picks the layout that suits the frame's height and its words, and returns whether it is the cramped one. */
  private arrange(frame: HTMLElement): boolean {
    const { offsetWidth: width, offsetHeight: height } = frame;
    frame.classList.toggle('landscape', width >= Math.max(LANDSCAPE.width, height * LANDSCAPE.ratio));
    // The sizer's padding is the room for the parts that `ui` lists.
    const room = parseFloat(getComputedStyle(this.part('.sizer')).paddingTop);
    const least = room + Number(getComputedStyle(frame).getPropertyValue('--_least-height'));
    // An open sheet or open notes take the jelly's room on purpose, and must not close by themselves.
    const isOpen = frame.matches('.sheet-open') || frame.querySelector('[open]') !== null;
    const layOut = (cramped: boolean): boolean => {
      frame.classList.toggle('cramped', cramped);
      this.words.fit(frame);
      return cramped;
    };
    if (height < least) return layOut(true);
    if (isOpen) return layOut(this.isSqueezed);
    layOut(false);
    this.grow(frame);
    this.isSqueezed = least > 0 && this.shortfall(frame, LEAST_FREE_HEIGHT) > 1;
    return this.isSqueezed && layOut(true);
  }

  /** Adds to the natural height what long words take from the jelly or push out of a panel. */
  private grow(frame: HTMLElement): void {
    const sizer = this.part('.sizer');
    const growth = parseFloat(getComputedStyle(sizer).marginBottom);
    const isFull = frame.matches('.controls-full');
    // The frame is measured without the growth, while the element keeps it, so that the page does not scroll.
    frame.style.bottom = `${growth}px`;
    const needed = Math.max(
      this.shortfall(frame, isFull ? GOOD_FREE_HEIGHT : LEAST_FREE_HEIGHT),
      ...[...frame.querySelectorAll('.controls-full [part="panel"]')]
        .filter((panel) => getComputedStyle(panel).overflowY === 'auto')
        .map(overflowOf),
    );
    frame.style.bottom = '';
    // A hint that loses a line does not move the page.
    const pixels = needed > 0 && needed > growth - SPARE_GROWTH ? Math.max(needed, growth) : Math.max(needed, 0);
    // The growth goes as the element widens, without waiting to be measured again.
    sizer.style.marginBottom = `clamp(0px, ${pixels + frame.offsetWidth}px - 100cqw, ${pixels}px)`;
    const hasOwnHeight = Math.abs(frame.offsetHeight - sizer.offsetHeight - pixels) > 2;
    if (hasOwnHeight) sizer.style.marginBottom = '';
  }

  /** The pixels that the frame lacks, if the jelly is to have a height. */
  private shortfall(frame: HTMLElement, freeHeight: number): number {
    const wanted = frame.offsetWidth < NARROW ? frame.offsetWidth / 2 : freeHeight;
    return overflowOf(frame) + wanted - this.part('.free').offsetHeight;
  }

  private part(selector: string): HTMLElement {
    return this.host.renderRoot.querySelector(selector) as HTMLElement;
  }
}
