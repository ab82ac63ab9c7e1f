import type { ReactiveController, ReactiveElement } from 'lit';
import { wrapAngle } from '../../src/math/scalar.ts';
import type { Gesture } from './gesture.ts';
import type { ShieldController } from './shield.ts';
import type { SizeController } from './size.ts';

interface Point {
  x: number;
  y: number;
}

/** A touch on the empty table, while it may yet be a scroll. */
interface UndecidedTouch {
  readonly id: number;
  readonly start: Point;
  readonly timer: number;
}

/** How far a press may miss the jelly and still take it, in pixels. */
const MOUSE_TOLERANCE = 12;
const TOUCH_TOLERANCE = 26;
/** A touch shows its direction once it has moved this far. Browsers wait a little longer before they scroll. */
const SET_OFF_PIXELS = 7;
/** A touch that has not set off after this long is being held still. */
const STILL_MILLISECONDS = 300;
const PIXELS_PER_WHEEL_LINE = 32;
const ZOOM_PER_PIXEL = 0.0016;
const TWIST_PER_PIXEL = 0.004;

/**
 * Turns mouse, pen, touch and wheel input on the stage into gestures.
 *
 * Under `gestures="cooperative"`, a touch that starts clear of the jelly is undecided. It becomes the page's if it sets
 * off up or down. It becomes the toy's if it sets off sideways, lifts, is joined by a second finger, or is held still
 * with a tool that works on the table.
 */
export class PointerController implements ReactiveController {
  /** The pointers that are down, by id, in the order that they came down. */
  private readonly pointers = new Map<number, Point>();
  private undecided: UndecidedTouch | null = null;
  private stage!: HTMLElement;

  constructor(
    private readonly host: ReactiveElement & { gestures: string; disableOrbit: boolean; disableZoom: boolean },
    private readonly gesture: Gesture,
    private readonly size: SizeController,
    private readonly shield: ShieldController,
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
    stage.addEventListener('pointerleave', () => this.gesture.leave());
    stage.addEventListener('touchstart', (event) => this.onTouchStart(event), { passive: false });
    stage.addEventListener('touchmove', (event) => this.onTouchMove(event), { passive: false });
    stage.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    // Inside a link or a draggable card, a drag must not pick up that ancestor.
    stage.addEventListener('mousedown', (event): void => {
      if (!this.gesture.prepare()) return;
      event.preventDefault();
      this.focusStage();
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
    this.abandon();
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
    const { gesture, pointers, shield } = this;
    const { pointerId: id } = event;
    if (!gesture.prepare()) return;
    // On a page that is zoomed in, the stage may fill the screen, and a pinch is the only way back out.
    // With the view locked, two fingers have nothing to do here.
    const isLocked = this.host.disableOrbit && this.host.disableZoom;
    if (this.undecided && (isLocked || (visualViewport?.scale ?? 1) > 1.01)) return this.abandon();
    shield.take(id);
    if (pointers.size >= 2) return;
    const point = this.pointOf(event);
    pointers.set(id, point);
    if (event.isTrusted) this.stage.setPointerCapture(id);
    if (pointers.size === 2) return this.onSecondDown();
    const isTouch = event.pointerType === 'touch';
    const mayScroll = isTouch && this.host.gestures !== 'greedy';
    const reach = event.button !== 0 ? 'nowhere' : mayScroll ? 'jelly' : 'anywhere';
    gesture.press(point.x, point.y, isTouch ? TOUCH_TOLERANCE : MOUSE_TOLERANCE, reach);
    if (mayScroll && gesture.mode === 'orbit') {
      const timer = window.setTimeout(() => gesture.claimsTable && this.claimTouch(), STILL_MILLISECONDS);
      this.undecided = { id, start: point, timer };
      shield.defer(event);
    } else if (!isTouch || gesture.mode === 'tool') this.focusStage();
  }

  /** A second finger twists a held piece. Otherwise the two turn and zoom the view. */
  private onSecondDown(): void {
    const { gesture } = this;
    const first = this.decide();
    if (first) this.shield.take(first.id);
    if (gesture.holding) return;
    gesture.cancel();
    const { x, y } = this.middle();
    gesture.press(x, y, 0, 'nowhere');
  }

  /** Ends the wait for an undecided touch, and returns that touch if there was one. */
  private decide(): UndecidedTouch | null {
    const touch = this.undecided;
    clearTimeout(touch?.timer);
    this.undecided = null;
    return touch;
  }

  /** Gives an undecided touch to the toy. A tool starts from where the finger came down. */
  private claimTouch(): void {
    const { gesture } = this;
    const touch = this.decide();
    if (!touch) return;
    this.shield.take(touch.id);
    if (!gesture.claimsTable) return;
    gesture.cancel();
    gesture.press(touch.start.x, touch.start.y, TOUCH_TOLERANCE, 'anywhere');
    this.focusStage();
  }

  /** Drops the gesture without acting on it. An undecided touch is left to the page. */
  private abandon(): void {
    const touch = this.decide();
    if (touch) this.shield.leave(touch.id);
    this.pointers.clear();
    this.gesture.cancel();
  }

  private onMove(event: PointerEvent): void {
    const { gesture, pointers, undecided } = this;
    const point = this.pointOf(event);
    if (!pointers.has(event.pointerId)) {
      if (gesture.mode === 'idle' && event.pointerType !== 'touch') gesture.move(point.x, point.y);
      return;
    }
    if (undecided) {
      const across = Math.abs(point.x - undecided.start.x);
      const down = Math.abs(point.y - undecided.start.y);
      if (Math.hypot(across, down) < SET_OFF_PIXELS) return;
      if (down >= across || (this.host.disableOrbit && !gesture.claimsTable)) return this.abandon();
      this.claimTouch();
    }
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
    if (event.type !== 'pointerup') return this.abandon();
    this.claimTouch();
    gesture.release();
    pointers.clear();
  }

  /** `touchstart` follows `pointerdown`, so the gesture already knows whether the touch is on jelly. */
  private onTouchStart(event: TouchEvent): void {
    const isOurs = this.gesture.mode === 'tool' || this.pointers.size === 2;
    if (isOurs && event.cancelable) event.preventDefault();
  }

  /** A touch that became the toy's after it started may still turn up or down, and the browser would then scroll. */
  private onTouchMove(event: TouchEvent): void {
    if (this.pointers.size > 0 && !this.undecided && event.cancelable) event.preventDefault();
  }

  private onWheel(event: WheelEvent): void {
    const { gesture } = this;
    if (!gesture.prepare()) return;
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    if (gesture.holding) gesture.twist(pixels * TWIST_PER_PIXEL);
    else if (this.host.disableZoom) return;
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
