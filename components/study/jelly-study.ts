import type { CSSResultGroup, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { jobOf } from '../../src/math/job.ts';
import { FLAVOURS } from '../../src/specimens/custom/index.ts';
import { buildWhole } from '../../src/specimens/specimen.ts';
import { anatomyOf, SPECIMENS, STUDY_PROPS, STUDY_SHADER, type Variant } from '../../src/toys/study/catalogue.ts';
import { Study, type StudySettings } from '../../src/toys/study/study.ts';
import type { EventOf } from '../../src/toys/events.ts';
import type { StudyEvents } from '../../src/toys/study/events.ts';
import { requireFinite } from '../base/arguments.ts';
import { JellyElement } from '../base/jelly-element.ts';
import { type Placeholders, REJECTION_TOASTS } from '../base/messages.ts';
import { ADDRESS, choice, FLAG, fraction } from '../base/settings.ts';
import { BackgroundJob } from '../page/background.ts';
import type { Unavailable } from '../page/device.ts';
import { once } from '../page/once.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { fieldStyles } from '../ui/fields.styles.ts';
import { frameStyles } from '../ui/frame.styles.ts';
import { BadSource } from './custom/bad-source.ts';
import { CustomController } from './custom/controller.ts';
import { customStyles } from './custom/custom.styles.ts';
import type { Runner } from './custom/image.ts';
import { COLOUR, VARIANT, WORDS } from './custom/settings.ts';
import {
  fullInterface,
  minimalInterface,
  type StudyView,
  TOOLS,
  VARIETIES,
  varietiesOf,
  type Variety,
} from './interface.ts';
import { layoutStyles } from './layout.styles.ts';
import { type JellyStudyMessages, joulesPerUnitOf, STUDY_MESSAGES } from './strings.ts';
import { typeStyles } from './type.styles.ts';

/**
 * The key of the method that gives the standalone page's test hook its view of the toy. It is not exported from the
 * package.
 */
export const PEEK = Symbol('peek');

/**
 * A gummy melon slice, whole melon, whole orange, or your own word or logo, to pull, twist and cut with a steel knife.
 *
 * @tag jelly-study
 *
 * @slot heading - Replaces the title.
 * @slot caption - Replaces the tagline.
 * @slot notes - Replaces the text of "Inside the experiment".
 * @slot fallback - Replaces the content of the card shown when nothing can be drawn.
 *
 * @csspart stage - The canvas and its overlay.
 * @csspart masthead - The label, title and tagline.
 * @csspart panel - The controls.
 * @csspart toolbar - The compact controls, under `controls="minimal"` or at a small height.
 * @csspart readouts - Mass, volume, energy and piece count.
 * @csspart notes - "Inside the experiment".
 * @csspart status - The status pill.
 * @csspart toast - Short messages over the stage.
 * @csspart problem - Why a word or an image could not be cast.
 * @csspart fallback - The card shown when nothing can be drawn.
 *
 * @cssprop [--jelly-backdrop=#e2dfda] - The paper. The 3D floor tones to it too.
 * @cssprop --jelly-ink - The text colour. By default it is dark or light to suit the backdrop.
 * @cssprop --jelly-accent - The accent colour. By default it follows the variety.
 * @cssprop --jelly-font-display - The serif for the title, hints and figures, and for `text`.
 * @cssprop --jelly-font-ui - The font for labels and buttons.
 *
 * @fires {CustomEvent<{ renderer: JellyRenderer }>} jelly-ready - The first frame of the current jelly is drawn.
 * @fires {CustomEvent<{ reason: JellyErrorReason, message: string }>} jelly-error - Nothing can be drawn, or a word or
 *   an image cannot be cast.
 * @fires {CustomEvent<{ name: string, value: string | number | boolean }>} jelly-change - The user changed a setting.
 *   `name` is its attribute.
 * @fires {CustomEvent<{ piece: number }>} jelly-grab - A piece was taken hold of.
 * @fires {CustomEvent<{ piece: number }>} jelly-release - The piece was let go.
 * @fires {CustomEvent<{ pieces: number, removed: number[], added: number[] }>} jelly-cut - The knife broke through. Ids
 *   are never reused.
 * @fires {CustomEvent<{ reason: JellyCutRejection }>} jelly-cut-rejected - A stroke changed nothing.
 * @fires {CustomEvent<null>} jelly-reset - The jelly started over.
 * @fires {CustomEvent<null>} jelly-settle - Every piece has come to rest.
 */
export class JellyStudy extends JellyElement<Study, StudyEvents, JellyStudyMessages> {
  /** @internal */
  static override styles: CSSResultGroup = [
    frameStyles,
    controlStyles,
    fieldStyles,
    typeStyles,
    layoutStyles,
    customStyles,
  ];

  /** Which jelly to show. Unset, it is `custom` if there is a `text` or a `src`, and otherwise the slice. */
  @property({ converter: VARIANT })
  get variant(): 'melon-slice' | 'whole-melon' | 'whole-orange' | 'custom' {
    return this.wantedVariant ?? (this.text || this.src || this.custom.file ? 'custom' : 'melon-slice');
  }

  set variant(value: Variant) {
    this.wantedVariant = value;
  }

  /** Up to 24 characters to cast in jelly, in the display font. */
  @property({ converter: WORDS }) text: string = '';

  /** The address of an SVG, PNG, WebP or JPEG to cast in jelly. It beats `text`. */
  @property({ converter: ADDRESS }) src: string = '';

  /** Any CSS colour, for a custom jelly. Unset, an image keeps its own colours and a word takes the variety's. */
  @property({ converter: COLOUR }) color: string = '';

  /** The colours of flesh, rind and seeds. Another variant's variety gives this variant's first. */
  @property({ converter: choice(VARIETIES) })
  get variety(): 'crimson' | 'golden' | 'rose' | 'navel' | 'blood' | 'cara-cara' {
    const offered = varietiesOf(this.variant);
    return offered.includes(this.wantedVariety) ? this.wantedVariety : offered[0];
  }

  set variety(value: Variety) {
    this.wantedVariety = value;
  }

  /** What a press on the stage does. */
  @property({ converter: choice(TOOLS) }) tool: 'hand' | 'knife' = 'hand';

  /** From 0, trembling, to 1, set. */
  @property({ type: Number, converter: fraction(0.5) }) firmness: number = 0.5;

  /** From 0, lively, to 1, syrupy. */
  @property({ type: Number, converter: fraction(0.5) }) damping: number = 0.5;

  /** Draws the edges of the simulated tetrahedra. */
  @property({ attribute: 'show-mesh', type: Boolean, converter: FLAG }) showMesh: boolean = false;

  private readonly custom = new CustomController(this, {
    newShape: (): void => this.replaceToy(),
    newColour: (): void => this.reconfigure(),
    edited: (name, value): void => this.change(name, value),
  });
  private wantedVariant: Variant | null = null;
  /** It goes back on the stage if the next cannot be cast. */
  private lastGood: Study | null = null;
  private wantedVariety: Variety = VARIETIES[0];
  private sheetOpen = false;

  constructor() {
    super(STUDY_SHADER);
  }

  /**
   * The same as drawing that stroke with the knife, in CSS pixels from the element's top-left corner. True if it was
   * accepted.
   */
  cut(x1: number, y1: number, x2: number, y2: number): boolean {
    requireFinite('cut', { x1, y1, x2, y2 });
    return this.command((toy) => toy.cut({ x1, y1, x2, y2 })) ?? false;
  }

  /** Gives every piece a playful flick. */
  nudge(): void {
    this.command((toy) => toy.nudge());
  }

  /** @internal */
  [PEEK](): Study | null {
    return this.currentToy();
  }

  protected override async createToy(signal: AbortSignal): Promise<Study> {
    const { variant } = this;
    const run: Runner = (job) => this.resultOf(new BackgroundJob(job), signal);
    try {
      const casting =
        variant === 'custom'
          ? this.custom.cast(this.say('defaultWord'), run, signal)
          : this.resultOf(once(SPECIMENS[variant], buildWhole), signal).then((geometry) => ({
              specimen: SPECIMENS[variant],
              geometries: [geometry],
            }));
      const {
        whole: { specimen, geometries },
        ...parts
      } = await this.toyParts(casting, STUDY_PROPS, signal);
      // A reader's own image shows its own colours.
      if (this.custom.file) this.change('color', '');
      // Setting up many bodies and uploading their skins each take most of a frame.
      const study = await run(
        jobOf(
          () => new Study({ ...parts, whole: geometries, specimen, anatomy: anatomyOf(variant) }, this.toySettings()),
        ),
      );
      return await run(jobOf(() => (this.lastGood = study)));
    } catch (error) {
      if (signal.aborted || !(error instanceof BadSource) || !this.lastGood) throw error;
      this.refusal = error;
      this.custom.file = null;
      return this.lastGood;
    }
  }

  protected override choosesJelly(name: PropertyKey): boolean {
    if (name !== 'variant' && name !== 'text' && name !== 'src') return false;
    this.custom.file = null;
    return true;
  }

  protected override explain(failure: Unavailable): string {
    return failure instanceof BadSource ? this.say(failure.key, failure.values) : super.explain(failure);
  }

  protected override wordFor(key: keyof JellyStudyMessages, values?: Placeholders): string {
    if (key === 'fallbackTitle' && this.launcher.failure instanceof BadSource) return super.wordFor('sourceTitle');
    const text = key === 'alt' && this.variant === 'custom' && this.messages.alt === undefined && this.custom.words;
    return text ? super.wordFor('altWords', { text }) : super.wordFor(key, values);
  }

  protected override defaultMessages(): JellyStudyMessages {
    return STUDY_MESSAGES[this.variant];
  }

  protected override toySettings(): StudySettings {
    const { tool, variety, firmness, damping, showMesh } = this;
    return { ...super.toySettings(), tool, variety, firmness, damping, showMesh, colour: this.custom.colour };
  }

  protected override onKey(key: string): boolean {
    if (key === 'escape') return this.closeNotes() || this.closeSheet();
    if (key === 'n') this.nudge();
    else if (key === 'r') this.reset();
    else if (key === 'k') this.change('tool', this.tool === 'knife' ? 'hand' : 'knife');
    else if (key === 'h') this.change('tool', 'hand');
    else if (key === ' ') this.change('paused', !this.paused);
    else return false;
    return true;
  }

  protected override onToyEvent(...[name, detail]: EventOf<StudyEvents>): void {
    if (name === 'cut') this.notice.announce(this.say('announceCut', { pieces: detail.pieces }));
    const toast = name === 'cut-rejected' && REJECTION_TOASTS[detail.reason];
    if (toast) this.notice.show(this.say(toast));
  }

  protected override frameClasses(): Record<string, boolean> {
    return {
      [this.variety]: true,
      'sheet-open': this.showsSheet,
      'drop-target': this.custom.isDropTarget,
      refused: this.launcher.failure instanceof BadSource,
    };
  }

  protected override renderInterface(): TemplateResult {
    const view: StudyView = {
      say: this.say,
      settings: this,
      variant: this.variant,
      custom: this.custom.view(FLAVOURS[this.variety as keyof typeof FLAVOURS]),
      state: this.getState(),
      joulesPerUnit: joulesPerUnitOf(this.variant),
      disabled: this.isDisabled,
      sheetOpen: this.showsSheet,
      change: (name, value) => this.change(name, value),
      nudge: () => this.nudge(),
      reset: () => this.reset(),
      toggleSheet: (): void => {
        this.sheetOpen = !this.sheetOpen;
        this.requestUpdate();
      },
    };
    return this.controls === 'full' ? fullInterface(view) : minimalInterface(view);
  }

  /** Never over the fallback card, where the button that closes it is disabled. */
  private get showsSheet(): boolean {
    return this.sheetOpen && this.controls === 'full' && this.size.cramped && !this.isDisabled;
  }

  /** After a bad source the panel still works, so that the reader can try another. */
  private get isDisabled(): boolean {
    return this.status === 'unavailable' && !(this.launcher.failure instanceof BadSource);
  }

  /** False if they were not open. */
  private closeNotes(): boolean {
    const notes = this.renderRoot.querySelector<HTMLDetailsElement>('details[open]');
    notes?.querySelector('summary')?.focus();
    notes?.removeAttribute('open');
    return notes !== null;
  }

  /** False if it was not open. */
  private closeSheet(): boolean {
    if (!this.showsSheet) return false;
    this.sheetOpen = false;
    this.renderRoot.querySelector<HTMLElement>('[aria-controls="side"]')?.focus();
    this.requestUpdate();
    return true;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'jelly-study': JellyStudy;
  }
}
