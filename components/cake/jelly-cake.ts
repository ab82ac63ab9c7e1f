import { type CSSResultGroup, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { rainbowCake } from '../../src/specimens/rainbow-cake/index.ts';
import { meshSpecimen } from '../../src/specimens/specimen.ts';
import { PALETTE_NAMES } from '../../src/specimens/rainbow-cake/stripes.ts';
import { Cake } from '../../src/toys/cake/cake.ts';
import type { CakeSettings } from '../../src/toys/cake/settings.ts';
import { CAKE_PROPS, CAKE_PROGRAMS, type Tool, TOOLS } from '../../src/toys/cake/catalogue.ts';
import type { CakeEvents } from '../../src/toys/cake/events.ts';
import { MAX_AGE, MAX_CANDLES } from '../../src/toys/cake/constants.ts';
import { MAX_STRENGTH, requireBetween, requireFinite } from '../base/arguments.ts';
import { JellyElement } from '../base/jelly-element.ts';
import type { ToyAdapter } from '../base/toy-adapter.ts';
import type { ToyLoader } from '../base/toy-loader.ts';
import { digitShortcuts, type Keyboard, type Shortcuts } from '../controllers/keys.ts';
import type { Wording } from '../controllers/localize.ts';
import { SoundController } from '../controllers/sound.ts';
import { guideStyles } from '../knife/guide.styles.ts';
import { strokeGuide } from '../knife/guide.ts';
import { someOf } from '../settings/lists.ts';
import { choice, count, FLAG, FRACTION, SECONDS } from '../settings/parsers.ts';
import { applyUserChange, setting } from '../settings/setting.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { fieldStyles } from '../ui/fields.styles.ts';
import { frameStyles } from '../ui/frame.styles.ts';
import { offeredTools } from '../ui/offered-tools.ts';
import { withOwnColours } from '../ui/own-colours.ts';
import { shows } from '../ui/parts.ts';
import { CakeAnnouncer } from './announcer.ts';
import { BlowButtonController } from './blow-button.ts';
import { candleCount } from './candle-count.ts';
import { keysHelp, keysHint, toolHint } from './hints.ts';
import { layoutStyles } from './layout.styles.ts';
import { listedPartStyles } from './listed.styles.ts';
import { lookStyles } from './look.styles.ts';
import type { JellyCakeState } from './state.ts';
import { CAKE_MESSAGES, type JellyCakeMessages, lookUpForCandles } from './strings.ts';
import { type CakeView, cinemaControls, fullControls, listedControls, minimalControls } from './templates.ts';
import { WayOutController } from './way-out.ts';
import { wishStyles } from './wish.styles.ts';
import { hasWish, wishMessage } from './wish.ts';

/** A tool's hint fades once the tool has been used this often. */
const HINTED_USES = 4;

/**
 * A two-tier cake of rainbow jelly to poke, slice, light, melt and blow out.
 *
 * @tag jelly-cake
 *
 * @slot heading - Replaces the title.
 * @slot caption - Replaces the subtitle.
 * @slot wish - A message that appears when the last candle is blown out, in however many breaths, and stays until one
 *   is lit again.
 * @slot poster - A picture that shows from plain HTML, before the script has run, until the first frame.
 * @slot fallback - Replaces the content of the card shown when nothing can be drawn.
 *
 * @csspart stage - The canvas and its overlay.
 * @csspart masthead - The title and subtitle.
 * @csspart panel - The toolbox.
 * @csspart toolbar - The compact controls, under `ui` or `controls="minimal"`.
 * @csspart hint - The line that says what the current tool does.
 * @csspart wish - The card that holds the `wish` slot.
 * @csspart status - The status pill.
 * @csspart idle-toggle - The button that stops and starts `idle="wobble"`.
 * @csspart share - The button that records a clip, when `ui` lists it.
 * @csspart clip - The card that offers the finished clip.
 * @csspart toast - Short messages over the stage.
 * @csspart fallback - The card shown when nothing can be drawn.
 *
 * @cssprop [--jelly-backdrop=#ecd9c2] - The wall. The table fades into it, and `transparent` takes both away.
 * @cssprop --jelly-ink - The text colour. By default it is dark or light to suit the backdrop.
 * @cssprop --jelly-accent - The colour of the chosen tool, the sliders and focus rings.
 * @cssprop --jelly-font-display - The font for the title and toasts.
 * @cssprop --jelly-font-ui - The font for everything else.
 *
 * @fires {CustomEvent<{ renderer: JellyRenderer }>} jelly-ready - The first frame is drawn.
 * @fires {CustomEvent<{ reason: JellyErrorReason, message: string }>} jelly-error - Nothing can be drawn, and the
 *   fallback card shows.
 * @fires {CustomEvent<{ name: string, value: string | number | boolean }>} jelly-change - The user changed a setting.
 *   `name` is its attribute.
 * @fires {CustomEvent<{ piece: number }>} jelly-grab - A piece was taken hold of.
 * @fires {CustomEvent<{ piece: number }>} jelly-release - The piece was let go.
 * @fires {CustomEvent<{ pieces: number, removed: number[], added: number[] }>} jelly-cut - The knife broke through. A
 *   slit that frees nothing has empty arrays.
 * @fires {CustomEvent<{ reason: JellyCutRejection }>} jelly-cut-rejected - A stroke changed nothing.
 * @fires {CustomEvent<{ lit: number, total: number }>} jelly-candles - The number of lit candles changed.
 * @fires {CustomEvent<{ candles: number }>} jelly-wish - One breath took every candle.
 * @fires {CustomEvent<null>} jelly-reset - The cake is whole again.
 * @fires {CustomEvent<null>} jelly-settle - Every piece has come to rest.
 */
export class JellyCake extends JellyElement<Cake, CakeEvents, JellyCakeMessages> {
  static override styles: CSSResultGroup = withOwnColours(
    frameStyles,
    guideStyles,
    controlStyles,
    fieldStyles,
    lookStyles,
    layoutStyles,
    listedPartStyles,
    wishStyles,
  );

  /**
   * What a press on the stage does. One that is not among `tools` gives the first that is.
   * @label Tool
   */
  @setting(choice(TOOLS), { default: 'hand' })
  get tool(): 'hand' | 'knife' | 'torch' | 'blow' {
    const offered = offeredTools(TOOLS, this.tools);
    return offered.includes(this.wantedTool) ? this.wantedTool : offered[0];
  }

  set tool(value: Tool) {
    this.wantedTool = value;
  }

  /**
   * The tools on offer, such as `hand knife`. Unset, it is all of them. With only one, no picker shows.
   * @label Tools on offer
   */
  @setting(someOf(TOOLS)) tools: string = '';

  /**
   * With `poke`, a mouse that passes over the jelly dents it.
   * @label Under the mouse
   */
  @setting(choice(['none', 'poke'])) hover: 'none' | 'poke' = 'none';

  /**
   * From 0, soft, to 1, firm.
   * @label Firmness
   */
  @setting(FRACTION) firmness: number = 0.5;

  /**
   * How long it keeps jiggling, from 0 to 1.
   * @label Wobble
   */
  @setting(FRACTION) wobble: number = 0.5;

  /**
   * The colours of the six stripes.
   * @label Palette
   */
  @setting(choice(PALETTE_NAMES)) palette: 'rainbow' | 'pastel' | 'citrus' = 'rainbow';

  /**
   * How many candles, from 1 to 12. A change resets the cake.
   * @label Candles
   */
  @setting(candleCount(1, MAX_CANDLES)) candles: number = 5;

  /**
   * An age from 1 to 120, shown by one numeral candle for each digit, in place of `candles`. A change resets the cake.
   * @label Age
   */
  @setting(count(1, MAX_AGE)) age: number | null = null;

  /**
   * The candles are lit at the start and after a reset. A change lights or snuffs them all, with no wish.
   * @label Candles lit
   */
  @setting(FLAG) lit: boolean = false;

  /**
   * Darkens the room, so that the candles light the cake.
   * @label Lights off
   */
  @setting(FLAG) lightsOff: boolean = false;

  /** Hides the interface, and slowly circles the cake. */
  @setting(FLAG) cinema: boolean = false;

  /** Plays a silent four-second loop, with no interface and no input. */
  @setting(FLAG) demo: boolean = false;

  /** Freezes the demo at this many seconds. */
  @setting(SECONDS) demoTime: number | null = null;

  /**
   * Turns the sound off.
   * @label Muted
   */
  @setting(FLAG) muted: boolean = false;

  protected readonly adapter: ToyAdapter<Cake, CakeEvents> = {
    programs: CAKE_PROGRAMS,
    anatomy: () => rainbowCake.anatomy,
    features: () => (this.lit || this.demo ? ['props', 'sprites'] : ['props']),
    create: (loader) => this.createToy(loader),
    settings: () => this.toySettings(),
    onEvent: (...event): void => {
      // The author's own message takes the place of the toast.
      if (!this.demo && !(event[0] === 'wish' && hasWish(this))) this.announcer.announce(...event);
    },
    keepsRealTime: () => this.demo,
  };

  protected readonly wording: Wording<JellyCakeMessages> = {
    defaults: () => CAKE_MESSAGES,
    translated: (tables) => tables.cake,
    lookup: (key) => lookUpForCandles(key, this.wicks, this.age, this.localize.find(['numbers'])),
  };

  protected readonly keyboard: Keyboard = {
    aims: 'freely',
    hint: () => keysHint(this.localize, this.tool, this.offered),
    shortcuts: () => (this.demo ? {} : this.shortcuts()),
  };

  private readonly speaker = new SoundController(this, this.toy, () => this.muted || this.demo);
  private readonly announcer = new CakeAnnouncer(
    this.notice,
    this.localize.t,
    () => this.toy.live?.cutter.hasWaiting ?? false,
    () => (this.pickable.includes('hand') ? 'firstSlice' : this.localize.specific('firstSliceOnly', 'firstSlice')),
  );
  protected readonly blowButton = new BlowButtonController(this, {
    start: (): void => {
      this.changeSetting('tool', 'blow');
      this.toy.command((toy) => toy.holdBreath());
    },
    stop: (): void => this.toy.command((toy) => toy.cancel()),
  });
  private readonly wayOut = new WayOutController(this);
  private wantedTool: Tool = 'hand';
  @state() private sheetOpen = false;

  /**
   * Pokes the jelly under a point, in CSS pixels from the element's top-left corner. A strength of more than 3 counts
   * as 3.
   */
  poke(x: number, y: number, strength: number = 1): void {
    requireFinite('poke', { x, y });
    requireBetween('poke', 'strength', strength, 0, Infinity);
    this.toy.command((toy) => toy.poke(x, y, Math.min(strength, MAX_STRENGTH)));
  }

  /**
   * The same as drawing that stroke with the knife. True if it was accepted. It lands after any that are still waiting.
   */
  cut(x1: number, y1: number, x2: number, y2: number): boolean {
    requireFinite('cut', { x1, y1, x2, y2 });
    return this.toy.command((toy) => toy.cut({ x1, y1, x2, y2 })) ?? false;
  }

  /** Cuts one wedge that faces the camera, or as near to that as there is cake left. */
  wedge(): void {
    this.toy.command((toy) => toy.wedge());
  }

  /** Lifts the cake a little and lets it fall. */
  drop(): void {
    this.toy.command((toy) => toy.drop());
  }

  /** Lights the candles one after another. */
  lightAll(): void {
    this.toy.command((toy) => toy.lightAll());
  }

  /** Blows once. At 1 it takes every candle, and below 0.45 none. More than 1 counts as 1. */
  blow(strength: number = 1): void {
    requireBetween('blow', 'strength', strength, 0, Infinity);
    this.toy.command((toy) => toy.blow(Math.min(strength, 1)));
  }

  /**
   * The live measurements, with `candlesLit`, `drips`, `sprinkles` and `peakTemp`. Zeros and a null `renderer` until
   * the element is live.
   */
  override getState(): JellyCakeState {
    return { candlesLit: 0, drips: 0, sprinkles: 0, peakTemp: 0, ...super.getState() };
  }

  protected override render(): TemplateResult {
    return this.frame.render({
      controls: () => this.renderControls(),
      keysHelp: keysHelp(this.localize, this.tool, this.offered),
      message: wishMessage(this.showsWish, () => this.toy.reconfigure()),
      overlay: strokeGuide(this.gesture.stroke),
      classes: {
        'lights-off': this.lightsOff,
        cinema: this.cinema,
        demo: this.demo,
        'one-tool': this.offered.length === 1,
        'sheet-open': this.showsSheet,
        'shows-way-out': this.wayOut.isShown,
      },
    });
  }

  private async createToy(loader: ToyLoader<CakeEvents>): Promise<Cake> {
    const parts = await loader.parts(loader.shared(rainbowCake, meshSpecimen), CAKE_PROPS);
    return new Cake({ ...parts, speaker: this.speaker }, this.toySettings());
  }

  private toySettings(): CakeSettings {
    const { tool, firmness, wobble, palette, candles, age, lit, lightsOff, cinema, demo, demoTime } = this;
    const common = { ...this.toy.commonSettings, hoverPokes: this.hover === 'poke', hasMessage: hasWish(this) };
    return { ...common, tool, firmness, wobble, palette, candles, age, lit, lightsOff, cinema, demo, demoTime };
  }

  private shortcuts(): Shortcuts {
    const { offered } = this;
    return {
      ...digitShortcuts(offered, (tool) => this.changeSetting('tool', tool)),
      escape: () => this.leaveCinemaOrSheet(),
      r: () => this.reset(),
      d: () => this.drop(),
      x: () => offered.includes('knife') && this.wedge(),
      // Blow needs flames, even with no Torch.
      l: () => (offered.includes('torch') || offered.includes('blow')) && this.lightAll(),
      b: () => offered.includes('blow') && this.blow(),
      c: () => this.changeSetting('cinema', !this.cinema),
      m: () => this.changeSetting('muted', !this.muted),
      o: () => this.changeSetting('lightsOff', !this.lightsOff),
      ' ': () => this.changeSetting('paused', !this.paused),
    };
  }

  private renderControls(): unknown {
    if (this.demo) return nothing;
    const lit = this.toy.live?.fire.candles.lit ?? (this.lit ? this.wicks : 0);
    const view: CakeView = {
      t: this.localize.t,
      number: this.localize.number,
      shows: (part) => shows(this, part),
      settings: this,
      tools: this.offered,
      disabled: this.status === 'unavailable',
      hint: toolHint(this.localize, this.tool, this.pickable, lit, this.wicks),
      isSoundOn: this.speaker.isOn,
      showsHint: this.showsHint,
      isCramped: this.size.cramped,
      sheetOpen: this.showsSheet,
      change: (name, value) => this.changeSetting(name, value),
      reset: () => this.reset(),
      toggleSheet: (): void => {
        this.sheetOpen = !this.sheetOpen;
      },
    };
    if (this.cinema) return cinemaControls(view);
    if (this.ui) return listedControls(view);
    return this.controls === 'full' ? fullControls(view) : minimalControls(view);
  }

  /** How many candles stand on the cake. */
  private get wicks(): number {
    return this.age === null ? this.candles : String(this.age).length;
  }

  private get offered(): readonly Tool[] {
    return offeredTools(TOOLS, this.tools);
  }

  /** The tools that a hint may send the reader to. There are none if `ui` leaves the picker out. */
  private get pickable(): readonly Tool[] {
    return this.ui === null || shows(this, 'tools') ? this.offered : [];
  }

  /** Lighting candles uses the torch without melting anything, so its hint waits for that too. */
  private get showsHint(): boolean {
    const toy = this.toy.live;
    return !toy || toy.uses[this.tool] < HINTED_USES || (this.tool === 'torch' && !toy.fire.hasMelted);
  }

  private get showsWish(): boolean {
    return !this.demo && hasWish(this) && (this.toy.live?.fire.candles.areBlownOut ?? false);
  }

  private get showsSheet(): boolean {
    const hasSheet = shows(this, 'settings') && (this.ui === null || this.size.cramped);
    return this.sheetOpen && hasSheet && !this.cinema && !this.demo && this.status !== 'unavailable';
  }

  private changeSetting(name: keyof this & string, value: string | number | boolean): void {
    // Cinema removes the control that has the focus, and the keys would stop working with it.
    if (name === 'cinema') this.pointer.focusStage();
    applyUserChange(this, name, value);
  }

  /** Leaves cinema, or closes the sheet. It returns whether either was open. */
  private leaveCinemaOrSheet(): boolean {
    const { cinema, showsSheet } = this;
    if (cinema) this.changeSetting('cinema', false);
    else if (showsSheet) this.renderRoot.querySelector<HTMLElement>('.opener')?.focus();
    this.sheetOpen = false;
    return cinema || showsSheet;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'jelly-cake': JellyCake;
  }
}
