import type { CSSResultGroup, TemplateResult } from 'lit';
import type { EventOf } from '../../src/toys/events.ts';
import { FRUITS, GUMMIES, PRESS_PROGRAMS, SETUPS } from '../../src/toys/press/catalogue.ts';
import { fitUnderPlaten } from '../../src/toys/press/fitting.ts';
import type { PressEvents } from '../../src/toys/press/events.ts';
import { MACHINE_PARTS } from '../../src/toys/press/machine-model.ts';
import { IDLE_DISPLAY, Press } from '../../src/toys/press/press.ts';
import { JellyElement } from '../base/jelly-element.ts';
import type { ToyAdapter } from '../base/toy-adapter.ts';
import type { ToyLoader } from '../base/toy-loader.ts';
import { digitShortcuts, type Keyboard } from '../controllers/keys.ts';
import type { Wording } from '../controllers/localize.ts';
import { SoundController } from '../controllers/sound.ts';
import { choice, FLAG } from '../settings/parsers.ts';
import { applyUserChange, setting } from '../settings/setting.ts';
import { watch } from '../settings/watch.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { frameStyles } from '../ui/frame.styles.ts';
import { withOwnColours } from '../ui/own-colours.ts';
import { shows } from '../ui/parts.ts';
import { HoldController } from './hold.ts';
import { layoutStyles } from './layout.styles.ts';
import { listedPartStyles } from './listed.styles.ts';
import { lookStyles } from './look.styles.ts';
import { maskStyles } from './mask.styles.ts';
import { PrefetchController } from './prefetch.ts';
import type { JellyPressState } from './state.ts';
import { type JellyPressMessages, PRESS_MESSAGES } from './strings.ts';
import { burstFigures, fullControls, listedControls, minimalControls, type PressView } from './templates.ts';

/**
 * Four gummies that burst under a hydraulic press, and then a mess to play with.
 *
 * @tag jelly-press
 *
 * @slot heading - Replaces the title.
 * @slot caption - Replaces the subtitle.
 * @slot poster - A picture that shows from plain HTML, before the script has run, until the first frame.
 * @slot fallback - Replaces the content of the card shown when nothing can be drawn.
 *
 * @csspart stage - The canvas and its overlay.
 * @csspart masthead - The title and subtitle.
 * @csspart panel - The deck: the commentary, the dial and the fruits.
 * @csspart toolbar - The compact controls, under `ui` or `controls="minimal"`.
 * @csspart hint - The commentary.
 * @csspart hold - The red button.
 * @csspart readouts - The pressure, in figures.
 * @csspart verdict - The words shown after a burst.
 * @csspart status - The status pill.
 * @csspart idle-toggle - The button that stops and starts `idle="wobble"`.
 * @csspart toast - Short messages over the stage.
 * @csspart fallback - The card shown when nothing can be drawn.
 *
 * @cssprop [--jelly-backdrop=#e9e0cf] - The paper. The 3D floor tones to it too, and `transparent` takes the floor away.
 * @cssprop --jelly-ink - The text colour. By default it is dark or light to suit the backdrop.
 * @cssprop --jelly-accent - The colour of the dial's red zone and of focus rings.
 * @cssprop --jelly-font-display - The font for the title, the commentary, the verdict and the figures.
 * @cssprop --jelly-font-ui - The font for labels and buttons.
 *
 * @fires {CustomEvent<{ renderer: JellyRenderer }>} jelly-ready - The first frame of the current jelly is drawn.
 * @fires {CustomEvent<{ reason: JellyErrorReason, message: string }>} jelly-error - Nothing can be drawn, and the
 *   fallback card shows.
 * @fires {CustomEvent<{ name: string, value: string | number | boolean }>} jelly-change - The user changed a setting.
 *   `name` is its attribute.
 * @fires {CustomEvent<{ piece: number }>} jelly-grab - A piece was taken hold of.
 * @fires {CustomEvent<{ piece: number }>} jelly-release - The piece was let go.
 * @fires {CustomEvent<{ fruit: JellyFruit, pressure: number, squash: number, pieces: number }>} jelly-burst - The jelly
 *   gave up, at so many bar and that share of its height.
 * @fires {CustomEvent<null>} jelly-reset - A fresh jelly is on the bed.
 * @fires {CustomEvent<null>} jelly-settle - The platen and every piece have come to rest.
 */
export class JellyPress extends JellyElement<Press, PressEvents, JellyPressMessages> {
  static override styles: CSSResultGroup = withOwnColours(
    frameStyles,
    controlStyles,
    lookStyles,
    layoutStyles,
    listedPartStyles,
    maskStyles,
  );

