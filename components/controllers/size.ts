import type { ReactiveController, ReactiveElement } from 'lit';
import type { Rect } from '../../src/math/space.ts';
import { MediaController } from './media.ts';

/** Copies an element's layout box, which no transform affects. It returns whether the box has changed. */
function readBox(
  { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height }: HTMLElement,
  host: HTMLElement,
  out: Rect,
): boolean {
  // Offsets start inside the host's border.
  const x = host.clientLeft + offsetLeft;
  const y = host.clientTop + offsetTop;
  const differs = out.x !== x || out.y !== y || out.width !== width || out.height !== height;
  Object.assign(out, { x, y, width, height });
  return differs;
}

/** Measures the stage, and the part of it that the interface leaves free, from the element's top-left corner. */
export class SizeController implements ReactiveController {
  readonly stage: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly free: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Whether the author's height is too small for the panel to stand beside or below the stage. */
  cramped = false;
  /** Reports a change of pixel ratio, which changes no box. */
  readonly pixelRatio: MediaController;
  private observer: ResizeObserver | null = null;
  private isObserving = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    host.addController(this);
    this.pixelRatio = new MediaController(host, () => `(resolution: ${devicePixelRatio}dppx)`, changed);
  }

  hostConnected(): void {
    // Measuring may resize the observed boxes, which inside the callback would raise an error on the page.
    this.observer = new ResizeObserver(() => setTimeout(() => this.measure()));
    if (this.host.hasUpdated) this.hostUpdated();
  }

  hostUpdated(): void {
    if (this.isObserving || !this.host.isConnected) return;
    this.isObserving = true;
    for (const selector of ['.frame', '.free']) this.observer?.observe(this.part(selector));
    queueMicrotask(() => this.measure());
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.isObserving = false;
  }

  measure(): void {
    const { host } = this;
    if (!host.hasUpdated || !host.isConnected) return;
    // A page's CSS reset may make the element inline, and CSS containment has no effect on an inline box.
    if (getComputedStyle(host).display === 'inline') host.style.display = 'block';
    const frame = this.part('.frame');
    // The sizer's padding is the room for the parts that `ui` lists.
    const room = parseFloat(getComputedStyle(this.part('.sizer')).paddingTop);
    const cramped = frame.offsetHeight < room + Number(getComputedStyle(frame).getPropertyValue('--_least-height'));
    if (cramped !== this.cramped) {
      this.cramped = cramped;
      frame.classList.toggle('cramped', cramped);
      host.requestUpdate();
    }
    const stageMoved = readBox(this.part('.stage'), host, this.stage);
    if (readBox(this.part('.free'), host, this.free) || stageMoved) this.changed();
  }

  private part(selector: string): HTMLElement {
    return this.host.renderRoot.querySelector(selector) as HTMLElement;
  }
}
