import type { ReactiveController, ReactiveElement } from 'lit';
import type { Press } from '../../src/toys/press/press.ts';
import { HeldButton } from '../controllers/held-button.ts';

interface Host extends ReactiveElement {
  press(): void;
  stop(): void;
  raise(): void;
}

/** A screen reader's made-up press and click come at once. The limit tells them from a mouse that reports no pressure. */
const VIRTUAL_MILLISECONDS = 50;

/** A screen reader's pointer has no size, or else one pixel and no pressure. */
const looksVirtual = ({ width, height, pressure }: PointerEvent): boolean =>
  width * height < 1 || (width * height === 1 && pressure === 0);

/** Works the HOLD button and its keys. The press comes down only while a pointer or a key is held. */
export class HoldController implements ReactiveController {
  private readonly button: HeldButton;
  /** The latest pointer to come down, if it may be a screen reader's, and whether the press was on before it. */
  private virtualDown: { time: number; wasPressing: boolean } | null = null;
  /** Whether a click, and nothing that is held, is keeping the press on. */
  private isLatched = false;
  private listening: AbortController | null = null;

  /** `keys.isPressing` is true while Enter carries a piece. The arrows then move that. */
  constructor(
    private readonly host: Host,
    private readonly toy: { readonly live: Press | null },
    private readonly keys: { readonly isPressing: boolean },
  ) {
    // This comes first, to hear a pointer before the button has started the press.
    host.addController(this);
    this.button = new HeldButton(host, '.hold', { held: (): void => this.onHeld(), released: (): void => host.stop() });
  }

  hostConnected(): void {
    const root = this.host.renderRoot as HTMLElement;
    const options = { capture: true, signal: (this.listening = new AbortController()).signal };
    root.addEventListener('pointerdown', (event) => this.onPointerDown(event), options);
    root.addEventListener('click', (event) => this.onClick(event), options);
    root.addEventListener('keydown', (event) => this.onKeyDown(event), options);
    root.addEventListener('keyup', (event) => this.button.release(event.key) && event.preventDefault(), options);
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private get isPressing(): boolean {
    return this.toy.live?.display.isPressing ?? false;
  }

  /** A real hold takes over from a click, so that letting go stops the press. */
  private onHeld(): void {
    if (this.isLatched) this.button.release('click');
    this.isLatched = false;
    this.host.press();
  }

  private onPointerDown(event: PointerEvent): void {
    this.virtualDown = looksVirtual(event) ? { time: event.timeStamp, wasPressing: this.isPressing } : null;
  }

  /** A screen reader or a switch can only click. For them one click presses, and the next stops. */
  private onClick(event: MouseEvent): void {
    const { virtualDown, button } = this;
    this.virtualDown = null;
    const hadVirtualDown = virtualDown !== null && event.timeStamp - virtualDown.time < VIRTUAL_MILLISECONDS;
    const hadNoPointer = event.detail === 0 && !(event as PointerEvent).pointerType;
    if (!button.isTargetOf(event) || !(hadVirtualDown || hadNoPointer)) return;
    const wasPressing = hadVirtualDown ? virtualDown.wasPressing : this.isPressing;
    button.releaseAll();
    this.isLatched = false;
    if (!wasPressing) button.take('click');
    this.isLatched = !wasPressing;
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as Element;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const isSlotted = target.getRootNode() !== this.host.renderRoot;
    if (hasModifier || isSlotted || !this.toy.live || (this.keys.isPressing && key !== ' ')) return;
    const presses =
      key === 'ArrowDown' ||
      (key === ' ' && target.matches('.stage, .hold')) ||
      (key === 'Enter' && this.button.isTargetOf(event));
    if (!presses && key !== 'ArrowUp') return;
    event.preventDefault();
    if (event.repeat) return;
    if (presses) this.button.take(key);
    else this.host.raise();
  }
}
