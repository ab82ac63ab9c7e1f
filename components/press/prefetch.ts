import type { ReactiveController, ReactiveElement } from 'lit';
import { FRUITS, GUMMIES } from '../../src/toys/press/catalogue.ts';
import { fitUnderPlaten } from '../../src/toys/press/fitting.ts';
import type { Display } from '../base/display.ts';
import { sharedJob } from '../page/shared-job.ts';

/** Once the first fruit is on show, gets the others ready in the background, so that switching to one is instant. */
export class PrefetchController implements ReactiveController {
  private display: Display | null = null;
  private running: AbortController | null = null;

  constructor(
    private readonly host: ReactiveElement & { readonly clock: 'auto' | 'manual' },
    private readonly launcher: { readonly display: Display | null },
    private readonly toy: { whenStill(): Promise<void> },
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { display } = this.launcher;
    // Under the manual clock no frames run unasked, and a switch does its work on the spot.
    if (display === this.display || this.host.clock === 'manual' || !this.host.isConnected) return;
    this.running?.abort();
    this.running = new AbortController();
    this.display = display;
    // Whatever fails here is reported if that fruit is chosen.
    if (display) this.prefetch(display, this.running.signal).catch((): void => {});
  }

  hostDisconnected(): void {
    this.running?.abort();
    this.display = null;
  }

  private async prefetch(display: Display, signal: AbortSignal): Promise<void> {
    for (const gummy of FRUITS.map((fruit) => GUMMIES[fruit])) {
      await sharedJob(gummy, fitUnderPlaten).result(signal, () => 'later');
      if (!display.compilesInBackground) continue;
      // Even a driver that compiles on other threads holds up frames for tenths of a second, which would spoil play.
      await this.toy.whenStill();
      if (!signal.aborted && display === this.launcher.display) await display.compile(gummy.anatomy);
    }
  }
}
