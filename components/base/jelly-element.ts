import { type CSSResultGroup, type CSSResultOrNative, LitElement } from 'lit';
import { type Feature, USUAL_FEATURES } from '../../src/render/pipeline-set.ts';
import type { Toy } from '../../src/toys/toy.ts';
import { BackdropController } from '../controllers/backdrop.ts';
import { Gesture } from '../controllers/gesture.ts';
import { type Keyboard, KeysController } from '../controllers/keys.ts';
import { LifecycleController } from '../controllers/lifecycle.ts';
import { LocalizeController, type Wording } from '../controllers/localize.ts';
import { MarkupCheckController } from '../controllers/markup-check.ts';
import { NoticeController } from '../controllers/notice.ts';
import { PointerController } from '../controllers/pointer.ts';
import { ShieldController } from '../controllers/shield.ts';
import { SizeController } from '../controllers/size.ts';
import { ToyController } from '../controllers/toy.ts';
import { relayToyEvents } from '../controllers/toy-events.ts';
import { TranslationController } from '../controllers/translation.ts';
import { VisibilityController } from '../controllers/visibility.ts';
import type { Urgency } from '../page/background.ts';
import { CAMERA_ORBIT } from '../settings/camera-orbit.ts';
import { someOf } from '../settings/lists.ts';
import { ADDRESS, choice, FLAG, INTEGER, STRING_TABLE, TEXT } from '../settings/parsers.ts';
import { setting } from '../settings/setting.ts';
import { watch, watchAll } from '../settings/watch.ts';
import { MAX_SECONDS, MIN_SECONDS, Recorder } from '../share/recorder.ts';
import { shareStyles } from '../share/share.styles.ts';
import { Frame } from '../ui/frame.ts';
import { withOwnColours } from '../ui/own-colours.ts';
import { UI_PARTS } from '../ui/parts.ts';
import { readoptStyles } from './adopt-styles.ts';
import { requireBetween, requireFinite, requireOptions } from './arguments.ts';
import type { JellyStatus } from './events.ts';
import { Launcher } from './launcher.ts';
import type { SharedMessages } from './messages.ts';
import type { JellyPiece, JellyPoint, JellyState } from './state.ts';
import type { ToyAdapter } from './toy-adapter.ts';
import { ToyLoader } from './toy-loader.ts';

/** `advance` blocks the page while it runs, so a mistake such as milliseconds for seconds is refused. */
const MAX_ADVANCE_SECONDS = 600;

/**
 * The settings and methods that all the elements share. The work is done by the controllers below.
 *
 * An element supplies three things, its `adapter`, `wording` and `keyboard`, and renders its controls in the `frame`.
 */
export abstract class JellyElement<Played extends Toy, Events, Messages extends SharedMessages> extends LitElement {
  protected static override finalizeStyles(styles: CSSResultGroup = []): CSSResultOrNative[] {
    return super.finalizeStyles([styles, withOwnColours(shareStyles)]);
  }

  /**
   * How much interface to show. `minimal` is the stage and one compact toolbar.
   * @label Controls
   */
  @setting(choice(['full', 'minimal', 'none'])) controls: 'full' | 'minimal' | 'none' = 'full';

  /**
   * The parts to show, from `heading caption hint tools settings readouts notes status reset sound share`. It overrides
   * `controls`, and an empty list shows only the stage.
   * @label Parts to show
   */
  @setting(someOf(UI_PARTS)) ui: string | null = null;

  /**
   * The view: a turn about the vertical, an angle down from overhead and a distance, as in `-20deg 75deg 90%`. Any of
   * them may be `auto`.
   * @label View
   */
  @setting(CAMERA_ORBIT) cameraOrbit: string = '';

  /**
   * Keeps the reader from turning the view.
   * @label Lock the view's angle
   */
  @setting(FLAG) disableOrbit: boolean = false;

  /**
   * Keeps the reader from zooming.
   * @label Lock the zoom
   */
  @setting(FLAG) disableZoom: boolean = false;

  /**
   * `wobble` jiggles the jelly every few seconds while it is in view and untouched, but never under reduced motion.
   * @label When left alone
   */
  @setting(choice(['still', 'wobble'])) idle: 'still' | 'wobble' = 'still';

