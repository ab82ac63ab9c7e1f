import type { Job } from '../../src/math/job.ts';
import { page } from './page.ts';

/** A job that runs under the page's per-frame budget, unless somebody cannot wait. */
export class BackgroundJob<Result> {
  readonly result: Promise<Result>;
  private resolve!: (result: Result) => void;
  private done = false;

  constructor(private readonly job: Job<Result>) {
    this.result = new Promise((resolve): void => {
      this.resolve = resolve;
    });
    page().loop.request(this);
  }

  tick(): boolean {
    return false;
  }

  work(): boolean {
    if (this.done) return false;
    const step = this.job.next();
    this.done = step.done ?? false;
    if (step.done) this.resolve(step.value);
    return true;
  }

  finishNow(): void {
    while (this.work());
  }
}
