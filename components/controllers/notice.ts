import type { ReactiveController, ReactiveElement } from 'lit';

const TOAST_MILLISECONDS = 2400;

/** Short messages: toasts that everybody gets, and announcements for screen readers alone. */
export class NoticeController implements ReactiveController {
  /** The text stays while the toast fades. */
  toast = '';
  shown = false;
  spoken = '';
  private timer = 0;
  private readonly hinted = new Set<string>();

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  show(text: string): void {
    this.display(text);
    this.announce(text);
  }

  /** A toast that is shown once, and not spoken. */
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
