import type { PropertyDeclaration } from 'lit';
import { property } from 'lit/decorators.js';
import type { Triple } from '../../src/math/space.ts';
import type { Shader } from '../../src/render/gpu/shader.ts';
import type { Toy, ToySettings } from '../../src/toys/toy.ts';
import { BackdropController } from '../controllers/backdrop.ts';
import { MediaController } from '../controllers/media.ts';
import { SizeController } from '../controllers/size.ts';
import { VisibilityController } from '../controllers/visibility.ts';
import type { Unavailable } from '../page/device.ts';
import { requireBetween, requireFinite } from './arguments.ts';
import { fire, type JellyStatus } from './events.ts';
import { Launcher, type Stage } from './launcher.ts';
import { Player } from './player.ts';
import { SettingsElement } from './settings-element.ts';
import { choice, FLAG, INTEGER } from './settings.ts';
import { type JellyPiece, type JellyPoint, type JellyState, NO_STATE } from './state.ts';

/** `advance` blocks the page while it runs, so a slip such as milliseconds for seconds is refused. */
const MAX_ADVANCE_SECONDS = 600;

const anySeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** The part of every jelly element that starts, runs, queries and stops its toy. */
export abstract class PlayingElement<Played extends Toy> extends SettingsElement {
  /** Stops simulated time. The view can still be turned. */
  @property({ type: Boolean, converter: FLAG }) paused: boolean = false;

  /** Runs at a quarter of the speed. */
  @property({ attribute: 'slow-motion', type: Boolean, converter: FLAG }) slowMotion: boolean = false;

  /** `lazy` does no GPU or meshing work until the element nears the viewport. */
  @property({ converter: choice(['lazy', 'eager']) }) loading: 'lazy' | 'eager' = 'lazy';

  /** The picture's quality. `auto` steps down while drawing makes frames slow. It never changes the physics. */
  @property({ converter: choice(['auto', 'high', 'medium', 'low']) }) quality: 'auto' | 'high' | 'medium' | 'low' =
    'auto';

  /** The graphics API. `auto` is WebGPU, or WebGL2 where that is missing or refused. */
  @property({ converter: choice(['auto', 'webgpu', 'webgl2']) }) renderer: 'auto' | 'webgpu' | 'webgl2' = 'auto';

  /** Under `manual`, time moves only in `advance()`. Input still works. */
  @property({ converter: choice(['auto', 'manual']) }) clock: 'auto' | 'manual' = 'auto';

  /** Seeds the random numbers. Unset, it is random, or 1 under the manual clock. */
  @property({ converter: INTEGER }) seed: number | null = null;

  /** @internal */
  protected readonly launcher: Launcher<Played> = new Launcher({
    shader: this.shader,
    renderer: (): this['renderer'] => this.renderer,
    createToy: (signal): Promise<Played> => this.createToy(signal),
    changed: (): void => this.onLaunch(),
  });
  /** @internal */
  protected readonly player: Player = new Player(this, {
    stage: (): Stage<Played> | null => this.launcher.stage,
    isVisible: (): boolean => this.visibility.visible,
    backdrop: (): Triple => this.backdrop.colour,
    drawn: (): void => this.onDrawn(),
  });
  /** @internal */
  protected readonly size = new SizeController(this, (): void => this.fitView());
  /** @internal */
  protected readonly backdrop = new BackdropController(this, (): void => this.player.invalidate());
  /**
   * Why the jelly on the stage is not the one that was last asked for.
   * @internal
   */
  protected refusal: Unavailable | null = null;
  private readonly visibility = new VisibilityController(this, (): void => this.onVisibility());
  private readonly reducedMotion = new MediaController(
    this,
    () => '(prefers-reduced-motion: reduce)',
    (): void => this.reconfigure(),
  );
  private readiness!: Promise<void>;
  /** Null once `readiness` has resolved. */
  private markReady: (() => void) | null = null;
  /** Whether a script has asked for the element to start, wherever it is. */
  private demanded = false;
  private randomSeed = anySeed();

  constructor(private readonly shader: Shader) {
    super();
    this.renewReady();
  }

  /**
   * Resolves when the first frame is drawn or the fallback card shows. It never rejects. Reading it starts the element.
   */
  get ready(): Promise<void> {
    this.demand();
    return this.readiness;
  }

  /** What the element is doing. */
  get status(): JellyStatus {
    const { stage, failure, loading } = this.launcher;
    if (stage) return this.paused ? 'paused' : 'live';
    return failure ? 'unavailable' : loading ? 'loading' : 'idle';
  }

  /**
   * Runs up to 600 seconds of simulated time in whole fixed steps, whatever `paused` and `slow-motion` say, then draws
   * once.
   */
  async advance(seconds: number): Promise<void> {
    requireBetween('advance', 'seconds', seconds, 0, MAX_ADVANCE_SECONDS);
    const toy = await this.startedToy();
    if (!toy) return;
    this.player.advance(toy, seconds);
    this.requestUpdate();
    await this.updateComplete;
  }

  /** The live measurements. Zeros and a null `renderer` until the element is live. */
  getState(): JellyState {
    const { stage } = this.launcher;
    return stage
      ? { renderer: stage.display.kind, fps: this.player.governor.fps, ...stage.toy.measure() }
      : { ...NO_STATE };
  }

  /** Every piece, in world space. */
  getPieces(): JellyPiece[] {
    return this.launcher.stage?.toy.listPieces() ?? [];
  }

