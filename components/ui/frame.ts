import { html, nothing, type ReactiveElement, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Toy } from '../../src/toys/toy.ts';
import type { JellyRenderer } from '../base/events.ts';
import type { Launcher } from '../base/launcher.ts';
import type { SharedMessages } from '../base/messages.ts';
import type { BackdropController } from '../controllers/backdrop.ts';
import type { Gesture } from '../controllers/gesture.ts';
import type { KeysController } from '../controllers/keys.ts';
import type { LifecycleController } from '../controllers/lifecycle.ts';
import type { LocalizeController } from '../controllers/localize.ts';
import type { NoticeController } from '../controllers/notice.ts';
import type { SizeController } from '../controllers/size.ts';
import type { UnavailableError } from '../page/unavailable.ts';
import type { Recorder } from '../share/recorder.ts';
import { SharePart } from '../share/share-part.ts';
import { button } from './controls.ts';
import { ICONS } from './icons.ts';
import { IdleToggle } from './idle-toggle.ts';
import { layoutOf, shows } from './parts.ts';
import { PLACEHOLDER } from './placeholder.ts';
import { fallbackCard, statusPill } from './status.ts';
import { OFFERS_WEBGL2 } from './webgl2-offer.ts';

interface Host extends ReactiveElement {
  readonly controls: 'full' | 'minimal' | 'none';
  readonly ui: string | null;
  readonly idle: 'still' | 'wobble';
  readonly gestures: string;
  readonly poster: string;
  readonly alt: string;
  readonly loading: 'lazy' | 'eager';
  renderer: JellyRenderer | 'auto';
}

interface Dependencies {
  readonly launcher: Pick<Launcher<Toy>, 'stage' | 'display' | 'failure' | 'kind'>;
  readonly lifecycle: Pick<LifecycleController<Toy>, 'status' | 'problem' | 'retry'>;
  readonly localize: Pick<LocalizeController<SharedMessages>, 't' | 'explain' | 'titleFor' | 'lang' | 'dir'>;
  readonly size: SizeController;
  readonly backdrop: BackdropController;
  readonly notice: NoticeController;
  readonly gesture: Gesture;
  readonly keys: KeysController;
  readonly recorder: Recorder;
}

/** What an element puts in the frame. */
export interface FrameContent {
  /** Renders the masthead, the panel and whatever else lies round the stage. A bare stage skips it. */
  readonly controls: () => unknown;
  /** Tells a screen reader the keys, if the `keys` message would promise a tool that is not on offer. */
  readonly keysHelp?: string;
  /** Whether `controls` shows the frame's `problem()` itself, so that it is not shown over the stage. */
  readonly holdsProblem?: boolean;
  /** Lies over the part of the stage that the controls leave free, even on a bare stage. */
  readonly message?: unknown;
  /** More class names for the frame. */
  readonly classes?: Readonly<Record<string, boolean>>;
  /** SVG to draw over the canvas, in CSS pixels from the element's top-left corner. */
  readonly overlay?: unknown;
}

const aimRing = ({ x, y }: { x: number; y: number }): TemplateResult =>
  svg`<g class="aim"><circle class="halo" cx=${x} cy=${y} r="11" /><circle cx=${x} cy=${y} r="11" /></g>`;

/** Renders what every element has in its shadow root: the stage, the status, the toast and the fallback card. */
export class Frame {
  private readonly idleToggle: IdleToggle;
  private readonly share: SharePart;

  constructor(
    private readonly host: Host,
    private readonly deps: Dependencies,
  ) {
    this.idleToggle = new IdleToggle(host);
    this.share = new SharePart(host, {
      recorder: deps.recorder,
      notice: deps.notice,
      t: deps.localize.t,
      isUnavailable: (): boolean => deps.launcher.failure !== null,
    });
  }

