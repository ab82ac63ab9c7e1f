import { type CSSResult, html, type LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { type LazyMesh, meshAll } from '../../src/geometry/props/lazy-mesh.ts';
import { bestKernel } from '../../src/physics/kernel/kernel.ts';
import type { ToyParts } from '../../src/toys/jelly-toy.ts';
import type { EventOf } from '../../src/toys/events.ts';
import type { Toy } from '../../src/toys/toy.ts';
import { Gesture } from '../controllers/gesture.ts';
import { KeysController } from '../controllers/keys.ts';
import { NoticeController } from '../controllers/notice.ts';
import { PointerController } from '../controllers/pointer.ts';
import type { BackgroundJob } from '../page/background.ts';
import type { Unavailable } from '../page/device.ts';
import { once } from '../page/once.ts';
import { fallbackCard, statusPill } from '../ui/status.ts';
import { stageOverlay } from '../ui/stage-overlay.ts';
import { fire } from './events.ts';
import { slipsIn } from './markup.ts';
import { type CommonMessages, format, MESSAGES, type Placeholders, type Say } from './messages.ts';
import { PlayingElement } from './playing-element.ts';
import { ADDRESS, choice, TEXT } from './settings.ts';

const EXPLANATIONS: Readonly<Record<string, keyof CommonMessages>> = {
  'insecure-context': 'errorInsecureContext',
  'no-webgpu': 'errorNoWebgpu',
  'no-adapter': 'errorNoAdapter',
  'no-device': 'errorNoDevice',
  'no-webgl2': 'errorNoWebgl2',
  'device-lost': 'errorDeviceLost',
  shader: 'errorShader',
};
/** Readouts follow the frames at this slower pace, outside the frame loop. */
const READOUT_MILLISECONDS = 125;

/** The part of every jelly element that a reader sees and touches: the stage, its input, and the words round it. */
export abstract class JellyElement<
  Played extends Toy,
  Events,
  Messages extends CommonMessages & { alt: string; keys: string; announceReset: string },
> extends PlayingElement<Played> {
  /** How much interface to show. `minimal` is the stage and one compact toolbar. */
  @property({ converter: choice(['full', 'minimal', 'none']) }) controls: 'full' | 'minimal' | 'none' = 'full';

  /** `cooperative` leaves plain wheels and vertical swipes to the page. `greedy` takes them all. */
  @property({ converter: choice(['cooperative', 'greedy']) }) gestures: 'cooperative' | 'greedy' = 'cooperative';

  /** An image shown until the first frame, and behind the fallback card. */
  @property({ converter: ADDRESS }) poster: string = '';

  /** The accessible description of the stage. */
  @property({ converter: TEXT }) alt: string = '';

  /** Replaces visible and spoken strings by key. The attribute takes JSON. */
  @property({ converter: MESSAGES }) messages: Partial<Messages> = {};

  /**
   * Whether arrows and Enter on the stage stand in for a pointer.
   * @internal
   */
  protected readonly aimsWithKeys: boolean = true;
  /** @internal */
  protected readonly notice = new NoticeController(this);
  /** @internal */
  protected readonly gesture = new Gesture({
    toy: (): Played | null => this.currentToy(),
    moved: (view): void => (view ? this.player.invalidate() : this.player.wake()),
    changed: (): void => this.requestUpdate(),
  });
  /** @internal */
  protected readonly pointer = new PointerController(this, this.gesture, this.size, () =>
    this.notice.hint(this.say('zoomHint')),
  );
  private readonly keys = new KeysController(
    this,
    this.gesture,
    this.size,
    () => this.aimsWithKeys,
    (key) => this.launcher.stage !== null && this.onKey(key),
  );
  private readoutTimer = 0;
  private lastPieceId = 0;

  /** @internal */
  protected readonly say: Say<Messages> = (key, values) => this.wordFor(key, values);

  /**
   * A style sheet belongs to one document, so a move into a frame or a pop-up needs new ones.
   * @internal
   */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    this.shadowRoot.adoptedStyleSheets = ((this.constructor as typeof LitElement).elementStyles as CSSResult[]).map(
      ({ cssText }): CSSStyleSheet => {
        const sheet = new view.CSSStyleSheet();
        sheet.replaceSync(cssText);
        return sheet;
      },
    );
  }

  /** @internal */
  protected abstract defaultMessages(): Messages;

  /**
   * Acts on a shortcut key, in lower case. False if it is not one.
   * @internal
   */
  protected abstract onKey(key: string): boolean;

  /**
   * The masthead, the panel and the rest of what lies round the stage.
   * @internal
   */
  protected abstract renderInterface(): unknown;

  /**
   * Extra class names for the frame.
   * @internal
   */
  protected abstract frameClasses(): Record<string, boolean>;

  /**
   * Called before the page hears of it.
   * @internal
   */
  protected abstract onToyEvent(...event: EventOf<Events>): void;

  /** @internal */
  protected wordFor(key: keyof Messages & string, values?: Placeholders): string {
    return format(String(this.messages[key] ?? this.defaultMessages()[key]), values);
  }

  /** @internal */
  protected resultOf<Result>(job: BackgroundJob<Result>, signal: AbortSignal): Promise<Result> {
    return job.result(signal, this.clock === 'manual' || document.hidden);
  }

  /** @internal */
  protected async toyParts<Whole>(
    making: Promise<Whole>,
    props: readonly LazyMesh[],
    signal: AbortSignal,
  ): Promise<Omit<ToyParts<Events, Whole>, 'anatomy'>> {
    const [whole, kernel] = await Promise.all([making, bestKernel(), this.resultOf(once(props, meshAll), signal)]);
    return { whole, kernel, emit: this.relay, nextId: (): number => ++this.lastPieceId };
  }

  protected override explain({ reason }: Unavailable): string {
    return this.say(EXPLANATIONS[reason]);
  }

  protected override onDrawn(): void {
    this.readoutTimer ||= window.setTimeout(this.refreshReadouts, READOUT_MILLISECONDS);
  }

  protected override render(): TemplateResult {
    const { stage, display, failure } = this.launcher;
    const kind = this.renderer === 'auto' ? this.launcher.kind : this.renderer;
    const { notice, gesture } = this;
    const classes = {
      ...this.frameClasses(),
      [`controls-${this.controls}`]: true,
      [this.gestures]: true,
      cramped: this.size.cramped,
      dark: this.backdrop.isDark,
      live: display !== null,
      unavailable: failure !== null,
    };
    return html`
      <div class="sizer controls-${this.controls}"></div>
      <div class="frame ${classMap(classes)}">
        <div
          class="stage"
          part="stage"
          role="application"
          tabindex=${stage ? 0 : -1}
          aria-label=${this.alt || this.say('alt')}
          aria-describedby="keys"
          data-cursor=${gesture.cursor}
        >
          ${display?.canvas}
          ${this.poster && !display ? html`<img class="poster" src=${this.poster} alt="" loading=${this.loading} />` : nothing}
          ${stageOverlay(this.size.stage, gesture.guide, this.keys.aim)}
        </div>
        <div class="free">
          ${failure ? fallbackCard(this.say, kind, this.explain(failure), failure.message) : this.refusal ? html`<p class="problem" part="problem" role="alert">${this.explain(this.refusal)}</p>` : nothing}
          <p class="toast ${classMap({ shown: notice.shown })}" part="toast" aria-hidden="true">${notice.toast}</p>
        </div>
        ${this.controls === 'full' ? statusPill(this.say, this.status, kind) : nothing}
        ${this.controls === 'none' ? nothing : this.renderInterface()}
        <p id="keys" hidden>${this.say('keys')}</p>
        <p class="spoken" role="status">${notice.spoken}</p>
        <i class="backdrop-probe"></i>
      </div>
    `;
  }

  protected override firstUpdated(): void {
    this.pointer.attach();
    const warn = (): void => {
      for (const slip of slipsIn(this, (this.constructor as typeof LitElement).observedAttributes))
        console.warn(`<${this.localName}>: ${slip}`);
    };
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', warn, { once: true });
    else warn();
  }

  private readonly refreshReadouts = (): void => {
    this.readoutTimer = 0;
    if (this.controls !== 'none') this.requestUpdate();
  };

  private readonly relay = (...event: EventOf<Events>): void => {
    const [name, detail] = event;
    if (name === 'reset') this.notice.announce(this.say('announceReset'));
    this.onToyEvent(...event);
    fire(this, `jelly-${String(name)}` as never, detail as never);
  };
}