  /** The piece and the world point under a screen point, in CSS pixels from the element's top-left corner. */
  pick(x: number, y: number): { piece: number; point: JellyPoint } | null {
    requireFinite('pick', { x, y });
    return this.currentToy()?.pick(x, y) ?? null;
  }

  /** The screen point of a world point. Null if it is behind the camera. */
  project(point: JellyPoint): { x: number; y: number } | null {
    requireFinite('project', { 'point[0]': point?.[0], 'point[1]': point?.[1], 'point[2]': point?.[2] });
    return this.currentToy()?.camera.project(point) ?? null;
  }

  /** Starts over. With a seed, it starts from the same random numbers. */
  reset(): void {
    this.command((toy): void => {
      this.randomSeed = anySeed();
      toy.configure(this.toySettings());
      this.player.time.reset();
      toy.reset();
    });
  }

  /** A PNG of the stage, or null if nothing can be drawn. */
  async toBlob(): Promise<Blob | null> {
    const canvas = (await this.startedToy()) && this.launcher.display?.canvas;
    if (!canvas) return null;
    this.player.draw();
    const blob = new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    this.player.wake();
    return blob;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.startIfDue();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back before this runs, and keeps its display.
    queueMicrotask((): void => {
      if (!this.isConnected) this.restart();
    });
  }

  /**
   * A setting takes effect at once, so that the next call and the next render both see its result.
   * @internal
   */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, oldValue, options);
    if (name === undefined || !this.hasUpdated || Reflect.get(this, name) === oldValue) return;
    if (this.choosesJelly(name)) this.replaceToy();
    if (name === 'renderer') this.restart();
    this.launcher.stage?.toy.configure(this.toySettings());
    this.player.invalidate();
  }

  protected override willUpdate(): void {
    this.startIfDue();
  }

  /**
   * Whether it is live, unpaused and in sight. A change brings an update.
   * @internal
   */
  protected get isPlaying(): boolean {
    return this.status === 'live' && this.visibility.visible;
  }

  /** @internal */
  protected abstract createToy(signal: AbortSignal): Promise<Played>;

  /**
   * Whether a property chooses which jelly there is, so that a change needs a new toy.
   * @internal
   */
  protected abstract choosesJelly(name: PropertyKey): boolean;

  /** @internal */
  protected abstract explain(failure: Unavailable): string;

  /**
   * Called after every frame, so it must not allocate.
   * @internal
   */
  protected abstract onDrawn(): void;

  /**
   * An element whose toy has more settings adds them.
   * @internal
   */
  protected toySettings(): ToySettings {
    return {
      seed: this.seed ?? (this.clock === 'manual' ? 1 : this.randomSeed),
      reducedMotion: this.reducedMotion.matches,
    };
  }

  /**
   * For a change of settings that comes from no property.
   * @internal
   */
  protected reconfigure(): void {
    this.command((toy) => toy.configure(this.toySettings()));
  }

  /**
   * The live toy, with any layout or size that changed a moment ago already applied.
   * @internal
   */
  protected currentToy(): Played | null {
    if (!this.launcher.stage) return null;
    this.performUpdate();
    this.size.measure();
    return this.launcher.stage?.toy ?? null;
  }

  /** @internal */
  protected command<Result>(give: (toy: Played) => Result): Result | undefined {
    const toy = this.currentToy();
    if (!toy) return undefined;
    const result = give(toy);
    this.player.invalidate();
    this.requestUpdate();
    return result;
  }

  /** @internal */
  protected replaceToy(): void {
    this.randomSeed = anySeed();
    this.refusal = null;
    this.launcher.forgetToy();
    this.renewReady();
    this.startIfDue();
  }

  private renewReady(): void {
    if (this.markReady) return;
    this.readiness = new Promise((resolve): void => {
      this.markReady = resolve;
    });
  }

  /** Draws the first frame of the current jelly, and says so. */
  private present(): void {
    const { stage, failure } = this.launcher;
    if (!stage && !failure) return;
    this.requestUpdate();
    this.performUpdate();
    if (stage) {
      stage.toy.configure(this.toySettings());
      this.backdrop.read();
      this.size.measure();
      this.fitView();
      this.player.draw();
      this.player.wake();
    }
    const { markReady } = this;
    this.markReady = null;
    markReady?.();
    const error = failure ?? (markReady && this.refusal);
    if (error)
      fire(this, 'jelly-error', { reason: error.reason, message: `${this.explain(error)} ${error.message}`.trim() });
    else if (stage && markReady) fire(this, 'jelly-ready', { renderer: stage.display.kind });
  }

  private demand(): void {
    this.demanded = true;
    this.startIfDue();
  }

  private async startedToy(): Promise<Played | null> {
    if (!this.isConnected) return null;
    await this.updateComplete;
    this.demand();
    await this.launcher.settled();
    return this.currentToy();
  }

  private startIfDue(): void {
    if (this.isConnected && (this.demanded || this.loading === 'eager' || this.visibility.near)) this.launcher.start();
  }

  private restart(): void {
    this.launcher.stop();
    this.renewReady();
    this.startIfDue();
  }

  private onLaunch(): void {
    this.requestUpdate();
    this.player.wake();
    this.present();
  }

  private onVisibility(): void {
    this.startIfDue();
    if (this.visibility.visible) this.backdrop.read();
    this.player.wake();
    this.requestUpdate();
  }

  private fitView(): void {
    this.launcher.stage?.toy.camera.setView(this.size.stage, this.size.free);
    this.player.invalidate();
  }
}
