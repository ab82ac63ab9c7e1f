import type { Job } from '../../src/math/job.ts';
import { page } from './page.ts';

/**
 * How soon a job's result is needed. `later` takes the page's small budget in each frame. `soon` takes whatever time
 * the page leaves, because a reader is waiting. `now` runs the job to its end on the spot.
 */
export type Urgency = 'later' | 'soon' | 'now';

/** The length of one task of urgent work. It is short enough for the page to keep its frames. */
const TASK_MILLISECONDS = 6;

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
  /** Queues the tasks of urgent work. Timers would leave a gap of 4 ms after each. */
  private channel: MessageChannel | null = null;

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
    if (this.channel || !this.isUrgent) return false;
    this.channel = new MessageChannel();
    this.channel.port1.addEventListener('message', this.runTask);
    this.channel.port1.start();
    this.channel.port2.postMessage(null);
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
    return [...this.waiting].some(({ urgency }) => urgency() !== 'later');
  }

  private readonly runTask = (): void => {
    const end = performance.now() + TASK_MILLISECONDS;
    while (this.work() && performance.now() < end);
    if (this.isUrgent) return this.channel?.port2.postMessage(null);
    this.channel?.port1.close();
    this.channel = null;
  };
}
