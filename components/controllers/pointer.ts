import type { ReactiveController, ReactiveElement } from 'lit';
import { wrapAngle } from '../../src/math/scalar.ts';
import type { Gesture } from './gesture.ts';
import type { SizeController } from './size.ts';

interface Point {
  x: number;
  y: number;
}

/** How far a press may miss the jelly and still take it, in pixels. */
const MOUSE_TOLERANCE = 12;
const TOUCH_TOLERANCE = 26;
/** A press that moves further than this is a drag, and not a click. */
const CLICK_PIXELS = 6;
const PIXELS_PER_WHEEL_LINE = 32;
const ZOOM_PER_PIXEL = 0.0016;
const TWIST_PER_PIXEL = 0.004;

/** Turns mouse, pen, touch and wheel input on the stage into gestures. */
export class PointerController implements ReactiveController {
  /** The pointers that are down, by id, in the order that they came down. */
  private readonly pointers = new Map<number, Point>();
  /** Where a touch came down, while the browser may yet take it for a scroll. */
  private scrollStart: Point | null = null;
  private lastDown: Point = { x: 0, y: 0 };
  private stage!: HTMLElement;

  constructor(
    private readonly host: ReactiveElement & { gestures: string },
    private readonly gesture: Gesture,
    private readonly size: SizeController,
    private readonly onPlainWheel: () => void,
  ) {
    host.addController(this);
  }

  /** The stage lives as long as the element, so it gets its listeners after the first render and keeps them. */
  hostUpdated(): void {
    if (this.host.hasUpdated) return;
    const stage = (this.stage = this.host.renderRoot.querySelector('.stage') as HTMLElement);
    stage.addEventListener('pointerdown', (event) => this.onDown(event));
    stage.addEventListener('pointermove', (event) => this.onMove(event));
    stage.addEventListener('pointerup', (event) => this.onEnd(event));
    stage.addEventListener('pointercancel', (event) => this.onEnd(event));
    stage.addEventListener('lostpointercapture', (event) => this.onEnd(event));
    stage.addEventListener('touchstart', (event) => this.onTouchStart(event), { passive: false });
    stage.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    // Inside a link or a draggable card, a drag must neither pick up that ancestor nor follow the link.
    stage.addEventListener('mousedown', (event): void => {
      if (!this.gesture.prepare()) return;
      event.preventDefault();
      this.focusStage();
    });
    stage.addEventListener('click', (event): void => {
      const { x, y } = this.pointOf(event);
      const wasDrag = event.detail > 0 && Math.hypot(x - this.lastDown.x, y - this.lastDown.y) > CLICK_PIXELS;
      if (this.gesture.prepare() && wasDrag) event.preventDefault();
    });
    stage.addEventListener('dblclick', () => this.gesture.resetView());
    stage.addEventListener('contextmenu', (event): void => {
      if (this.gesture.prepare()) event.preventDefault();
    });
  }

  focusStage(focusVisible: boolean = false): void {
    this.stage.focus({ preventScroll: true, focusVisible });
  }

  hostDisconnected(): void {
    this.pointers.clear();
    this.gesture.cancel();
  }

  /** Whether touches on the empty table are the element's rather than the page's. */
  private get ownsTable(): boolean {
    return this.host.gestures === 'greedy' || this.host.matches(':focus-within');
  }

  /**
   * Gives an event's point from the element's top-left corner. Its offsets are in the stage's own pixels, whatever
   * transforms the ancestors have. Under CSS zoom browsers disagree about offsets, so the stage's box is used instead.
   */
  private pointOf({ offsetX, offsetY, clientX, clientY }: MouseEvent): Point {
    const { stage } = this;
    const { x, y, width, height } = this.size.stage;
    if ((stage.currentCSSZoom ?? 1) === 1) return { x: x + offsetX, y: y + offsetY };
    const box = stage.getBoundingClientRect();
    return { x: x + ((clientX - box.x) * width) / box.width, y: y + ((clientY - box.y) * height) / box.height };
  }

  private onDown(event: PointerEvent): void {
    const { gesture, pointers } = this;
    if (!gesture.prepare() || pointers.size >= 2) return;
    const point = (this.lastDown = this.pointOf(event));
    const isTouch = event.pointerType === 'touch';
    pointers.set(event.pointerId, point);
    if (event.isTrusted) this.stage.setPointerCapture(event.pointerId);
    if (pointers.size === 1) {
      const reach = event.button !== 0 ? 'nowhere' : isTouch && !this.ownsTable ? 'jelly' : 'anywhere';
      gesture.press(point.x, point.y, isTouch ? TOUCH_TOLERANCE : MOUSE_TOLERANCE, reach);
    } else if (!gesture.holding) {
      gesture.cancel();
      const { x, y } = this.middle();
      gesture.press(x, y, 0, 'nowhere');
    }
    // A touch on the empty table may turn out to be a scroll, which must not turn the view or take the focus. A tap
    // gets the focus from its `mousedown`.
    this.scrollStart =
      isTouch && pointers.size === 1 && gesture.mode === 'orbit' && this.host.gestures !== 'greedy' ? point : null;
    if (!isTouch || gesture.mode === 'tool') this.focusStage();
  }

  private onMove(event: PointerEvent): void {
    const { gesture, pointers } = this;
    const point = this.pointOf(event);
    if (!pointers.has(event.pointerId)) {
      if (gesture.mode === 'idle' && event.pointerType !== 'touch') gesture.move(point.x, point.y);
      return;
    }
    const { scrollStart } = this;
    if (scrollStart && Math.abs(point.y - scrollStart.y) >= Math.abs(point.x - scrollStart.x)) return;
    this.scrollStart = null;
    const before = this.span();
    pointers.set(event.pointerId, point);
    const after = this.span();
    if (before && after) {
      if (gesture.holding) gesture.twist(wrapAngle(Math.atan2(after.y, after.x) - Math.atan2(before.y, before.x)));
      else gesture.zoom((Math.hypot(after.x, after.y) + 1) / (Math.hypot(before.x, before.y) + 1));
    }
    const [first] = pointers.values();
    const { x, y } = gesture.mode === 'orbit' ? this.middle() : first;
    gesture.move(x, y);
  }

  private onEnd(event: PointerEvent): void {
    const { gesture, pointers } = this;
    const [firstId] = pointers.keys();
    if (!pointers.delete(event.pointerId)) return;
    // Lifting the twisting finger leaves the piece held by the first finger.
    if (gesture.holding && event.pointerId !== firstId) return;
    if (event.type === 'pointerup') gesture.release();
    else gesture.cancel();
    pointers.clear();
  }

  /** `touchstart` follows `pointerdown`, so the gesture already knows whether the touch is on jelly. */
  private onTouchStart(event: TouchEvent): void {
    const isOurs = this.gesture.mode === 'tool' || (this.pointers.size === 2 && this.ownsTable);
    if (isOurs && event.cancelable) event.preventDefault();
  }

  private onWheel(event: WheelEvent): void {
    const { gesture } = this;
    if (!gesture.prepare()) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    if (gesture.holding) gesture.twist(pixels * TWIST_PER_PIXEL);
    else if (this.host.gestures === 'greedy' || event.ctrlKey || event.metaKey)
      gesture.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL));
    else return this.onPlainWheel();
    event.preventDefault();
  }

  /** Gives the vector from the first pointer to the second, if two are down. */
  private span(): Point | null {
    const [first, second] = this.pointers.values();
    return second ? { x: second.x - first.x, y: second.y - first.y } : null;
  }

  private middle(): Point {
    const [first, second = first] = this.pointers.values();
    return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  }
}
