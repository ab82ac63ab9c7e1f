import type { CSSResultGroup, TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { SCULPTURE_ANATOMY } from '../../src/specimens/sculpture/index.ts';
import type { EventOf } from '../../src/toys/events.ts';
import { FRUITS, GUMMIES, type Gummy, isFruit, PRESS_PROGRAMS, SETUPS } from '../../src/toys/press/catalogue.ts';
import { PLATEN } from '../../src/toys/press/constants.ts';
import { fitMeshed, type FittedSpecimen, fitUnderPlaten } from '../../src/toys/press/fitting.ts';
import type { PressEvents } from '../../src/toys/press/events.ts';
import { machinePartsFor } from '../../src/toys/press/machine-model.ts';
import { IDLE_DISPLAY, Press, type PressSettings } from '../../src/toys/press/press.ts';
import { JellyElement } from '../base/jelly-element.ts';
import type { ToyAdapter } from '../base/toy-adapter.ts';
import type { ToyLoader } from '../base/toy-loader.ts';
import { digitShortcuts, type Keyboard } from '../controllers/keys.ts';
import type { Lookup, Wording } from '../controllers/localize.ts';
import { SoundController } from '../controllers/sound.ts';
import { ColoursController } from '../custom/colours.ts';
import { CustomController } from '../custom/controller.ts';
import { customStyles } from '../custom/custom.styles.ts';
import { WORDS } from '../custom/parsers.ts';
import { ADDRESS, choice, COLOUR, FLAG } from '../settings/parsers.ts';
import { applyUserChange, setting } from '../settings/setting.ts';
import { watch } from '../settings/watch.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { frameStyles } from '../ui/frame.styles.ts';
import { withOwnColours } from '../ui/own-colours.ts';
import { shows } from '../ui/parts.ts';
import { Choice } from './choice.ts';
import { HoldController } from './hold.ts';
import { crampedStyles } from './cramped.styles.ts';
import { layoutStyles } from './layout.styles.ts';
import { listedPartStyles } from './listed.styles.ts';
import { lookStyles } from './look.styles.ts';
import { maskStyles } from './mask.styles.ts';
import { PrefetchController } from './prefetch.ts';
import type { JellyPressState } from './state.ts';
import { type JellyPressMessages, PRESS_MESSAGES, type Subject } from './strings.ts';
import { burstFigures, fullControls, listedControls, minimalControls, type PressView } from './templates.ts';

const ALTS: Partial<Record<Subject, keyof JellyPressMessages>> = {
  bear: 'altBear',
  words: 'altWords',
  image: 'altShape',
  model: 'altShape',
};

/**
 * A gummy, a word, a logo or a model that bursts under a hydraulic press, and then a mess to play with.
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
 * @csspart share - The button that records a clip, when `ui` lists it.
 * @csspart clip - The card that offers the finished clip.
 * @csspart toast - Short messages over the stage.
 * @csspart problem - Why a word or a file could not be cast.
 * @csspart fallback - The card shown when nothing can be drawn.
 *
 * @cssprop [--jelly-backdrop=#e9e0cf] - The paper. The 3D floor tones to it too, and `transparent` takes the floor away.
 * @cssprop --jelly-ink - The text colour. By default it is dark or light to suit the backdrop.
 * @cssprop --jelly-accent - The colour of the dial's red zone and of focus rings.
 * @cssprop --jelly-font-display - The font for the title, the commentary, the verdict, the figures and `text`.
 * @cssprop --jelly-font-weight - The weight of `text`. By default it is the font's boldest up to 700.
 * @cssprop --jelly-font-ui - The font for labels and buttons.
 *
 * @fires {CustomEvent<{ renderer: JellyRenderer }>} jelly-ready - The first frame of the current jelly is drawn.
 * @fires {CustomEvent<{ reason: JellyErrorReason, message: string }>} jelly-error - Nothing can be drawn, or a word or
 *   a file cannot be cast.
 * @fires {CustomEvent<{ name: string, value: string | number | boolean }>} jelly-change - The user changed a setting.
 *   `name` is its attribute.
 * @fires {CustomEvent<{ piece: number }>} jelly-grab - A piece was taken hold of.
 * @fires {CustomEvent<{ piece: number }>} jelly-release - The piece was let go.
 * @fires {CustomEvent<{ fruit: JellyFruit, pressure: number, squash: number, pieces: number }>} jelly-burst - The jelly
 *   gave up, at so many bar and having lost that share of its height.
 * @fires {CustomEvent<null>} jelly-reset - A fresh jelly is on the bed.
 * @fires {CustomEvent<null>} jelly-settle - The platen and every piece have come to rest.
 */
export class JellyPress extends JellyElement<Press, PressEvents, JellyPressMessages> {
  static override styles: CSSResultGroup = withOwnColours(
    frameStyles,
    controlStyles,
    lookStyles,
    layoutStyles,
    crampedStyles,
    listedPartStyles,
    maskStyles,
    customStyles,
  );

  /**
   * Which gummy is on the bed. Unset, it is `custom` if there is a `text` or a `src`.
   * @label Fruit
   * @default 'watermelon'
   */
  @setting(choice([...FRUITS, 'gummy-bear', 'custom']), { default: null })
  get fruit(): 'watermelon' | 'orange' | 'fig' | 'pineapple' | 'gummy-bear' | 'custom' {
    return this.choice.gummy;
  }

  set fruit(value: Gummy) {
    this.choice.set(value);
  }

  /**
   * A word or a short phrase to cast in jelly and burst.
   * @label Or a word to crush
   */
  @setting(WORDS) text: string = '';

  /**
   * The address of an SVG, PNG, WebP or JPEG to cast in jelly, or with the model add-on, of a glTF, GLB, STL or OBJ. It
   * beats `text`.
   * @label Or the address of a logo or a model
   */
  @setting(ADDRESS) src: string = '';

  /**
   * Any CSS colour, for a custom jelly or the bear. Unset, an image or a model keeps its own colours.
   * @label Jelly
   */
  @setting(COLOUR) color: string = '';

  /**
   * Turns the sound off.
   * @label Muted
   */
  @setting(FLAG) muted: boolean = false;

  protected readonly adapter: ToyAdapter<Press, PressEvents> = {
    programs: PRESS_PROGRAMS,
    anatomy: () => (this.fruit === 'custom' ? this.custom.anatomy : GUMMIES[this.fruit].anatomy),
    features: () => ['props'],
    create: (loader) => this.createToy(loader),
    settings: () => this.toySettings(),
    onEvent: (...event) => this.announce(...event),
  };

  protected readonly wording: Wording<JellyPressMessages> = {
    defaults: () => PRESS_MESSAGES,
    translated: (tables) => tables.press,
    onTranslated: (): void => {
      // The default word is a message.
      if (this.fruit === 'custom' && !this.text && !this.src) this.lifecycle.replaceToy();
    },
    lookup: (key) => this.lookUpMessage(key),
  };

  protected readonly keyboard: Keyboard = {
    // The up and down arrows work the press.
    aims: 'pieces',
    hint: () =>
      this.localize.t(this.localize.specific(this.toy.live?.phase === 'play' ? 'playKeysHint' : 'keysHint', 'keys')),
    shortcuts: () => ({
      ...digitShortcuts(this.choice.offered, (fruit) => this.choice.pick(fruit)),
      escape: () => this.frame.dismissProblem(),
      r: () => this.reset(),
      m: () => applyUserChange(this, 'muted', !this.muted),
    }),
  };

  protected readonly hold = new HoldController(this, this.toy, this.keys);
  private readonly speaker = new SoundController(this, this.toy, () => this.muted);
  protected readonly prefetch = new PrefetchController(this, this.launcher, this.toy);
  private readonly choice = new Choice(this);
  private readonly custom = new CustomController(
    this,
    (): void => {
      if (this.fruit === 'custom') this.lifecycle.replaceToy();
    },
    'stand',
  );
  private readonly dye = new ColoursController(this, () => this.toy.reconfigure());
  /** The burst whose verdict the reader has called back. */
  @state() private recalled: PressEvents['burst'] | null = null;
  /** The last jelly that was made. It stays on the bed if the next is refused. */
  private made: { fruit: Gummy; subject: Subject; text: string } | null = null;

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

  /** The page's new jelly takes the place of a fruit that the reader picked. */
  @watch('text', 'src')
  protected handleSourceChange(): void {
    this.choice.restore();
    this.lifecycle.replaceToy();
  }

  protected override render(): TemplateResult {
    const controls = this.ui ? listedControls : this.controls === 'full' ? fullControls : minimalControls;
    return this.frame.render({ controls: () => controls(this.view()) });
  }

  private async createToy(loader: ToyLoader<PressEvents>): Promise<Press> {
    const { fruit, speaker } = this;
    const fitting = fruit === 'custom' ? this.castCustom(loader) : loader.shared(GUMMIES[fruit], fitUnderPlaten);
    const parts = await loader.parts(fitting, machinePartsFor(fruit === 'custom' ? (await fitting).platen : PLATEN));
    const setup = isFruit(fruit) ? SETUPS[fruit] : undefined;
    const press = new Press({ ...parts, fruit, setup, speaker }, this.toySettings());
    const text = this.custom.words ?? '';
    const shape = press.anatomy === SCULPTURE_ANATOMY ? 'model' : text ? 'words' : 'image';
    this.made = { fruit, subject: isFruit(fruit) ? fruit : fruit === 'custom' ? shape : 'bear', text };
    return press;
  }

  private async castCustom(loader: ToyLoader<PressEvents>): Promise<FittedSpecimen> {
    const meshed = await this.custom.cast(this.localize.t('defaultWord'), loader);
    // A logo keeps its proportions, and so does a typeface that the page has chosen.
    const hasOwnFace = getComputedStyle(this).getPropertyValue('--jelly-font-display') !== '';
    return loader.run(fitMeshed(meshed, this.custom.words !== null && !hasOwnFace));
  }

  private toySettings(): PressSettings {
    return { ...this.toy.commonSettings, colour: this.dye.colour };
  }

  /** The card for a bad source has its own title, and each kind of jelly its own description. */
  private lookUpMessage(key: keyof JellyPressMessages): Lookup<JellyPressMessages> {
    if (key === 'fallbackTitle' && this.frame.showsBadSource) return { keys: ['sourceTitle'] };
    const alt = key === 'alt' && this.made && ALTS[this.made.subject];
    return alt ? { keys: [alt, 'alt'], values: { text: this.made?.text ?? '' } } : { keys: [key] };
  }

  /** The sentence has its own full stop, so a quoted word loses any that it ends in. */
  private get verdict(): string {
    const { subject = FRUITS[0], text = '' } = this.made ?? {};
    return this.localize.t(`${subject}Verdict`, { text: text.replace(/[.!?…。！？؟]+$/, '') || text });
  }

  private announce(...[name, detail]: EventOf<PressEvents>): void {
    const { t } = this.localize;
    if (name === 'burst') this.notice.announce(`${this.verdict} ${burstFigures(t, detail)}`);
  }

  private view(): PressView {
    const { localize } = this;
    const display = this.toy.live?.display ?? IDLE_DISPLAY;
    const isRecalled = display.burst !== null && display.burst === this.recalled;
    return {
      t: localize.t,
      number: localize.number,
      shows: (part) => shows(this, part),
      readyHint: localize.t(shows(this, 'tools') ? 'readyHint' : localize.specific('keysHint', 'readyHint')),
      fruit: (this.lifecycle.refusal && this.made?.fruit) || this.fruit,
      offered: this.choice.offered,
      words: this.src ? '' : this.text.trim(),
      verdict: this.verdict,
      isSoundOn: this.speaker.isOn,
      paused: this.paused,
      disabled: this.status === 'unavailable' && !this.frame.showsBadSource,
      display,
      isRecalled,
      toggleRecall: () => this.actAndRefocus(() => (this.recalled = isRecalled ? null : display.burst)),
      choose: (fruit) => this.actAndRefocus(() => this.choice.pick(fruit)),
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
