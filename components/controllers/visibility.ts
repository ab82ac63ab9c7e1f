import type { ReactiveController, ReactiveElement } from 'lit';

/** How close to the viewport an element is when it starts loading. */
const NEAR_MARGIN = '300px';

/** Tracks whether an element is on screen in a visible tab, or about to be. */
export class VisibilityController implements ReactiveController {
  private isNear = false;
  private isOnScreen = false;
  private isShown = true;
  private observers: IntersectionObserver[] = [];

  constructor(
    private readonly host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get near(): boolean {
    return this.isNear && this.isShown;
  }

  get visible(): boolean {
    return this.isOnScreen && this.isShown;
  }

  hostConnected(): void {
    const watch = (rootMargin: string, record: (isIntersecting: boolean) => boolean): IntersectionObserver =>
      new IntersectionObserver(
        (entries): void => {
          for (const entry of entries) record(entry.isIntersecting);
          this.update();
        },
        { rootMargin },
      );
    this.observers = [watch(NEAR_MARGIN, (is) => (this.isNear = is)), watch('0px', (is) => (this.isOnScreen = is))];
    for (const observer of this.observers) observer.observe(this.host);
    document.addEventListener('visibilitychange', this.update);
    // An element hidden by CSS `visibility` still intersects, so a transition on the sizer reports that change.
    this.host.renderRoot.addEventListener('transitionend', this.onTransitionEnd);
  }

  /** The observers first report after a frame, which a cold page is slow to make. An element in plain view need not wait. */
  hostUpdated(): void {
    const { host } = this;
    // A frame's own viewport says nothing about where the frame is.
    if (host.hasUpdated || window !== window.top) return;
    queueMicrotask((): void => {
      const { top, left, bottom, right } = host.getBoundingClientRect();
      const isInViewport = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
      if (!isInViewport || !host.checkVisibility?.()) return;
      this.isNear = true;
      this.update();
    });
  }

  hostDisconnected(): void {
    for (const observer of this.observers) observer.disconnect();
    document.removeEventListener('visibilitychange', this.update);
    this.host.renderRoot.removeEventListener('transitionend', this.onTransitionEnd);
    this.isNear = this.isOnScreen = false;
  }

  private readonly update = (): void => {
    this.isShown = !document.hidden && getComputedStyle(this.host).visibility === 'visible';
    this.changed();
  };

  private readonly onTransitionEnd = (event: Event): void => {
    if ((event as TransitionEvent).propertyName === 'visibility') this.update();
  };
}
