import type { ReactiveController, ReactiveElement } from 'lit';
import type { Feature } from '../../src/render/pipeline-set.ts';
import type { Toy } from '../../src/toys/toy.ts';
import { fire, type JellyStatus } from '../base/events.ts';
import type { Launcher } from '../base/launcher.ts';
import { asUnavailable, type UnavailableError } from '../page/unavailable.ts';
import type { BackdropController } from './backdrop.ts';
import type { ToyController } from './toy.ts';
import type { VisibilityController } from './visibility.ts';

interface Host extends ReactiveElement {
  readonly loading: 'lazy' | 'eager';
  readonly paused: boolean;
}

interface Dependencies<Played extends Toy> {
  readonly launcher: Launcher<Played>;
  readonly toy: ToyController<Played>;
  readonly visibility: VisibilityController;
  readonly backdrop: BackdropController;
  /** Gives every feature that the toy may draw with its present settings. */
  readonly features: () => readonly Feature[];
  readonly explain: (error: UnavailableError) => string;
  /** Renders any pending update of the host at once. */
  readonly flush: () => void;
}

/** Decides when the toy starts and stops, and reports it through `status`, `ready` and events. */
export class LifecycleController<Played extends Toy> implements ReactiveController {
  /** Why the last jelly that was asked for could not be made, while the one before it stays on the stage. */
  refusal: UnavailableError | null = null;
  /** The refusal that the reader is being told of. It is null once dismissed. */
  problem: UnavailableError | null = null;
  /** Whether a script has asked for the element to start, wherever it is on the page. */
  isDemanded = false;
  /** The last toy that was made. It goes back on the stage if the next word or file cannot be cast. */
  private lastToy: Played | null = null;
  private readiness!: Promise<void>;
  /** Resolves `readiness`. It is null while no `ready` promise is pending. */
  private resolveReady: (() => void) | null = null;
  /** Whether the display was lost, and the next one waits until it would be seen. */
  private awaitsSight = false;

  constructor(
    private readonly host: Host,
    private readonly deps: Dependencies<Played>,
  ) {
    this.renewReady();
    host.addController(this);
  }

  get status(): JellyStatus {
    const { stage, failure, loading } = this.deps.launcher;
    if (stage) return this.host.paused ? 'paused' : 'live';
    if (failure) return 'unavailable';
    return loading ? 'loading' : 'idle';
  }

  /** Starts the element wherever it is on the page, and gives its `ready` promise. */
  demand(): Promise<void> {
    this.isDemanded = true;
    this.awaitsSight = false;
    this.startIfDue();
    return this.readiness;
  }

  /** Starts the element, and waits until it can draw its whole picture. It resolves to whether a toy is live. */
  async whenLaunched(): Promise<boolean> {
    if (!this.host.isConnected) return false;
    await this.host.updateComplete;
    const { launcher, features } = this.deps;
    for (;;) {
      void this.demand();
      await launcher.settled();
      const { stage } = launcher;
      if (!stage) return false;
      await stage.display.compile(stage.toy.anatomy, features()).catch((error: unknown) => stage.display.fail(error));
      if (launcher.stage === stage) return true;
    }
  }

  /** Gives the toy that is being made, or the one before it if its source is refused. */
  async orLastToy(making: Promise<Played>, signal: AbortSignal): Promise<Played> {
    try {
      return (this.lastToy = await making);
    } catch (error) {
      const failure = asUnavailable(error);
      if (signal.aborted || failure.reason !== 'bad-source' || !this.lastToy) throw error;
      this.refusal = this.problem = failure;
      return this.lastToy;
    }
  }

  /** Turns down a change before any work on it has begun. The jelly that was last asked for is not affected. */
  refuse(error: UnavailableError): void {
    this.problem = error;
    this.host.requestUpdate();
    this.reportError(error);
  }

  /** Starts again with a new toy, on the same display. */
  replaceToy(): void {
    this.refusal = this.problem = null;
    this.deps.toy.reseed();
    this.deps.launcher.forgetToy();
    this.renewReady();
    this.startIfDue();
  }

  /** Starts again with a new display, and the same toy. */
  replaceDisplay(): void {
    this.deps.launcher.stop();
    this.renewReady();
    this.startIfDue();
  }

  /** Answers the card's button. */
  retry(): void {
    this.deps.launcher.forgetLosses();
    this.replaceDisplay();
  }

  onInterruption(): void {
    this.awaitsSight = this.resolveReady === null;
    this.startIfDue();
  }

  hostConnected(): void {
    this.startIfDue();
  }

  hostUpdate(): void {
    this.startIfDue();
  }

  hostDisconnected(): void {
    // An element that is only being moved is back before this runs, and keeps its display.
    queueMicrotask((): void => {
      if (!this.host.isConnected) this.replaceDisplay();
    });
  }

  onVisibilityChange(): void {
    const { visibility, backdrop, toy } = this.deps;
    this.startIfDue();
    if (visibility.visible) backdrop.read();
    // A phone may have dropped the canvas's picture in the background.
    toy.invalidate();
    this.host.requestUpdate();
  }

  onLauncherChange(): void {
    const { launcher, toy, flush } = this.deps;
    const { stage, failure } = launcher;
    this.host.requestUpdate();
    toy.wake();
    if (!stage && !failure) return;
    flush();
    if (stage) toy.drawFirstFrame();
    if (launcher.stage !== stage) return;
    this.awaitsSight = false;
    // A display that is rebuilt after a lost device finds `ready` resolved, and fires no second `jelly-ready`.
    const wasPending = this.resolveReady !== null;
    this.resolveReady?.();
    this.resolveReady = null;
    const error = failure ?? (wasPending ? this.refusal : null);
    if (error) this.reportError(error);
    else if (stage && wasPending) fire(this.host, 'jelly-ready', { renderer: stage.display.kind });
  }

  private reportError(error: UnavailableError): void {
    const message = `${this.deps.explain(error)} ${error.message}`.trim();
    fire(this.host, 'jelly-error', { reason: error.reason, message });
  }

  private startIfDue(): void {
    const isAskedFor = this.isDemanded || this.host.loading === 'eager';
    const isDue = this.deps.visibility.near || (isAskedFor && !this.awaitsSight);
    if (isDue && this.host.isConnected) this.deps.launcher.start();
  }

  private renewReady(): void {
    this.awaitsSight = false;
    if (this.resolveReady) return;
    this.readiness = new Promise((resolve): void => {
      this.resolveReady = resolve;
    });
  }
}
