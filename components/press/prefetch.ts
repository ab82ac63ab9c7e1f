import type { ReactiveController, ReactiveElement } from 'lit';
import { buildGummy } from '../../src/specimens/gummy.ts';
import { GUMMIES } from '../../src/toys/press/catalogue.ts';
import { sharedJob } from '../page/shared-job.ts';

/** Meshes every fruit in the background while the element is on the page, so that switching to one is instant. */
export class PrefetchController implements ReactiveController {
  private running: AbortController | null = null;

  constructor(private readonly host: ReactiveElement & { readonly clock: 'auto' | 'manual' }) {
    host.addController(this);
  }

  start(): void {
    // Under the manual clock no frames run unasked, and a switch meshes on the spot.
    if (this.running || this.host.clock === 'manual' || !this.host.isConnected) return;
    this.running = new AbortController();
    for (const gummy of Object.values(GUMMIES)) {
      const meshing = sharedJob(gummy, buildGummy).result(this.running.signal, false);
      meshing.catch((): void => {});
    }
  }

  hostDisconnected(): void {
    this.running?.abort();
    this.running = null;
  }
}
