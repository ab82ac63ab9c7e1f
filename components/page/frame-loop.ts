/** Other copies of the script share the loop, so this interface and the loop's public methods must stay as they are. */
export interface FrameClient {
  /** Runs one frame, and returns whether the client wants another. */
  tick(seconds: number): boolean;
  /** Does a fraction of a millisecond of background work. It returns false if there was none to do. */
  work(): boolean;
}

/** Background work gets this long per frame, for the whole page. */
export const WORK_MILLISECONDS = 3;
/** On a machine too slow for that to finish anything, it gets this share of the frame instead. */
const WORK_SHARE = 0.15;
const FIRST_FRAME_SECONDS = 1 / 60;

/** The page's one animation loop. It stops asking for frames when no client wants one. */
export class FrameLoop {
  /** A slot is emptied when its client leaves and reused later, so that a frame allocates nothing. */
  private readonly clients: (FrameClient | null)[] = [];
  private readonly wanted: boolean[] = [];
  private handle = 0;
  private lastTime = NaN;

  request(client: FrameClient): void {
    let slot = this.clients.indexOf(client);
    if (slot < 0) slot = this.clients.indexOf(null);
    if (slot < 0) slot = this.clients.length;
    this.clients[slot] = client;
    this.wanted[slot] = true;
    this.handle ||= requestAnimationFrame(this.frame);
  }

  cancel(client: FrameClient): void {
    const slot = this.clients.indexOf(client);
    if (slot >= 0) this.clients[slot] = null;
  }

  private readonly frame = (time: number): void => {
    const { clients, wanted } = this;
    const seconds = Number.isNaN(this.lastTime) ? FIRST_FRAME_SECONDS : (time - this.lastTime) / 1000;
    let budget = Math.max(WORK_MILLISECONDS, Math.min(seconds, 0.5) * 1000 * WORK_SHARE);
    let isBusy = false;
    for (let slot = 0; slot < clients.length; slot++) {
      const client = clients[slot];
      if (!client) continue;
      wanted[slot] = false;
      // One element's fault must not stop the others.
      try {
        if (client.tick(seconds)) wanted[slot] = true;
        if (client.work()) {
          wanted[slot] = true;
          const start = performance.now();
          while (performance.now() - start < budget && client.work());
          budget -= performance.now() - start;
        }
      } catch (error) {
        reportError(error);
      }
    }
    for (let slot = 0; slot < clients.length; slot++) {
      if (!wanted[slot]) clients[slot] = null;
      isBusy ||= clients[slot] !== null;
    }
    this.lastTime = isBusy ? time : NaN;
    this.handle = isBusy ? requestAnimationFrame(this.frame) : 0;
  };
}
