import type { ReactiveController, ReactiveElement } from 'lit';

/** What is holding a button down: a pointer's id, a key's name, or a name of the caller's own. */
type Hold = number | string;

export interface HoldListener {
  /** Called for each new hold. */
  held(): void;
  /** Called when the last hold ends. */
  released(): void;
}

/**
 * Follows what is holding a button down. It takes pointers itself, and its owner gives it keys. Every hold also ends
 * when its release might be missed, as when the window loses the focus.
 */
export class HeldButton implements ReactiveController {
  private readonly holds = new Set<Hold>();
  private listening: AbortController | null = null;

  constructor(
    private readonly host: ReactiveElement,
    private readonly selector: string,
    private readonly listener: HoldListener,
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
      root.addEventListener(type, (event) => this.isTargetOf(event) && event.preventDefault(), options);
    // macOS sends no keyup for a key that is let go while ⌘ is down.
    root.addEventListener('keydown', ({ metaKey }) => metaKey && this.releaseAll(), options);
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

  isTargetOf(event: Event): boolean {
    return this.buttonOf(event) !== null;
  }

  take(hold: Hold): void {
    this.holds.add(hold);
    this.listener.held();
  }

  /** Lets go of one hold, and returns whether it was held. */
  release(hold: Hold): boolean {
    if (!this.holds.delete(hold)) return false;
    if (this.holds.size === 0) this.listener.released();
    return true;
  }

  releaseAll(): void {
    for (const hold of this.holds) this.release(hold);
  }

  private buttonOf({ target }: Event): HTMLElement | null {
    const button = (target as Element).closest<HTMLElement>(this.selector);
    return button?.getRootNode() === this.host.renderRoot ? button : null;
  }

  private onPointerDown(event: PointerEvent): void {
    const button = this.buttonOf(event);
    if (event.button !== 0 || !button) return;
    button.focus({ preventScroll: true, focusVisible: false });
    this.take(event.pointerId);
    try {
      button.setPointerCapture(event.pointerId);
    } catch {
      // A pointer that a script or a screen reader made up cannot be captured.
    }
  }
}
