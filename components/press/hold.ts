import type { ReactiveController, ReactiveElement } from 'lit';
import type { Press } from '../../src/toys/press/press.ts';

interface Host extends ReactiveElement {
  press(): void;
  stop(): void;
  raise(): void;
}

const isHoldButton = ({ target }: Event): boolean => (target as Element).closest('.hold') !== null;

/**
 * Works the HOLD button and its keys. The press comes down only while a pointer or a key is held. It also stops when
 * the release might be missed, as when the window loses the focus.
 */
export class HoldController implements ReactiveController {
  /** What is holding the button down: pointer ids, key names, or `click`. */
  private readonly holds = new Set<number | string>();
  private listening: AbortController | null = null;

  constructor(
    private readonly host: Host,
    private readonly toy: { readonly live: Press | null },
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const root = this.host.renderRoot as HTMLElement;
    const options = { capture: true, signal: (this.listening = new AbortController()).signal };
    root.addEventListener('pointerdown', (event) => this.onPointerDown(event), options);
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
      root.addEventListener(type, ({ pointerId }) => this.release(pointerId), options);
    // A long touch would open a menu, and some browsers answer a click on a button by dropping the focus.
    for (const type of ['contextmenu', 'mousedown'])
      root.addEventListener(type, (event) => isHoldButton(event) && event.preventDefault(), options);
    root.addEventListener('click', (event) => this.onClick(event), options);
    root.addEventListener('keydown', (event) => this.onKeyDown(event), options);
    root.addEventListener('keyup', (event) => this.release(event.key) && event.preventDefault(), options);
    root.addEventListener(
      'focusout',
      ({ relatedTarget }) => root.contains(relatedTarget as Node | null) || this.releaseAll(),
      options,
    );
    window.addEventListener('blur', () => this.releaseAll(), { signal: options.signal });
    document.addEventListener('visibilitychange', () => this.releaseAll(), options);
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.releaseAll();
  }

  private onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !isHoldButton(event)) return;
    const button = (event.target as Element).closest('.hold') as HTMLElement;
    button.focus({ preventScroll: true, focusVisible: false });
    if (event.isTrusted) button.setPointerCapture(event.pointerId);
    this.take(event.pointerId);
  }

  /** A screen reader or a switch can only click. For them one click presses, and the next stops. */
  private onClick(event: MouseEvent): void {
    if (event.detail > 0 || (event as PointerEvent).pointerType || !isHoldButton(event)) return;
    if (this.toy.live?.display.isPressing) this.releaseAll();
    else this.take('click');
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as Element;
    // macOS sends no keyup for a key that is let go while ⌘ is down.
    if (event.metaKey) this.releaseAll();
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const isSlotted = target.getRootNode() !== this.host.renderRoot;
    if (hasModifier || isSlotted || !this.toy.live) return;
    const presses =
      key === 'ArrowDown' ||
      (key === ' ' && target.matches('.stage, .hold')) ||
      (key === 'Enter' && isHoldButton(event));
    if (!presses && key !== 'ArrowUp') return;
    event.preventDefault();
    if (event.repeat) return;
    if (presses) this.take(key);
    else this.host.raise();
  }

  private take(hold: number | string): void {
    this.holds.delete('click');
    this.holds.add(hold);
    this.host.press();
  }

  /** Lets go of one hold, and returns whether it was held. */
  private release(hold: number | string): boolean {
    if (!this.holds.delete(hold)) return false;
    if (this.holds.size === 0) this.host.stop();
    return true;
  }

  private releaseAll(): void {
    for (const hold of this.holds) this.release(hold);
  }
}
