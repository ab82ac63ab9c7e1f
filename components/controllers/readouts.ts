import type { ReactiveControllerHost } from 'lit';
import { type InterfaceSettings, layoutOf } from '../ui/parts.ts';

const REFRESH_MILLISECONDS = 125;

/** Renders the host again while frames are drawn, so that its readouts follow. It does so outside the frame loop. */
export class ReadoutController {
  private timer = 0;

  constructor(private readonly host: ReactiveControllerHost & InterfaceSettings) {}

  /** This is called after every frame, so it must not allocate. */
  frameDrawn(): void {
    this.timer ||= window.setTimeout(this.refresh, REFRESH_MILLISECONDS);
  }

  private readonly refresh = (): void => {
    this.timer = 0;
    if (layoutOf(this.host) !== 'none') this.host.requestUpdate();
  };
}
