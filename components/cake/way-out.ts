import type { ReactiveController, ReactiveElement } from 'lit';

const SHOWN_MILLISECONDS = 3000;
const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'focusin'];

/** Shows the button that leaves cinema for a while: as cinema starts, and whenever the user stirs. */
export class WayOutController implements ReactiveController {
  isShown = false;
  private wasInCinema = false;
  private timer = 0;

  constructor(private readonly host: ReactiveElement & { readonly cinema: boolean }) {
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of SIGNS_OF_LIFE) this.host.renderRoot.addEventListener(type, this.show);
  }

  hostDisconnected(): void {
    for (const type of SIGNS_OF_LIFE) this.host.renderRoot.removeEventListener(type, this.show);
    this.hide();
  }

  hostUpdate(): void {
    if (!this.wasInCinema) this.show();
    this.wasInCinema = this.host.cinema;
  }

  private readonly show = (): void => {
    if (!this.host.cinema) return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.hide, SHOWN_MILLISECONDS);
    if (!this.isShown) this.host.requestUpdate();
    this.isShown = true;
  };

  private readonly hide = (): void => {
    clearTimeout(this.timer);
    if (this.isShown) this.host.requestUpdate();
    this.isShown = false;
  };
}
