import type { ReactiveController, ReactiveElement } from 'lit';

const TOAST_MILLISECONDS = 2400;

/** Holds short messages: toasts, which everybody gets, and announcements, which only screen readers get. */
export class NoticeController implements ReactiveController {
  /** The toast's text. It stays after `shown` turns false, so that it can fade out. */
  toast = '';
  shown = false;
  /** The text of the live region. */
  spoken = '';
  private timer = 0;
  private readonly hinted = new Set<string>();

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Shows a toast, and speaks it. */
  show(text: string): void {
    this.display(text);
    this.announce(text);
  }

  /** Shows a toast only the first time that its text is given, and does not speak it. */
  hint(text: string): void {
    if (!this.hinted.has(text)) this.display(text);
    this.hinted.add(text);
  }

  announce(text: string): void {
    // A live region only speaks when its text changes.
    this.spoken = text === this.spoken ? `${text}\u00A0` : text;
    this.host.requestUpdate();
  }

  readonly hide = (): void => {
    clearTimeout(this.timer);
    this.shown = false;
    this.host.requestUpdate();
  };

  hostDisconnected(): void {
    this.hide();
  }

  private display(text: string): void {
    this.hide();
    this.toast = text;
    this.shown = true;
    this.timer = window.setTimeout(this.hide, TOAST_MILLISECONDS);
  }
}