  /**
   * Which gummy is on the bed.
   * @label Fruit
   */
  @setting(choice(FRUITS)) fruit: 'watermelon' | 'orange' | 'fig' | 'pineapple' = 'watermelon';

  /**
   * Turns the sound off.
   * @label Muted
   */
  @setting(FLAG) muted: boolean = false;

  protected readonly adapter: ToyAdapter<Press, PressEvents> = {
    programs: PRESS_PROGRAMS,
    anatomy: () => GUMMIES[this.fruit].anatomy,
    features: () => ['props'],
    create: (loader) => this.createToy(loader),
    settings: () => this.toy.commonSettings,
    onEvent: (...event) => this.announce(...event),
  };

  protected readonly wording: Wording<JellyPressMessages> = { defaults: () => PRESS_MESSAGES };

  protected readonly keyboard: Keyboard = {
    // The up and down arrows work the press.
    aims: 'pieces',
    hint: () =>
      this.localize.t(this.localize.specific(this.toy.live?.phase === 'play' ? 'playKeysHint' : 'keysHint', 'keys')),
    shortcuts: () => ({
      ...digitShortcuts(FRUITS, (fruit) => applyUserChange(this, 'fruit', fruit)),
      r: () => this.reset(),
      m: () => applyUserChange(this, 'muted', !this.muted),
    }),
  };

  protected readonly hold = new HoldController(this, this.toy, this.keys);
  private readonly speaker = new SoundController(this, this.toy, () => this.muted);
  protected readonly prefetch = new PrefetchController(this, this.launcher);

  /** Holds the button down, until `stop()`, `raise()` or the burst. */
  press(): void {
    this.toy.command((toy) => toy.lower());
  }

  /** Lets go of the button. The platen stays where it is. */
  stop(): void {
    this.toy.command((toy) => toy.stop());
  }

  /** Lifts the platen all the way. */
  raise(): void {
    this.toy.command((toy) => toy.raise());
  }

  /**
   * The live measurements, with `phase`, `pressure` and `squash`. Zeros and a null `renderer` until the element is
   * live.
   */
  override getState(): JellyPressState {
    return { phase: 'ready', pressure: 0, squash: 0, ...super.getState() };
  }

  @watch('fruit')
  protected handleFruitChange(): void {
    this.lifecycle.replaceToy();
  }

  protected override render(): TemplateResult {
    const controls = this.ui ? listedControls : this.controls === 'full' ? fullControls : minimalControls;
    return this.frame.render({ controls: () => controls(this.view()) });
  }

  private async createToy(loader: ToyLoader<PressEvents>): Promise<Press> {
    const { fruit, speaker } = this;
    const parts = await loader.parts(loader.shared(GUMMIES[fruit], fitUnderPlaten), MACHINE_PARTS);
    return new Press({ ...parts, fruit, setup: SETUPS[fruit], speaker }, this.toy.commonSettings);
  }

  private announce(...[name, detail]: EventOf<PressEvents>): void {
    const { t } = this.localize;
    if (name === 'burst') this.notice.announce(`${t(`${this.fruit}Verdict`)} ${burstFigures(t, detail)}`);
  }

  private view(): PressView {
    const { localize } = this;
    return {
      t: localize.t,
      shows: (part) => shows(this, part),
      readyHint: localize.t(shows(this, 'tools') ? 'readyHint' : localize.specific('keysHint', 'readyHint')),
      fruit: this.fruit,
      isSoundOn: this.speaker.isOn,
      paused: this.paused,
      disabled: this.status === 'unavailable',
      display: this.toy.live?.display ?? IDLE_DISPLAY,
      choose: (fruit) => this.actAndRefocus(() => applyUserChange(this, 'fruit', fruit)),
      toggleSound: () => this.actAndRefocus(() => applyUserChange(this, 'muted', this.speaker.isOn)),
      resume: () => this.actAndRefocus(() => applyUserChange(this, 'paused', false)),
      raise: () => this.actAndRefocus(() => this.raise()),
      reset: () => this.actAndRefocus(() => this.reset()),
    };
  }

  /**
   * Runs a button's action, and then focuses the stage, so that Space works the press and not that button again. If
   * the button was reached by keyboard it keeps the focus, unless the action has removed it.
   */
  private actAndRefocus(act: () => void): void {
    const isByKeyboard = this.shadowRoot?.activeElement?.matches(':focus-visible') ?? false;
    act();
    this.performUpdate();
    if (!isByKeyboard || !this.shadowRoot?.activeElement) this.pointer.focusStage(isByKeyboard);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'jelly-press': JellyPress;
  }
}
