import type { Shader } from '../../src/render/gpu/shader.ts';
import type { Toy } from '../../src/toys/toy.ts';
import { type Connection, connect, Unavailable } from '../page/device.ts';
import { Display } from './display.ts';

export interface Stage<Played extends Toy> {
  readonly toy: Played;
  readonly display: Display;
}

export interface LaunchPlan<Played extends Toy> {
  readonly shader: Shader;
  renderer(): 'auto' | 'webgpu' | 'webgl2';
  canvas(): Promise<HTMLCanvasElement>;
  /** Rejects if the signal aborts first. */
  createToy(signal: AbortSignal): Promise<Played>;
  /** Called whenever `stage`, `failure` or `loading` has changed. */
  changed(): void;
}

const MAX_RECOVERIES = 2;

/** Brings a toy and its display up, takes the display down, and rebuilds it when the device is lost. A toy outlives its displays, and a display its toys. */
export class Launcher<Played extends Toy> {
  stage: Stage<Played> | null = null;
  /** It keeps the last picture on the canvas while one toy is swapped for another. */
  display: Display | null = null;
  failure: Unavailable | null = null;
  loading = false;
  private toy: Promise<Played> | null = null;
  private toyMaking = new AbortController();
  private connection: Connection | null = null;
  /** Launches run one after another, because they share a canvas. */
  private queue: Promise<void> = Promise.resolve();
  /** Rises with every stop, which tells a launch in flight that it is no longer wanted. */
  private generation = 0;
  private losses = 0;

  constructor(private readonly plan: LaunchPlan<Played>) {}

  start(): void {
    if (this.stage || this.failure || this.loading) return;
    const { generation } = this;
    this.loading = true;
    this.queue = this.queue.then(() => this.launch(generation));
    this.plan.changed();
  }

  stop(): void {
    this.connection?.lost.removeEventListener('abort', this.onLoss);
    this.display?.close();
    this.display = this.connection = null;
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
    while (this.loading) await this.queue;
  }

  private unstage(): void {
    const { stage } = this;
    this.generation++;
    this.stage = this.failure = null;
    this.loading = false;
    stage?.toy.cancel();
    this.plan.changed();
  }

  private async launch(generation: number): Promise<void> {
    const isStale = (): boolean => generation !== this.generation;
    try {
      if (isStale()) return;
      const connection = await connect(this.plan.renderer());
      const canvas = await this.plan.canvas();
      if (isStale()) return;
      if (connection.lost.aborted) return this.onLoss();
      this.connection = connection;
      connection.lost.addEventListener('abort', this.onLoss);
      const kept = this.display;
      const [toy, display] = await Promise.allSettled([(this.toy ??= this.plan.createToy(this.toyMaking.signal)), kept ?? Display.open(connection, canvas, this.plan.shader)]);
      if (display.status === 'rejected') throw display.reason;
      if (!kept && (toy.status === 'rejected' || isStale())) display.value.close();
      if (toy.status === 'rejected') throw toy.reason;
      if (isStale()) return;
      this.stage = { toy: toy.value, display: (this.display = display.value) };
    } catch (error) {
      if (isStale()) return;
      // The error may come from another copy of this script, so it is known by its shape.
      const { reason = 'no-device', message } = error as Partial<Unavailable>;
      this.failure = new Unavailable(reason, message);
    }
    this.loading = false;
    this.plan.changed();
  }

  private readonly onLoss = (): void => {
    this.stop();
    if (++this.losses <= MAX_RECOVERIES) return this.start();
    this.failure = new Unavailable('device-lost');
    this.plan.changed();
  };
}
