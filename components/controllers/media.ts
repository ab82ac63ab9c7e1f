import type { ReactiveController, ReactiveElement } from 'lit';

/** Follows a media query. The query is asked for again after each change, so it may depend on the current state. */
export class MediaController implements ReactiveController {
  private list: MediaQueryList | null = null;

  constructor(
    host: ReactiveElement,
    private readonly query: () => string,
    private readonly changed: () => void,
  ) {
    host.addController(this);
  }

  get matches(): boolean {
    return this.list?.matches ?? false;
  }

  hostConnected(): void {
    this.list = matchMedia(this.query());
    this.list.addEventListener('change', this.onChange);
  }

  hostDisconnected(): void {
    this.list?.removeEventListener('change', this.onChange);
  }

  private readonly onChange = (): void => {
    this.hostDisconnected();
    this.hostConnected();
    this.changed();
  };
}
