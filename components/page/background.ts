import type { Job } from '../../src/math/job.ts';
import { page } from './page.ts';

/** A job that runs under the page's per-frame budget for as long as anybody waits for it. */
export class BackgroundJob<Result> {
  private outcome: IteratorReturnResult<Result> | null = null;
  private readonly waiting = new Set<(result: Result) => void>();

  constructor(private readonly job: Job<Result>) {}

  /** Waits for the job to finish. With `atOnce`, it runs to its end on the spot, and needs no frames. */
  async result(signal: AbortSignal, atOnce: boolean): Promise<Result> {
    signal.throwIfAborted();
    if (this.outcome) return this.outcome.value;
    return new Promise((resolve, reject): void => {
      this.waiting.add(resolve);
      signal.addEventListener('abort', (): void => {
        this.waiting.delete(resolve);
        reject(signal.reason);
      });
      if (!atOnce) return page().loop.request(this);
      while (this.work());
    });
  }

  tick(): boolean {
    return false;
  }

  work(): boolean {
    if (this.waiting.size === 0) return false;
    const step = this.job.next();
    if (!step.done) return true;
    this.outcome = step;
    for (const resolve of this.waiting) resolve(step.value);
    this.waiting.clear();
    return true;
  }
}
