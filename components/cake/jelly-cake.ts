import { type CSSResultGroup, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { buildCake } from '../../src/specimens/rainbow-cake/index.ts';
import { PALETTE_NAMES } from '../../src/specimens/rainbow-cake/layers.ts';
import { Cake, type CakeSettings } from '../../src/toys/cake/cake.ts';
import { MAX_CANDLES } from '../../src/toys/cake/fire/candles.ts';
import { CAKE_PROPS, CAKE_SHADER, TOOLS } from '../../src/toys/cake/catalogue.ts';
import type { EventOf } from '../../src/toys/events.ts';
import type { CakeEvents } from '../../src/toys/cake/events.ts';
import { requireBetween, requireFinite } from '../base/arguments.ts';
import { JellyElement } from '../base/jelly-element.ts';
import { format, type Placeholders } from '../base/messages.ts';
import { choice, count, FLAG, fraction, SECONDS } from '../base/settings.ts';
import type { JellyState } from '../base/state.ts';
import { SoundController } from '../controllers/sound.ts';
import { once } from '../page/once.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { fieldStyles } from '../ui/fields.styles.ts';
import { frameStyles } from '../ui/frame.styles.ts';
import { Commentary } from './commentary.ts';
import { type CakeView, cinemaInterface, fullInterface, minimalInterface } from './interface.ts';
import { layoutStyles } from './layout.styles.ts';
import { lookStyles } from './look.styles.ts';
import { CAKE_MESSAGES, countPlaceholders, type JellyCakeMessages } from './strings.ts';

export interface JellyCakeState extends JellyState {
  candlesLit: number;
  /** On the cake, in the air and on the plate. */
  drips: number;
  sprinkles: number;
  /** The hottest jelly, from 0, cold, to 1. It runs above 0.35. */
  peakTemp: number;
}

const SWITCH_KEYS = new Map(Object.entries({ ' ': 'paused', c: 'cinema', m: 'muted', o: 'lightsOff' } as const));
const COMMAND_KEYS = new Map(Object.entries({ r: 'reset', d: 'drop', x: 'wedge', l: 'lightAll', b: 'blow' } as const));

/**
 * A two-tier cake of rainbow jelly to poke, slice, light, melt and blow out.
 *
 * @tag jelly-cake
 *
 * @slot heading - Replaces the title.
 * @slot caption - Replaces the subtitle.
 * @slot fallback - Replaces the content of the card shown when nothing can be drawn.
 *
 * @csspart stage - The canvas and its overlay.
 * @csspart masthead - The title and subtitle.
 * @csspart panel - The toolbox.
 * @csspart toolbar - The compact controls, under `controls="minimal"`.
 * @csspart hint - The line that says what the current tool does.
 * @csspart status - The status pill.
 * @csspart toast - Short messages over the stage.
 * @csspart fallback - The card shown when nothing can be drawn.
 *
 * @cssprop [--jelly-backdrop=#ecd9c2] - The wall. The table fades into it.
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
  /** @internal */
  static override styles: CSSResultGroup = [frameStyles, controlStyles, fieldStyles, lookStyles, layoutStyles];

  /** What a press on the stage does. */
  @property({ converter: choice(TOOLS) }) tool: 'hand' | 'knife' | 'torch' | 'blow' = 'hand';

  /** From 0, soft, to 1, firm. */
  @property({ type: Number, converter: fraction(0.5) }) firmness: number = 0.5;

  /** How long it keeps jiggling, from 0 to 1. */
  @property({ type: Number, converter: fraction(0.5) }) wobble: number = 0.5;

  /** The colours of the six stripes. */
  @property({ converter: choice(PALETTE_NAMES) }) palette: 'rainbow' | 'pastel' | 'citrus' = 'rainbow';

  /** How many candles, from 1 to 12. A change resets the cake. */
  @property({ type: Number, converter: count(5, 1, MAX_CANDLES) }) candles: number = 5;

  /** The candles are lit at the start and after a reset. A change lights or snuffs them all, with no wish. */
  @property({ type: Boolean, converter: FLAG }) lit: boolean = false;

  /** Darkens the room, so that the candles light the cake. */
  @property({ attribute: 'lights-off', type: Boolean, converter: FLAG }) lightsOff: boolean = false;

  /** Hides the interface, and slowly circles the cake. */
  @property({ type: Boolean, converter: FLAG }) cinema: boolean = false;

  /** Plays a silent four-second loop, with no interface and no input. */
  @property({ type: Boolean, converter: FLAG }) demo: boolean = false;

  /** Freezes the demo at this many seconds. */
  @property({ attribute: 'demo-time', converter: SECONDS }) demoTime: number | null = null;

  /** Turns the sound off. */
  @property({ type: Boolean, converter: FLAG }) muted: boolean = false;

  private readonly sound = new SoundController(this, (): boolean => this.isPlaying);
  private readonly commentary = new Commentary(this.notice, this.say, () => this.launcher.stage?.toy.cutter.hasWaiting);
  private sheetOpen = false;

  constructor() {
    super(CAKE_SHADER);
  }

  /** Pokes the jelly under a point, in CSS pixels from the element's top-left corner. */
  poke(x: number, y: number): void {
    requireFinite('poke', { x, y });
    this.command((toy) => toy.poke(x, y));
  }

  /**
   * The same as drawing that stroke with the knife. True if it was accepted. It lands after any that are still waiting.
   */
  cut(x1: number, y1: number, x2: number, y2: number): boolean {
    requireFinite('cut', { x1, y1, x2, y2 });
    return this.command((toy) => toy.cut({ x1, y1, x2, y2 })) ?? false;
  }

  /** Cuts one wedge that faces the camera, or as near to that as there is cake left. */
  wedge(): void {
    this.command((toy) => toy.wedge());
  }

  /** Lifts the cake a little and lets it fall. */
  drop(): void {
    this.command((toy) => toy.drop());
  }

  /** Lights the candles one after another. */
  lightAll(): void {
    this.command((toy) => toy.lightAll());
  }

  /** Blows once. At 1 it takes every candle, and below 0.45 none. More than 1 counts as 1. */
  blow(strength: number = 1): void {
    requireBetween('blow', 'strength', strength, 0, Infinity);
    this.command((toy) => toy.blow(Math.min(strength, 1)));
  }

  /**
   * The live measurements, with `candlesLit`, `drips`, `sprinkles` and `peakTemp`. Zeros and a null `renderer` until
   * the element is live.
   */
  override getState(): JellyCakeState {
    return { candlesLit: 0, drips: 0, sprinkles: 0, peakTemp: 0, ...super.getState() };
  }

  protected override async createToy(signal: AbortSignal): Promise<Cake> {
    const parts = await this.toyParts(this.resultOf(once('cake', buildCake), signal), CAKE_PROPS, signal);
    return new Cake({ ...parts, anatomy: 0, speaker: this.sound }, this.toySettings());
  }

  protected override choosesJelly(): boolean {
    return false;
  }

  protected override defaultMessages(): JellyCakeMessages {
    return CAKE_MESSAGES;
  }

  /** With one candle, a key's `One` form takes its place, unless the author has replaced only the plain one. */
  protected override wordFor(key: keyof JellyCakeMessages, values?: Placeholders): string {
    const { messages, candles } = this;
    const one = `${key}One` as keyof JellyCakeMessages,
      isOne = candles === 1;
    const template =
      (isOne ? messages[one] : undefined) ??
      messages[key] ??
      (isOne ? CAKE_MESSAGES[one] : undefined) ??
      CAKE_MESSAGES[key];
    return format(template, { ...countPlaceholders(candles, messages.numbers ?? CAKE_MESSAGES.numbers), ...values });
  }

  protected override toySettings(): CakeSettings {
    const { tool, firmness, wobble, palette, candles, lit, lightsOff, cinema, demo, demoTime } = this;
    return { ...super.toySettings(), tool, firmness, wobble, palette, candles, lit, lightsOff, cinema, demo, demoTime };
  }

  protected override onKey(key: string): boolean {
    if (this.demo) return false;
    if (key === 'escape') return this.stepBack();
    const tool = /^\d$/.test(key) && TOOLS[Number(key) - 1],
      command = COMMAND_KEYS.get(key),
      setting = SWITCH_KEYS.get(key);
    if (tool) this.change('tool', tool);
    else if (command) this[command]();
    else if (setting) this.changeFromPanel(setting, !this[setting]);
    else return false;
    return true;
  }

  protected override onToyEvent(...event: EventOf<CakeEvents>): void {
    if (!this.demo) this.commentary.remarkOn(...event);
  }

  protected override frameClasses(): Record<string, boolean> {
    return { 'lights-off': this.lightsOff, cinema: this.cinema, demo: this.demo, 'sheet-open': this.showsSheet };
  }

  protected override renderInterface(): TemplateResult | typeof nothing {
    if (this.demo) return nothing;
    const view: CakeView = {
      say: this.say,
      settings: this,
      disabled: this.status === 'unavailable',
      showsHint: (this.launcher.stage?.toy.uses[this.tool] ?? 0) < Commentary.HINTED_USES,
      sheetOpen: this.showsSheet,
      change: (name, value) => this.changeFromPanel(name, value),
      reset: () => this.reset(),
      toggleSheet: (): void => {
        this.sheetOpen = !this.sheetOpen;
        this.requestUpdate();
      },
    };
    return this.cinema
      ? cinemaInterface(view)
      : this.controls === 'full'
        ? fullInterface(view)
        : minimalInterface(view);
  }

  private get showsSheet(): boolean {
    return this.sheetOpen && this.controls === 'full' && !this.cinema && !this.demo && this.status !== 'unavailable';
  }

  /** Cinema takes away the control that had the focus, and the keys would go with it. */
  private changeFromPanel(name: keyof this & string, value: string | number | boolean): void {
    if (name === 'cinema') this.pointer.focusStage();
    this.change(name, value);
  }

  /** Leaves cinema, or closes the sheet. False if neither was open. */
  private stepBack(): boolean {
    const { cinema, showsSheet } = this;
    if (cinema) this.changeFromPanel('cinema', false);
    else if (showsSheet) this.renderRoot.querySelector<HTMLElement>('.opener')?.focus();
    this.sheetOpen = false;
    this.requestUpdate();
    return cinema || showsSheet;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'jelly-cake': JellyCake;
  }
}
