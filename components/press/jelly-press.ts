import type { CSSResultGroup, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { buildGummy } from '../../src/specimens/gummy.ts';
import { FRUITS, GUMMIES, PRESS_SHADER } from '../../src/toys/press/catalogue.ts';
import { MACHINE_PARTS } from '../../src/toys/press/machine-model.ts';
import { IDLE_DISPLAY, Press } from '../../src/toys/press/press.ts';
import type { EventOf } from '../../src/toys/events.ts';
import type { PressEvents } from '../../src/toys/press/events.ts';
import { JellyElement } from '../base/jelly-element.ts';
import { choice, FLAG } from '../base/settings.ts';
import type { JellyState } from '../base/state.ts';
import { SoundController } from '../controllers/sound.ts';
import { once } from '../page/once.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { frameStyles } from '../ui/frame.styles.ts';
import { HoldController } from './hold.ts';
import { fullInterface, minimalInterface, type PressView, statLine } from './interface.ts';
import { layoutStyles } from './layout.styles.ts';
import { lookStyles } from './look.styles.ts';
import { type JellyPressMessages, PRESS_MESSAGES } from './strings.ts';

export interface JellyPressState extends JellyState {
  /**
   * `ready` with the platen up, `pressing` until the jelly bursts or the platen is up again, and `play` after the
   * burst.
   */
  phase: 'ready' | 'pressing' | 'play';
  /** In bar. */
  pressure: number;
  /** The share of the whole jelly's height that the platen has taken, from 0 to 1. */
  squash: number;
}

/**
 * Four gummies that burst under a hydraulic press, and then a mess to play with.
 *
 * @tag jelly-press
 *
 * @slot heading - Replaces the title.
 * @slot caption - Replaces the subtitle.
 * @slot fallback - Replaces the content of the card shown when nothing can be drawn.
 *
 * @csspart stage - The canvas and its overlay.
 * @csspart masthead - The title and subtitle.
 * @csspart panel - The deck: the commentary, the dial and the fruits.
 * @csspart toolbar - The compact controls, under `controls="minimal"`.
 * @csspart hold - The red button.
 * @csspart readouts - The pressure, in figures.
 * @csspart verdict - The words shown after a burst.
 * @csspart status - The status pill.
 * @csspart toast - Short messages over the stage.
 * @csspart fallback - The card shown when nothing can be drawn.
 *
 * @cssprop [--jelly-backdrop=#e9e0cf] - The paper. The 3D floor tones to it too.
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
  /** @internal */
  static override styles: CSSResultGroup = [frameStyles, controlStyles, lookStyles, layoutStyles];

  /** Which gummy is on the bed. */
  @property({ converter: choice(FRUITS) }) fruit: 'watermelon' | 'orange' | 'fig' | 'pineapple' = 'watermelon';

  /** Turns the sound off. */
  @property({ type: Boolean, converter: FLAG }) muted: boolean = false;

  /** @internal */
  protected override readonly aimsWithKeys = false;
  private readonly sound = new SoundController(this, (): boolean => this.isPlaying);
  private warming: AbortController | null = null;

  constructor() {
    super(PRESS_SHADER);
    this.addController(
      new HoldController(this, {
        isLive: (): boolean => this.launcher.stage !== null,
        isPressing: (): boolean => this.launcher.stage?.toy.display.isPressing ?? false,
        press: (): void => this.press(),
        stop: (): void => this.stop(),
        raise: (): void => this.raise(),
      }),
    );
  }

  /** Holds the button down, until `stop()`, `raise()` or the burst. */
  press(): void {
    this.command((toy) => toy.lower());
  }

  /** Lets go of the button. The platen stays where it is. */
  stop(): void {
    this.command((toy) => toy.stop());
  }

  /** Lifts the platen all the way. */
  raise(): void {
    this.command((toy) => toy.raise());
  }

  /**
   * The live measurements, with `phase`, `pressure` and `squash`. Zeros and a null `renderer` until the element is
   * live.
   */
  override getState(): JellyPressState {
    return { phase: 'ready', pressure: 0, squash: 0, ...super.getState() };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.warming?.abort();
    this.warming = null;
  }

  protected override async createToy(signal: AbortSignal): Promise<Press> {
    const { fruit } = this;
    const gummy = GUMMIES[fruit];
    const parts = await this.toyParts(this.resultOf(once(gummy, buildGummy), signal), MACHINE_PARTS, signal);
    this.warmOtherFruits();
    return new Press(
      { ...parts, gummy, fruit, anatomy: FRUITS.indexOf(fruit), speaker: this.sound },
      this.toySettings(),
    );
  }

  protected override choosesJelly(name: PropertyKey): boolean {
    return name === 'fruit';
  }

  protected override defaultMessages(): JellyPressMessages {
    return PRESS_MESSAGES;
  }

  protected override onKey(key: string): boolean {
    const fruit = /^\d$/.test(key) && FRUITS[Number(key) - 1];
    if (fruit) this.change('fruit', fruit);
    else if (key === 'r') this.reset();
    else if (key === 'm') this.change('muted', !this.muted);
    else return false;
    return true;
  }

  protected override onToyEvent(...[name, detail]: EventOf<PressEvents>): void {
    if (name !== 'burst') return;
    this.notice.announce(`${this.say(`${this.fruit}Verdict`)} ${statLine(this.say, detail)}`);
  }

  protected override frameClasses(): Record<string, boolean> {
    return {};
  }

  protected override renderInterface(): TemplateResult {
    const view: PressView = {
      say: this.say,
      fruit: this.fruit,
      muted: this.muted,
      paused: this.paused,
      disabled: this.status === 'unavailable',
      display: this.launcher.stage?.toy.display ?? IDLE_DISPLAY,
      choose: (fruit) => this.fromButton(() => this.change('fruit', fruit)),
      toggleSound: () => this.fromButton(() => this.change('muted', !this.muted)),
      resume: () => this.fromButton(() => this.change('paused', false)),
      raise: () => this.fromButton(() => this.raise()),
      reset: () => this.fromButton(() => this.reset()),
    };
    return this.controls === 'full' ? fullInterface(view) : minimalInterface(view);
  }

  /**
   * After a click, Space should work the press and not that button again. A keyboard's focus stays, unless its button
   * has gone.
   */
  private fromButton(act: () => void): void {
    const isByKeyboard = this.shadowRoot?.activeElement?.matches(':focus-visible') ?? false;
    act();
    this.performUpdate();
    if (!isByKeyboard || !this.shadowRoot?.activeElement) this.pointer.focusStage(isByKeyboard);
  }

  /** Under the manual clock no frames run unasked, and a switch meshes on the spot. */
  private warmOtherFruits(): void {
    if (this.warming || this.clock === 'manual' || !this.isConnected) return;
    const { signal } = (this.warming = new AbortController());
    for (const gummy of Object.values(GUMMIES))
      once(gummy, buildGummy)
        .result(signal, false)
        .catch((): void => {});
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'jelly-press': JellyPress;
  }
}
