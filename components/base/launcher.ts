import type { Programs } from '../../src/render/gpu/program.ts';
import type { Toy } from '../../src/toys/toy.ts';
import { connect } from '../page/device.ts';
import { UnavailableError } from '../page/unavailable.ts';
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
  renderer(): JellyRenderer | 'auto';
  /** Makes a toy, and rejects if the signal aborts first. */
  createToy(signal: AbortSignal): Promise<Played>;
  /** This is called whenever `stage`, `failure` or `loading` has changed. */
  changed(): void;
}

/** A lost device is replaced this many times before the fallback card shows. */
const MAX_RECOVERIES = 2;

/**
 * Brings a toy and its display up, takes the display down, and rebuilds it when the device is lost. Either of the two
 * can be replaced while the other is kept.
 */
export class Launcher<Played extends Toy> {
  stage: Stage<Played> | null = null;
  /** The display stays, with the last picture on its canvas, while one toy is swapped for another. */
  display: Display | null = null;
  failure: UnavailableError | null = null;
  loading = false;
  /** The back end that was tried last. */
  kind: JellyRenderer = 'webgpu';
  private toy: Promise<Played> | null = null;
  private toyAbort = new AbortController();
  /** Every stop aborts this, which tells a launch in flight that it is no longer wanted. */
  private launchAbort = new AbortController();
  private launching: Promise<void> | undefined;
  private losses = 0;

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
    this.toyAbort.abort();
    this.toyAbort = new AbortController();
    this.toy = null;
    this.unstage();
  }

  /** Resolves once the launch has succeeded, failed or been stopped. */
  async settled(): Promise<void> {
    while (this.loading) await this.launching;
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

  private async launch(signal: AbortSignal): Promise<void> {
    // This lets the script that caused the launch finish setting its other properties.
    await Promise.resolve();
    const choice = this.display?.kind ?? this.plan.renderer();
    const kinds: JellyRenderer[] = choice === 'auto' ? ['webgpu', 'webgl2'] : [choice];
    let failure: UnavailableError | null = null;
    for (const kind of kinds) {
      if (signal.aborted || this.stage || failure?.reason === 'bad-source') break;
      // The error may come from another copy of this script, so it is known by its shape.
      failure = await this.launchOn((this.kind = kind), signal).then(
        (): null => null,
        (error: UnavailableError) => (error.reason ? error : new UnavailableError('no-device', error.message)),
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
    const previous = this.display;
    if (connection.lost.aborted || previous?.lost.aborted) return this.onLoss();
    connection.lost.addEventListener('abort', this.onLoss, { signal });
    const anatomy = this.plan.anatomy();
    const opening = previous?.compile(anatomy) ?? Display.open(connection, this.plan.programs(), anatomy);
    try {
      const [toy, display] = await Promise.all([(this.toy ??= this.plan.createToy(this.toyAbort.signal)), opening]);
      // A jelly that is refused leaves the one before it, whose anatomy may be another.
      if (!signal.aborted && toy.anatomy !== anatomy) await display.compile(toy.anatomy);
      if (signal.aborted) return;
      this.display = display;
      this.stage = { toy, display };
    } finally {
      // This is not awaited, so that a toy that cannot be made is reported without waiting for the shaders.
      if (!previous) void this.closeIfUnused(opening);
    }
  }

  private async closeIfUnused(opening: Promise<Display>): Promise<void> {
    const display = await opening.catch((): null => null);
    if (display !== this.display) display?.close();
  }

  private readonly onLoss = (): void => {
    this.stop();
    if (++this.losses <= MAX_RECOVERIES) return this.start();
    this.failure = new UnavailableError('device-lost');
    this.plan.changed();
  };
}
