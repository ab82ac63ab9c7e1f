import type { Programs } from '../../src/render/gpu/program.ts';
import type { Feature } from '../../src/render/pipeline-set.ts';
import type { Toy } from '../../src/toys/toy.ts';
import { connect, type Connection } from '../page/device.ts';
import { requireSupport } from '../page/support.ts';
import { asUnavailable, type UnavailableError } from '../page/unavailable.ts';
import { BackEnds, truerCause } from './back-ends.ts';
import { Display } from './display.ts';
import type { JellyRenderer } from './events.ts';

/** A live toy, and the display that draws it. */
export interface Stage<Played extends Toy> {
  readonly toy: Played;
  readonly display: Display;
}

/** What a launcher needs from its element. */
export interface LaunchPlan<Played extends Toy> {
  programs(): Programs;
  /** Gives the anatomy of the jelly that is asked for. */
  anatomy(): string;
  /** Gives the features that the first picture waits for. */
  features(): readonly Feature[];
  renderer(): JellyRenderer | 'auto';
  /** Makes a toy, and rejects if the signal aborts first. */
  createToy(signal: AbortSignal): Promise<Played>;
  /** This is called whenever `stage`, `failure`, `loading` or `kind` has changed. */
  changed(): void;
  /** This is called when the display has gone, and `start` would bring another. */
  interrupted(): void;
  /** This is called when the display could draw a better picture than its last. */
  improved(): void;
}

/**
 * Brings a toy and its display up, and takes them down when either fails. Either of the two can be replaced while the
 * other is kept.
 */
export class Launcher<Played extends Toy> {
  stage: Stage<Played> | null = null;
  /** The display stays, with the last picture on its canvas, while one toy is swapped for another. */
  display: Display | null = null;
  failure: UnavailableError | null = null;
  loading = false;
  /** The back end that was tried last. */
  kind: JellyRenderer = 'webgpu';
  private readonly backEnds = new BackEnds();
  private toy: Promise<Played> | null = null;
  private hasStagedToy = false;
  private toyAbort = new AbortController();
  /** Every stop aborts this, which tells a launch in flight that it is no longer wanted. */
  private launchAbort = new AbortController();
  private launching: Promise<void> | undefined;

  constructor(private readonly plan: LaunchPlan<Played>) {}

  start(): void {
    if (this.stage || this.failure || this.loading) return;
    this.loading = true;
    this.launching = this.launch(this.launchAbort.signal);
    this.plan.changed();
  }

  stop(): void {
    this.display?.close();
    this.display = null;
    this.unstage();
  }

  /** Takes the toy off the stage, drops any work on it, and makes the next launch start from a new one. */
  forgetToy(): void {
    this.dropToy();
    this.unstage();
  }

  /** Gives the graphics hardware a fresh count of chances. */
  forgetLosses(): void {
    this.backEnds.forgetLosses();
  }

  /** Resolves once the launch has succeeded, failed or been stopped. */
  async settled(): Promise<void> {
    while (this.loading) await this.launching;
  }

  /** Ends a stage that has broken down: on WebGL2 if the fault was WebGPU's, and otherwise in the card. */
  fail(error: unknown): void {
    const failure = asUnavailable(error);
    const mayMove = failure.reason === 'shader' && this.display?.kind === 'webgpu' && this.plan.renderer() === 'auto';
    if (mayMove) this.backEnds.webGpuFault = failure;
    // A toy that has thrown may be in any state.
    if (failure.reason === 'internal') this.dropToy();
    this.interrupt(mayMove ? null : failure);
  }

  private dropToy(): void {
    this.toyAbort.abort();
    this.toyAbort = new AbortController();
    this.toy = null;
    this.hasStagedToy = false;
  }

  private unstage(): void {
    const { stage } = this;
    this.launchAbort.abort();
    this.launchAbort = new AbortController();
    this.stage = this.failure = null;
    this.loading = false;
    stage?.toy.cancel();
    this.plan.changed();
  }

  private interrupt(failure: UnavailableError | null): void {
    this.stop();
    if (!failure) return this.plan.interrupted();
    this.failure = failure;
    this.plan.changed();
  }

  private async launch(signal: AbortSignal): Promise<void> {
    // This lets the script that caused the launch finish setting its other properties.
    await Promise.resolve();
    const choice = this.plan.renderer();
    let failure = choice === 'auto' ? this.backEnds.webGpuFault : null;
    for (const kind of this.backEnds.toTry(choice, this.display?.kind)) {
      if (signal.aborted || this.stage || failure?.reason === 'bad-source') break;
      this.kind = kind;
      this.plan.changed();
      try {
        await this.launchOn(kind, signal);
        failure = null;
      } catch (error) {
        failure = truerCause(failure, asUnavailable(error));
      }
    }
    if (signal.aborted) return;
    if (!this.hasStagedToy) this.dropToy();
    this.failure = failure;
    this.loading = false;
    this.plan.changed();
  }

  private async launchOn(kind: JellyRenderer, signal: AbortSignal): Promise<void> {
    requireSupport();
    const connecting = connect(kind);
    // The jelly is meshed while the GPU starts. A failure of that is met below.
    const making = (this.toy ??= this.plan.createToy(this.toyAbort.signal));
    making.catch((): void => {});
    const connection = await connecting;
    if (signal.aborted) return;
    if (connection.isLost() || this.display?.lost.aborted) return this.onLoss();
    connection.lost.addEventListener('abort', this.onLoss, { signal });
    const display = this.display?.kind === kind ? this.display : this.openDisplay(connection);
    try {
      const features = this.plan.features();
      const [toy] = await Promise.all([making, display.compile(this.plan.anatomy(), features)]);
      // A jelly that is refused leaves the one before it, whose anatomy may be another.
      if (!signal.aborted) await display.compile(toy.anatomy, features);
      if (signal.aborted) return;
      if (this.display !== display) this.display?.close();
      this.display = display;
      this.stage = { toy, display };
      this.hasStagedToy = true;
    } catch (error) {
      if (signal.aborted || !connection.isLost()) throw error;
      this.onLoss();
    } finally {
      if (display !== this.display) display.close();
    }
  }

  private openDisplay(connection: Connection): Display {
    return new Display(connection, this.plan.programs(), {
      improved: (): void => this.plan.improved(),
      failed: (error): void => (connection.isLost() ? this.onLoss() : this.fail(error)),
    });
  }

  private readonly onLoss = (): void => this.interrupt(this.backEnds.recordLoss());
}
