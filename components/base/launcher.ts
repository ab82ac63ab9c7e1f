import type { Shader } from '../../src/render/gpu/shader.ts';
import type { Toy } from '../../src/toys/toy.ts';
import { connect, Unavailable } from '../page/device.ts';
import { Display } from './display.ts';
import type { JellyRenderer } from './events.ts';

export interface Stage<Played extends Toy> {
  readonly toy: Played;
  readonly display: Display;
}

export interface LaunchPlan<Played extends Toy> {
  readonly shader: Shader;
  renderer(): JellyRenderer | 'auto';
  /** Rejects if the signal aborts first. */
  createToy(signal: AbortSignal): Promise<Played>;
  /** Called whenever `stage`, `failure` or `loading` has changed. */
  changed(): void;
}

const MAX_RECOVERIES = 2;

/**
 * Brings a toy and its display up, takes the display down, and rebuilds it when the device is lost. A toy outlives its
 * displays, and a display its toys.
 */
export class Launcher<Played extends Toy> {
  stage: Stage<Played> | null = null;
  /** It keeps the last picture on the canvas while one toy is swapped for another. */
  display: Display | null = null;
  failure: Unavailable | null = null;
  loading = false;
  /** The back end that was tried last. */
  kind: JellyRenderer = 'webgpu';
  private toy: Promise<Played> | null = null;
  private toyMaking = new AbortController();
  /** Aborted by every stop, which tells a launch in flight that it is no longer wanted. */
  private wanted = new AbortController();
  private launching: Promise<void> | undefined;
  private losses = 0;

  constructor(private readonly plan: LaunchPlan<Played>) {}

  start(): void {
    if (this.stage || this.failure || this.loading) return;
    this.loading = true;
    this.launching = this.launch(this.wanted.signal);
    this.plan.changed();
  }

  stop(): void {
    this.display?.close();
    this.display = null;
    this.unstage();
  }

  /** Takes the toy off the stage, drops any work on it, and makes the next launch start from a new one. */
  forgetToy(): void {
    this.toyMaking.abort();
    this.toyMaking = new AbortController();
    this.toy = null;
    this.unstage();
  }

  /** Resolves once it is live, has failed or has been stopped. */
  async settled(): Promise<void> {
    while (this.loading) await this.launching;
  }

  private unstage(): void {
    const { stage } = this;
    this.wanted.abort();
    this.wanted = new AbortController();
    this.stage = this.failure = null;
    this.loading = false;
    stage?.toy.cancel();
    this.plan.changed();
  }

  private async launch(signal: AbortSignal): Promise<void> {
    // Whatever else the same script sets comes first.
    await Promise.resolve();
    const choice = this.plan.renderer();
    const kinds: JellyRenderer[] = this.display
      ? [this.display.kind]
      : choice === 'auto'
        ? ['webgpu', 'webgl2']
        : [choice];
    let failure: Unavailable | null = null;
    for (const kind of kinds) {
      if (signal.aborted || this.stage || failure?.reason === 'bad-source') break;
      // The error may come from another copy of this script, so it is known by its shape.
      failure = await this.launchOn((this.kind = kind), signal).then(
        (): null => null,
        (error: Unavailable) => (error.reason ? error : new Unavailable('no-device', error.message)),
      );
    }
    if (signal.aborted) return;
    this.failure = failure;
    this.loading = false;
    this.plan.changed();
  }

  private async launchOn(kind: JellyRenderer, signal: AbortSignal): Promise<void> {
    const connection = await connect(kind);
    if (signal.aborted) return;
    const kept = this.display;
    if (connection.lost.aborted || kept?.lost.aborted) return this.onLoss();
    connection.lost.addEventListener('abort', this.onLoss, { signal });
    const opening = kept ? Promise.resolve(kept) : Display.open(connection, this.plan.shader);
    try {
      const [toy, display] = await Promise.all([(this.toy ??= this.plan.createToy(this.toyMaking.signal)), opening]);
      if (!signal.aborted) this.stage = { toy, display: (this.display = display) };
    } finally {
      // A refused toy is reported without waiting for the shaders.
      if (!kept)
        opening.then(
          (display) => display === this.display || display.close(),
          (): void => {},
        );
    }
  }

  private readonly onLoss = (): void => {
    this.stop();
    if (++this.losses <= MAX_RECOVERIES) return this.start();
    this.failure = new Unavailable('device-lost');
    this.plan.changed();
  };
}
