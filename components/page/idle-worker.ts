/** The length of one task. It is short enough for the page to keep its frames. */
const TASK_MILLISECONDS = 5;

/** Gives work that a reader is waiting for all the time that the page leaves between its frames. */
export class IdleWorker {
  /** Queues the tasks. Timers would leave a gap of 4 ms after each. */
  private channel: MessageChannel | null = null;

  /** `work` does a fraction of a millisecond of it, and returns false if there was none. */
  constructor(
    private readonly work: () => boolean,
    private readonly isUrgent: () => boolean,
  ) {}

  /** Starts if the work is urgent, and goes on until it no longer is. */
  wake(): void {
    if (this.channel || !this.isUrgent()) return;
    this.channel = new MessageChannel();
    this.channel.port1.addEventListener('message', this.runTask);
    this.channel.port1.start();
    this.channel.port2.postMessage(null);
  }

  private readonly runTask = (): void => {
    const end = performance.now() + TASK_MILLISECONDS;
    while (this.isUrgent() && this.work()) if (performance.now() > end) return this.channel?.port2.postMessage(null);
    this.channel?.port1.close();
    this.channel = null;
  };
}
