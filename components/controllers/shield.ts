import type { ReactiveController, ReactiveElement } from 'lit';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
/** Each of these follows a pointer event, and tells of the same input. */
const ECHOES = ['touchstart', 'touchmove', 'touchend', 'touchcancel', 'mousedown', 'mousemove', 'mouseup'];
const CLICKS = ['click', 'auxclick', 'dblclick'];

const CONTROLS = 'button, input, label, summary';
/** The controls that a click's default action works. Each uses the click up, so an enclosing link does not get it. */
const WORKED_BY_DEFAULT = 'label, summary, [type="checkbox"], [type="color"], [type="file"]';
const AUTHORS_CONTROLS = `${CONTROLS}, a[href], select, textarea, audio, video, [contenteditable], [tabindex], [onclick]`;

const scrolls = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';

/**
 * Keeps the input that the element has taken from whatever lies round it, such as a carousel, a card or a link. Events
 * are stopped at the element itself, so listeners on its own tag still hear them.
 */
export class ShieldController implements ReactiveController {
  /** The pointers that the element has taken, or may yet take, by id. */
  private readonly claims = new Map<number, 'taken' | 'undecided'>();
  /** Whether the latest pointer event was stopped, and so its echoes must be. */
  private stopsEchoes = false;
  /** The start of an undecided touch, which the page has heard. */
  private heard: { down: PointerEvent; touches?: TouchList } | null = null;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listen('addEventListener');
  }

  hostDisconnected(): void {
    this.listen('removeEventListener');
    this.claims.clear();
    this.heard = null;
  }

  /** The page hears no more of this pointer. If it heard the start, it is told that the touch was cancelled. */
  take(pointerId: number): void {
    this.claims.set(pointerId, 'taken');
    if (this.heard?.down.pointerId !== pointerId) return;
    const { down, touches } = this.heard;
    this.heard = null;
    this.stopsEchoes = true;
    this.host.dispatchEvent(new PointerEvent('pointercancel', down));
    if (!touches) return;
    // Browsers disagree on what the constructor of TouchEvent takes.
    const cancel = new Event('touchcancel', { bubbles: true, composed: true });
    this.host.dispatchEvent(Object.assign(cancel, { changedTouches: touches, touches: [], targetTouches: [] }));
  }

  /** The page hears this touch start, but none of its moves until it is taken or left. */
  defer(down: PointerEvent): void {
    this.claims.set(down.pointerId, 'undecided');
    this.heard = { down };
  }

  /** The rest of this pointer's gesture is the page's. */
  leave(pointerId: number): void {
    this.claims.delete(pointerId);
    if (this.heard?.down.pointerId === pointerId) this.heard = null;
  }

  private listen(method: 'addEventListener' | 'removeEventListener'): void {
    const { host } = this;
    const passive: AddEventListenerOptions = { passive: true };
    for (const type of POINTER_EVENTS) host[method](type, this.onPointer as EventListener);
    for (const type of ECHOES) host[method](type, this.onEcho, passive);
    for (const type of CLICKS) host[method](type, this.onClick);
    for (const type of ['wheel', 'keydown', 'contextmenu']) host[method](type, this.onOther, passive);
    // A mouse that is pressed on a button may come up elsewhere, unheard.
    host[method]('pointerleave', this.onLeave as EventListener);
    document[method]('dragstart', this.onDragStart, { capture: true });
  }

  /** Lists the elements that an event has passed inside the host: its own, and the author's slotted ones. */
  private pathOf(event: Event): { own: Element[]; slotted: Element[] } {
    const path = event.composedPath() as Node[];
    const inside = path.slice(0, path.indexOf(this.host)).filter((node) => node.nodeType === Node.ELEMENT_NODE);
    const firstSlotted = event.target === this.host ? 0 : inside.findLastIndex((node) => node.nodeName === 'SLOT');
    return { own: inside.slice(firstSlotted) as Element[], slotted: inside.slice(0, firstSlotted) as Element[] };
  }

  private readonly onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    if (event.composedPath()[0] === this.host && !event.isTrusted) return;
    if (type === 'pointerdown' && this.pathOf(event).own.some((each) => each.matches(CONTROLS))) this.take(pointerId);
    const claim = this.claims.get(pointerId);
    this.stopsEchoes = claim === 'taken' || (claim === 'undecided' && type === 'pointermove');
    if (this.stopsEchoes) event.stopPropagation();
    if (type === 'pointerup' || type === 'pointercancel') this.leave(pointerId);
  };

  private readonly onLeave = ({ pointerId }: PointerEvent): void => this.leave(pointerId);

  /** A drag on a slider would pick up an enclosing link, which is then the event's target. */
  private readonly onDragStart = (event: Event): void => {
    if (this.claims.size === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };

  private readonly onEcho = (event: Event): void => {
    if (event.composedPath()[0] === this.host && !event.isTrusted) return;
    if (this.stopsEchoes) event.stopPropagation();
    else if (event.type === 'touchstart' && this.heard) this.heard.touches = (event as TouchEvent).changedTouches;
  };

  /** The author's own links and controls are left alone, since a router or a framework listens for them far above. */
  private readonly onClick = (event: Event): void => {
    const { own, slotted } = this.pathOf(event);
    if (own.length === 0 || slotted.some((each) => each.matches(AUTHORS_CONTROLS))) return;
    event.stopPropagation();
    const isNeeded = event.type === 'click' && own.some((each) => each.matches(WORKED_BY_DEFAULT));
    if (!isNeeded) event.preventDefault();
  };

  /** A wheel, a key or a menu is taken if the toy used it, or if it scrolls a sheet or moves a slider. */
  private readonly onOther = (event: Event): void => {
    const { own, slotted } = this.pathOf(event);
    if (slotted.length > 0 || own.length === 0) return;
    const movesSlider = own[0].matches('[type="range"]') && /^(Arrow|Page|Home|End)/.test((event as KeyboardEvent).key);
    if (event.defaultPrevented || movesSlider || (event.type === 'wheel' && own.some(scrolls))) event.stopPropagation();
  };
}
