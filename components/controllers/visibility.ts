import type { ReactiveController, ReactiveElement } from 'lit';

/** How close to the viewport an element is when it starts loading. */
const NEAR_MARGIN = '300px';

/** Tracks whether an element is on screen in a visible tab, or about to be. */
export class VisibilityController implements ReactiveController {
  private isNear = false;
  private isOnScreen = false;
  private observers: IntersectionObserver[] = [];

  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get near(): boolean {
    return this.isNear && !document.hidden;
  }

  get visible(): boolean {
    return this.isOnScreen && !document.hidden;
  }

  hostConnected(): void {
    const watch = (rootMargin: string, record: (isIntersecting: boolean) => boolean): IntersectionObserver =>
      new IntersectionObserver((entries): void => {
        for (const entry of entries) record(entry.isIntersecting);
        this.changed();
      }, { rootMargin });
    this.observers = [watch(NEAR_MARGIN, (is) => (this.isNear = is)), watch('0px', (is) => (this.isOnScreen = is))];
    for (const observer of this.observers) observer.observe(this.host);
    document.addEventListener('visibilitychange', this.changed);
  }

  hostDisconnected(): void {
    for (const observer of this.observers) observer.disconnect();
    document.removeEventListener('visibilitychange', this.changed);
    this.isNear = this.isOnScreen = false;
  }
}