  /** `cooperative` leaves plain wheels and vertical swipes to the page. `greedy` takes them all. */
  @setting(choice(['cooperative', 'greedy'])) gestures: 'cooperative' | 'greedy' = 'cooperative';

  /** An image shown until the first frame, and behind the fallback card. */
  @setting(ADDRESS) poster: string = '';

  /**
   * The accessible description of the stage.
   * @label Description, for screen readers
   */
  @setting(TEXT) alt: string = '';

  /** Replaces visible and spoken strings by key. The attribute takes JSON. */
  @setting(STRING_TABLE) messages: Partial<Messages> = {};

  /** Stops simulated time. The view can still be turned. */
  @setting(FLAG) paused: boolean = false;

  /**
   * Runs at a quarter of the speed.
   * @label Slow motion
   */
  @setting(FLAG) slowMotion: boolean = false;

  /** `lazy` does no GPU or meshing work until the element nears the viewport. */
  @setting(choice(['lazy', 'eager'])) loading: 'lazy' | 'eager' = 'lazy';

  /** The picture's quality. `auto` steps down while drawing makes frames slow. It never changes the physics. */
  @setting(choice(['auto', 'high', 'medium', 'low'])) quality: 'auto' | 'high' | 'medium' | 'low' = 'auto';

  /** The graphics API. `auto` is WebGPU, or WebGL2 where that is missing or refused. */
  @setting(choice(['auto', 'webgpu', 'webgl2'])) renderer: 'auto' | 'webgpu' | 'webgl2' = 'auto';

  /** Under `manual`, time moves only in `advance()`. Input still works. */
  @setting(choice(['auto', 'manual'])) clock: 'auto' | 'manual' = 'auto';

  /** Seeds the random numbers. Unset, it is random, or 1 under the manual clock. */
  @setting(INTEGER) seed: number | null = null;

  protected abstract readonly adapter: ToyAdapter<Played, Events>;
  protected abstract readonly wording: Wording<Messages>;
  protected abstract readonly keyboard: Keyboard;

  protected readonly localize = new LocalizeController<Messages>(
    this,
    () => this.wording,
    () => this.performUpdate(),
  );
  protected readonly notice = new NoticeController(this);
  protected readonly size: SizeController = new SizeController(this, () => this.toy.fitView());
  private readonly backdrop: BackdropController = new BackdropController(this, () => this.toy.configure());
  private readonly visibility: VisibilityController = new VisibilityController(this, () =>
    this.lifecycle.onVisibilityChange(),
  );
  private lastPieceId = 0;
  private readonly toyLinks = {
    emit: relayToyEvents<Events>(this, this.notice, this.localize.t, (...event) => this.adapter.onEvent(...event)),
    nextId: (): number => ++this.lastPieceId,
  };
  protected readonly launcher: Launcher<Played> = new Launcher({
    programs: () => this.adapter.programs,
    anatomy: () => this.adapter.anatomy(),
    features: () => (this.clock === 'manual' ? this.allFeatures() : ['preview', ...this.adapter.features()]),
    renderer: () => this.renderer,
    createToy: (signal) =>
      this.lifecycle.orLastToy(this.adapter.create(new ToyLoader(() => this.urgency(), signal, this.toyLinks)), signal),
    changed: () => this.lifecycle.onLauncherChange(),
    interrupted: () => this.lifecycle.onInterruption(),
    improved: () => this.toy.invalidate(),
  });
  protected readonly toy: ToyController<Played> = new ToyController(this, {
    launcher: this.launcher,
    size: this.size,
    backdrop: this.backdrop,
    visibility: this.visibility,
    settings: () => this.adapter.settings(),
    keepsRealTime: () => this.adapter.keepsRealTime?.() ?? false,
    flush: () => this.performUpdate(),
  });
  protected readonly lifecycle: LifecycleController<Played> = new LifecycleController(this, {
    launcher: this.launcher,
    toy: this.toy,
    visibility: this.visibility,
    backdrop: this.backdrop,
    features: () => this.allFeatures(),
    explain: (error) => this.localize.explain(error),
    flush: () => this.performUpdate(),
  });
  protected readonly gesture = new Gesture(this, this.toy);
  private readonly shield = new ShieldController(this);
  protected readonly pointer = new PointerController(this, this.gesture, this.size, this.shield, () =>
    this.notice.hint(this.localize.t('zoomHint')),
  );
  protected readonly keys = new KeysController(this, this.gesture, this.size, () => this.keyboard);
  private readonly recorder = new Recorder(this, {
    launcher: this.launcher,
    lifecycle: this.lifecycle,
    toy: this.toy,
    backdrop: this.backdrop,
    explain: (error): string => this.localize.explain(error),
  });
  protected readonly frame = new Frame(this, {
    launcher: this.launcher,
    lifecycle: this.lifecycle,
    localize: this.localize,
    size: this.size,
    backdrop: this.backdrop,
    notice: this.notice,
    gesture: this.gesture,
    keys: this.keys,
    recorder: this.recorder,
  });
  protected readonly markupCheck = new MarkupCheckController(this);
  protected readonly translation = new TranslationController(this);

