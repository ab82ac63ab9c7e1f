import type { ReactiveController, ReactiveElement } from 'lit';
import { HeldButton } from '../controllers/held-button.ts';

/** A press that is shorter than this is a click, which only picks the tool. */
const HOLD_MILLISECONDS = 300;

/** Blows for as long as the Blow button is held, by a finger, a mouse, Space or Enter. */
export class BlowButtonController implements ReactiveController {
  private readonly button: HeldButton;
  private timer = 0;
  private isBlowing = false;
  private listening: AbortController | null = null;

  constructor(
    private readonly host: ReactiveElement,
    private readonly breath: { start(): void; stop(): void },
  ) {
    host.addController(this);
    this.button = new HeldButton(host, 'button[value="blow"]', {
      held: (): void => {
        this.timer ||= window.setTimeout(this.blow, HOLD_MILLISECONDS);
      },
      released: (): void => this.stop(),
    });
  }

  hostConnected(): void {
    const root = this.host.renderRoot as HTMLElement;
    const options = { passive: false, signal: (this.listening = new AbortController()).signal };
    root.addEventListener('keydown', (event) => this.onKeyDown(event), options);
    root.addEventListener('keyup', ({ key }) => this.button.release(key), options);
    // A swipe from the button scrolls the page, but a finger that drifts while it blows does not.
    root.addEventListener(
      'touchmove',
      (event) => this.isBlowing && event.cancelable && event.preventDefault(),
      options,
    );
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || !this.button.isTargetOf(event)) return;
    if (key === ' ' || key === 'Enter') this.button.take(key);
  }

  private readonly blow = (): void => {
    this.isBlowing = true;
    this.breath.start();
  };

  private stop(): void {
    clearTimeout(this.timer);
    if (this.isBlowing) this.breath.stop();
    this.timer = 0;
    this.isBlowing = false;
  }
}