  render(content: FrameContent): TemplateResult {
    const { ui, gestures } = this.host;
    const { launcher, lifecycle, localize, size, backdrop, notice, keys } = this.deps;
    const layout = layoutOf(this.host);
    const layoutClasses = Object.fromEntries(
      [`controls-${layout}`, ...(ui ? ui.split(' ').map((part) => `ui-${part}`) : [])].map((name) => [name, true]),
    );
    const classes = {
      ...content.classes,
      ...layoutClasses,
      [gestures]: true,
      aiming: keys.aim !== null,
      cramped: size.cramped,
      dark: backdrop.isDark,
      transparent: backdrop.behindToy.isTransparent,
      live: launcher.display !== null,
      loading: lifecycle.status === 'loading',
      refused: this.showsBadSource,
      unavailable: launcher.failure !== null,
    };
    return html`
      <div class="sizer ${classMap(layoutClasses)}"></div>
      <div class="frame ${classMap(classes)}" lang=${localize.lang} dir=${localize.dir}>
        ${this.stage(content)}
        <div class="free">
          ${this.showsPlaceholder ? PLACEHOLDER : nothing}
          ${launcher.failure ? this.card(launcher.failure) : content.holdsProblem ? nothing : this.problem()}
          ${launcher.stage ? html`<p class="keys-hint" aria-hidden="true">${keys.hint}</p>` : nothing}
          ${content.message}
          <p class="toast ${classMap({ shown: notice.shown })}" part="toast" aria-hidden="true">${notice.toast}</p>
          ${launcher.stage ? this.idleToggle.render(localize.t) : nothing} ${this.share.offer()}
        </div>
        ${shows(this.host, 'status') ? statusPill(localize.t, lifecycle.status, this.renderer) : nothing}
        ${layout === 'none' ? nothing : content.controls()} ${this.deps.recorder.unseenHeading()}
        <p id="keys" hidden>${content.keysHelp ?? localize.t('keys')}</p>
        <p class="spoken" role="status">${notice.spoken}</p>
        <i class="backdrop-probe"></i>
      </div>
    `;
  }

  /** Renders the alert that says why the latest jelly could not be made, until the reader dismisses it. */
  problem(): TemplateResult | typeof nothing {
    const { lifecycle, localize } = this.deps;
    if (!lifecycle.problem) return nothing;
    return html`<div class="problem" part="problem">
      <p role="alert">${localize.explain(lifecycle.problem)}</p>
      <button type="button" aria-label=${localize.t('dismiss')} @click=${(): boolean => this.dismissProblem()}>
        ${ICONS.cross}
      </button>
    </div>`;
  }

  /** Hides the alert, and returns whether it showed. */
  dismissProblem(): boolean {
    const { renderRoot } = this.host;
    const alert = renderRoot.querySelector('.problem');
    if (alert?.matches(':focus-within'))
      renderRoot.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
    this.deps.lifecycle.problem = null;
    this.host.requestUpdate();
    return alert !== null;
  }

  /** Whether the fallback card is showing because of a word or a file, and not because of the browser. */
  get showsBadSource(): boolean {
    return this.deps.launcher.failure?.reason === 'bad-source';
  }

  /** The graphics API that the status and the fallback card name. */
  private get renderer(): JellyRenderer {
    return this.host.renderer === 'auto' ? this.deps.launcher.kind : this.host.renderer;
  }

  private get showsPlaceholder(): boolean {
    const { display, failure } = this.deps.launcher;
    return !display && !failure && this.host.poster === '' && !this.host.querySelector(':scope > [slot="poster"]');
  }

  private poster(): TemplateResult {
    const { poster, loading } = this.host;
    return html`<div class="poster">
      <slot name="poster" @slotchange=${(): void => this.host.requestUpdate()}>
        ${poster === '' ? nothing : html`<img src=${poster} alt="" loading=${loading} />`}
      </slot>
    </div>`;
  }

  private stage({ overlay }: FrameContent): TemplateResult {
    const { alt } = this.host;
    const { launcher, localize, size, gesture, keys } = this.deps;
    return html`<div
      class="stage"
      part="stage"
      role="application"
      tabindex=${launcher.stage ? 0 : -1}
      aria-label=${alt || localize.t('alt')}
      aria-describedby="keys"
      data-cursor=${gesture.cursor}
    >
      ${launcher.display?.element ?? this.poster()}
      <svg class="overlay" aria-hidden="true">
        <g transform="translate(${-size.stage.x} ${-size.stage.y})">
          ${overlay}${keys.aim ? aimRing(keys.aim) : nothing}
        </g>
      </svg>
    </div>`;
  }

  private card(failure: UnavailableError): TemplateResult {
    const { localize } = this.deps;
    return fallbackCard({
      kicker: localize.t('fallbackKicker'),
      title: localize.titleFor(failure, this.renderer === 'webgpu' ? 'WebGPU' : 'WebGL2'),
      explanation: localize.explain(failure),
      detail: failure.message,
      action: this.remedyFor(failure),
    });
  }

  private remedyFor({ reason, key }: UnavailableError): TemplateResult | null {
    const { host } = this;
    const { localize, lifecycle } = this.deps;
    // An error with words of its own, such as a bad source or an old browser, would only come again.
    if (key) return null;
    if (reason !== 'internal' && host.renderer === 'webgpu' && OFFERS_WEBGL2.has(host))
      return button(localize.t('useWebgl2'), () => (host.renderer = 'auto'), 'remedy');
    const mayPass = reason === 'device-lost' || reason === 'internal';
    return mayPass ? button(localize.t('tryAgain'), () => lifecycle.retry(), 'remedy') : null;
  }
}
