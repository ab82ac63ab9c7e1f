import type { Job } from '../../src/math/job.ts';
import { IdleWorker } from './idle-worker.ts';
import { page } from './page.ts';

/**
 * How soon a job's result is needed. `later` takes the page's small budget in each frame. `soon` takes whatever time
 * the page leaves, because a reader is waiting. `now` runs the job to its end on the spot.
 */
export type Urgency = 'later' | 'soon' | 'now';

interface Waiter<Result> {
  readonly urgency: () => Urgency;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/** A job that runs for as long as anybody waits for it. */
export class BackgroundJob<Result> {
  /** Whether the job has thrown, after which it is of no use. */
  hasFailed = false;
  private outcome: IteratorReturnResult<Result> | null = null;
  private readonly waiting = new Set<Waiter<Result>>();
  private readonly idleWorker = new IdleWorker(
    () => this.work(),
    () => this.isUrgent,
  );

  constructor(private readonly job: Job<Result>) {}

  /** Waits for the job to finish, and rejects if it throws. The urgency may change along the way. */
  async result(signal: AbortSignal, urgency: () => Urgency): Promise<Result> {
    signal.throwIfAborted();
    if (this.outcome) return this.outcome.value;
    return new Promise((resolve, reject): void => {
      const waiter = { urgency, resolve, reject };
      this.waiting.add(waiter);
      signal.addEventListener('abort', (): void => {
        this.waiting.delete(waiter);
        reject(signal.reason);
      });
      if (urgency() === 'now') while (this.work());
      else page().loop.request(this);
      this.tick();
    });
  }

  tick(): boolean {
    this.idleWorker.wake();
    return false;
  }

  work(): boolean {
    if (this.waiting.size === 0) return false;
    try {
      const step = this.job.next();
      if (!step.done) return true;
      this.outcome = step;
      for (const { resolve } of this.waiting) resolve(step.value);
    } catch (error) {
      this.hasFailed = true;
      for (const { reject } of this.waiting) reject(error);
    }
    this.waiting.clear();
    return true;
  }

  private get isUrgent(): boolean {
    for (const { urgency } of this.waiting) if (urgency() !== 'later') return true;
    return false;
  }
}