  /**
   * Resolves when the first frame is drawn or the fallback card shows. It never rejects. Reading it starts the element.
   */
  get ready(): Promise<void> {
    return this.lifecycle.demand();
  }

  /** What the element is doing. */
  get status(): JellyStatus {
    return this.lifecycle.status;
  }

  /**
   * Runs up to 600 seconds of simulated time in whole fixed steps, whatever `paused` and `slow-motion` say, then draws
   * once.
   */
  async advance(seconds: number): Promise<void> {
    requireBetween('advance', 'seconds', seconds, 0, MAX_ADVANCE_SECONDS);
    if (await this.lifecycle.whenLaunched()) await this.toy.advance(seconds);
  }

  /** The live measurements. Zeros and a null `renderer` until the element is live. */
  getState(): JellyState {
    return this.toy.measure();
  }

  /** Every piece, in world space. */
  getPieces(): JellyPiece[] {
    return this.toy.live?.listPieces() ?? [];
  }

  /** The piece and the world point under a screen point, in CSS pixels from the element's top-left corner. */
  pick(x: number, y: number): { piece: number; point: JellyPoint } | null {
    requireFinite('pick', { x, y });
    return this.toy.current()?.pick(x, y) ?? null;
  }

  /** The screen point of a world point. Null if it is behind the camera. */
  project(point: JellyPoint): { x: number; y: number } | null {
    requireFinite('project', { 'point[0]': point?.[0], 'point[1]': point?.[1], 'point[2]': point?.[2] });
    return this.toy.current()?.camera.project(point) ?? null;
  }

  /** Starts over. With a seed, it starts from the same random numbers. */
  reset(): void {
    this.toy.reset();
  }

  /** Glides back to the view that `camera-orbit` gives. */
  resetView(): void {
    this.toy.command((toy) => toy.camera.resetView());
  }

  /** A PNG of the stage, or null if nothing can be drawn. */
  async toBlob(): Promise<Blob | null> {
    return (await this.lifecycle.whenLaunched()) ? this.toy.capture() : null;
  }

  /**
   * A video of the next 1 to 30 seconds (5 by default), with the heading and the sound. It rejects, with the reason, if
   * the browser cannot record or the element is unavailable.
   */
  async record(options: { seconds?: number } = {}): Promise<Blob> {
    requireOptions('record', options, '{ seconds: 5 }');
    const { seconds = 5 } = { ...options };
    requireBetween('record', 'seconds', seconds, MIN_SECONDS, MAX_SECONDS);
    return this.recorder.record(seconds);
  }

  adoptedCallback(): void {
    readoptStyles(this);
  }

  @watch('renderer')
  protected handleRendererChange(): void {
    this.lifecycle.replaceDisplay();
  }

  @watchAll()
  protected handleSettingChange(): void {
    this.toy.configure();
  }

  private allFeatures(): Feature[] {
    return [...USUAL_FEATURES, ...this.adapter.features()];
  }

  /** Under the manual clock or in a hidden tab, no frames come to carry the work of making a toy. */
  private urgency(): Urgency {
    if (this.clock === 'manual' || document.hidden) return 'now';
    return this.visibility.visible || this.lifecycle.isDemanded ? 'soon' : 'later';
  }
}
