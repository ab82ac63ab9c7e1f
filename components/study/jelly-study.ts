import { type CSSResultGroup, nothing, type TemplateResult } from 'lit';
import { jobOf } from '../../src/math/job.ts';
import { CUSTOM_UNITS, FLAVOURS, POSES } from '../../src/specimens/custom/index.ts';
import { meshSpecimen, type Specimen } from '../../src/specimens/specimen.ts';
import type { EventOf } from '../../src/toys/events.ts';
import { SPECIMENS, STUDY_PROPS, STUDY_PROGRAMS, type Variant, VARIANTS } from '../../src/toys/study/catalogue.ts';
import type { StudyEvents } from '../../src/toys/study/events.ts';
import type { StudySettings } from '../../src/toys/study/settings.ts';
import { Study } from '../../src/toys/study/study.ts';
import { MAX_STRENGTH, requireBetween, requireFinite } from '../base/arguments.ts';
import { JellyElement } from '../base/jelly-element.ts';
import type { JellyPoint } from '../base/state.ts';
import type { ToyAdapter } from '../base/toy-adapter.ts';
import type { ToyLoader } from '../base/toy-loader.ts';
import type { Keyboard } from '../controllers/keys.ts';
import type { Lookup, Wording } from '../controllers/localize.ts';
import { SoundController } from '../controllers/sound.ts';
import { strokeGuide } from '../knife/guide.ts';
import { showRejection } from '../knife/rejection.ts';
import { COLOURS, someOf } from '../settings/lists.ts';
import { ADDRESS, choice, COLOUR, FLAG, FRACTION, SECONDS } from '../settings/parsers.ts';
import { applyUserChange, setting } from '../settings/setting.ts';
import { watch } from '../settings/watch.ts';
import { offeredTools } from '../ui/offered-tools.ts';
import { shows } from '../ui/parts.ts';
import { ColoursController } from '../custom/colours.ts';
import { CustomController } from '../custom/controller.ts';
import { WORDS } from '../custom/parsers.ts';
import { captionBoxes } from './captions.ts';
import { CustomEditor } from './custom-editor.ts';
import { keysHelp, keysHint } from './keys-help.ts';
import { type Tool, TOOLS, VARIETIES, varietiesOf, type Variety } from './options.ts';
import { Sheet } from './sheet.ts';
import { type JellyStudyMessages, joulesPerUnitOf, messagesOf } from './strings.ts';
import { studyStyles } from './study.styles.ts';
import { fullControls, listedControls, minimalControls, type StudyView } from './templates.ts';

/** Names the method that gives the toy to the standalone page's test hook. The package does not export it. */
export const LIVE_TOY = Symbol('live toy');

/**
 * A gummy melon slice, whole melon, whole orange or bear, or your own word, logo or 3D model, to pull, twist and cut
 * with a steel knife.
 *
 * @tag jelly-study
 *
 * @slot heading - Replaces the title.
 * @slot caption - Replaces the tagline.
 * @slot notes - Replaces the text of "Inside the experiment".
 * @slot poster - A picture that shows from plain HTML, before the script has run, until the first frame.
 * @slot fallback - Replaces the content of the card shown when nothing can be drawn.
 *
 * @csspart stage - The canvas and its overlay.
 * @csspart masthead - The label, title and tagline.
 * @csspart panel - The controls.
 * @csspart toolbar - The compact controls, under `ui`, `controls="minimal"` or at a small height.
 * @csspart hint - The line that says what the current tool does.
 * @csspart readouts - Mass, volume, energy and piece count.
 * @csspart notes - "Inside the experiment".
 * @csspart status - The status pill.
 * @csspart idle-toggle - The button that stops and starts `idle="wobble"`.
 * @csspart share - The button that records a clip, when `ui` lists it.
 * @csspart clip - The card that offers the finished clip.
 * @csspart toast - Short messages over the stage.
 * @csspart problem - Why a word or a file could not be cast.
 * @csspart fallback - The card shown when nothing can be drawn.
 *
 * @cssprop [--jelly-backdrop=#e2dfda] - The paper. The 3D floor tones to it too, and `transparent` takes the floor away.
 * @cssprop --jelly-ink - The text colour. By default it is dark or light to suit the backdrop.
 * @cssprop --jelly-accent - The accent colour. By default it follows the variety.
 * @cssprop --jelly-font-display - The serif for the title, hints and figures, and for `text`.
 * @cssprop --jelly-font-weight - The weight of `text`. By default it is the font's boldest up to 700. A bold is never synthesised.
 * @cssprop --jelly-font-ui - The font for labels and buttons.
 *
 * @fires {CustomEvent<{ renderer: JellyRenderer }>} jelly-ready - The first frame of the current jelly is drawn.
 * @fires {CustomEvent<{ reason: JellyErrorReason, message: string }>} jelly-error - Nothing can be drawn, or a word or
 *   a file cannot be cast.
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
  static override styles: CSSResultGroup = studyStyles;

  /** Which jelly to show. Unset, it is `custom` if there is a `text` or a `src`, and otherwise the slice. */
  @setting(choice(VARIANTS), { default: null })
  get variant(): Variant {
    return this.wantedVariant ?? (this.text || this.src ? 'custom' : 'melon-slice');
  }

  set variant(value: Variant) {
    this.wantedVariant = value;
  }

  /**
   * Up to 24 characters to cast in jelly, in the display font.
   * @label Word to cast
   */
  @setting(WORDS) text: string = '';

  /**
   * The address of an SVG, PNG, WebP or JPEG to cast in jelly, or with the model add-on, of a glTF, GLB, STL or OBJ. It
   * beats `text`.
   * @label Or the address of a logo or a model
   */
  @setting(ADDRESS) src: string = '';

  /**
   * Any CSS colour, for the bear or a custom jelly. Unset, an image or a model keeps its own colours, and a word or the
   * bear takes the variety's.
   * @label Jelly
   */
  @setting(COLOUR) color: string = '';

  /**
   * CSS colours between commas, given to a custom jelly's letters in reading order, and repeated. It beats `color`.
   * @label Or a colour for each letter
   */
  @setting(COLOURS) colors: string = '';

  /**
   * With `stand`, a custom jelly is upright and faces the reader. Each part is held softly in its place.
   * @label Pose
   */
  @setting(choice(POSES)) pose: 'flat' | 'stand' = 'flat';

  /**
   * The colours of flesh, rind and seeds. Another variant's variety gives this variant's first.
   * @label Variety
   */
  @setting(choice(VARIETIES), { default: VARIETIES[0] })
  get variety(): 'crimson' | 'golden' | 'rose' | 'navel' | 'blood' | 'cara-cara' {
    const offered = varietiesOf(this.variant);
    return offered.includes(this.wantedVariety) ? this.wantedVariety : offered[0];
  }

  set variety(value: Variety) {
    this.wantedVariety = value;
  }

  /**
   * What a press on the stage does. One that is not among `tools` gives the first that is.
   * @label Tool
   */
  @setting(choice(TOOLS), { default: 'hand' })
  get tool(): 'hand' | 'knife' {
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
   * The seconds after the last touch at which the pieces glide back and heal. Unset, they never do.
   * @label Seconds until it heals
   */
  @setting(SECONDS) restore: number | null = null;

  /**
   * From 0, trembling, to 1, set.
   * @label Firmness
   */
  @setting(FRACTION) firmness: number = 0.5;

  /**
   * From 0, lively, to 1, syrupy.
   * @label Damping
   */
  @setting(FRACTION) damping: number = 0.5;

  /** Draws the edges of the simulated tetrahedra. */
  @setting(FLAG) showMesh: boolean = false;

  /**
   * Gives the jelly a voice, and adds a Sound button. Without it the study is silent.
   * @label Sound
   */
  @setting(FLAG) sound: boolean = false;

  /**
   * Turns the sound off.
   * @label Muted
   */
  @setting(FLAG) muted: boolean = false;

  protected readonly adapter: ToyAdapter<Study, StudyEvents> = {
    programs: STUDY_PROGRAMS,
    anatomy: () => (this.variant === 'custom' ? this.custom.anatomy : SPECIMENS[this.variant].anatomy),
    features: () => (this.showMesh ? ['wire'] : []),
    create: (loader) => this.createToy(loader),
    settings: () => this.toySettings(),
    onEvent: (...event) => this.announce(...event),
  };

  protected readonly wording: Wording<JellyStudyMessages> = {
    defaults: () => messagesOf(this.shownVariant),
    translated: (tables) => tables[this.shownVariant] ?? tables.specimen,
    onTranslated: (): void => {
      // The default word is a message.
      const { text, src, files } = this.custom.wanted;
      if (this.variant === 'custom' && !text && !src && files.length === 0) this.lifecycle.replaceToy();
    },
    lookup: (key) => this.lookUpMessage(key),
  };

  protected readonly keyboard: Keyboard = {
    aims: 'freely',
    hint: () => keysHint(this.localize, this),
    shortcuts: () => ({
      escape: () => this.frame.dismissProblem() || this.sheet.close(),
      n: () => this.nudge(),
      r: () => this.reset(),
      k: () => this.pickTool(this.tool === 'knife' ? 'hand' : 'knife'),
      h: () => this.pickTool('hand'),
      m: () => this.sound && applyUserChange(this, 'muted', !this.muted),
      ' ': () => applyUserChange(this, 'paused', !this.paused),
    }),
  };

  private readonly custom = new CustomController(this, (): void => {
    if (this.variant === 'custom') this.lifecycle.replaceToy();
  });
  private readonly dye = new ColoursController(this, () => this.toy.reconfigure());
  private readonly editor = new CustomEditor(this, this.custom, this.lifecycle);
  private readonly speaker = new SoundController(this, this.toy, () => !this.sound || this.muted);
  /** The sheet never covers the fallback card, where the button that closes it is disabled. */
  private readonly sheet = new Sheet(this, () => shows(this, 'settings') && this.size.cramped && !this.isDisabled);
  private wantedVariant: Variant | null = null;
  private wantedTool: Tool = 'hand';
  private wantedVariety: Variety = VARIETIES[0];
  /** What the last toy was made of. */
  private made: { readonly variant: Variant; readonly specimen: Specimen } | null = null;

  /**
   * The same as drawing that stroke with the knife, in CSS pixels from the element's top-left corner. True if it was
   * accepted.
   */
  cut(x1: number, y1: number, x2: number, y2: number): boolean {
    requireFinite('cut', { x1, y1, x2, y2 });
    return this.toy.command((toy) => toy.cut({ x1, y1, x2, y2 })) ?? false;
  }

  /**
   * Gives every piece, or the one with that id, a playful flick. `direction` is a world vector, and without one the
   * piece hops. A strength of more than 3 counts as 3.
   */
  nudge(options: { piece?: number; strength?: number; direction?: JellyPoint } = {}): void {
    // A page may use it as a listener, and pass it an event or anything else.
    const { piece, strength = 1, direction } = { ...options };
    requireBetween('nudge', 'strength', strength, 0, Infinity);
    if (piece !== undefined) requireFinite('nudge', { piece });
    if (direction)
      requireFinite('nudge', {
        'direction[0]': direction[0],
        'direction[1]': direction[1],
        'direction[2]': direction[2],
      });
    this.toy.command((toy) => toy.nudge({ piece, strength: Math.min(strength, MAX_STRENGTH), direction }));
  }

  /**
   * Pokes the jelly under a point, in CSS pixels from the element's top-left corner. A strength of more than 3 counts
   * as 3.
   */
  poke(x: number, y: number, strength: number = 1): void {
    requireFinite('poke', { x, y });
    requireBetween('poke', 'strength', strength, 0, Infinity);
    this.toy.command((toy) => toy.poke(x, y, Math.min(strength, MAX_STRENGTH)));
  }

  /** @internal */
  [LIVE_TOY](): Study | null {
    return this.toy.current();
  }

  @watch('variant', 'text', 'src')
  protected handleShapeChange(): void {
    if (this.editor.isAdoptingFile) return;
    this.editor.isAskedInPanel = false;
    this.custom.files = [];
    this.lifecycle.replaceToy();
  }

  @watch('pose')
  protected handlePoseChange(): void {
    if (this.variant === 'custom') this.lifecycle.replaceToy();
  }

  protected override render(): TemplateResult {
    const controls = this.ui ? listedControls : this.controls === 'full' ? fullControls : minimalControls;
    return this.frame.render({
      controls: () => controls(this.view()),
      keysHelp: keysHelp(this.localize, this),
      holdsProblem: this.editor.isAskedInPanel,
      overlay: strokeGuide(this.gesture.stroke),
      classes: {
        [this.variety]: true,
        'sheet-open': this.sheet.isOpen,
        'drop-target': this.editor.isDropTarget,
      },
    });
  }

  private async createToy(loader: ToyLoader<StudyEvents>): Promise<Study> {
    const { variant } = this;
    const { run, signal } = loader;
    const meshing =
      variant === 'custom'
        ? this.editor.follow(this.custom.cast(this.localize.t('defaultWord'), loader), signal)
        : loader.shared(SPECIMENS[variant], meshSpecimen);
    const parts = await loader.parts(meshing, STUDY_PROPS);
    const links = { speaker: this.speaker, captions: captionBoxes.bind(null, this) };
    // Setting up many bodies takes most of a frame, and so does uploading their skins, so a frame passes between.
    const study = await run(jobOf(() => new Study({ ...parts, ...links }, this.toySettings())));
    this.made = { variant, specimen: parts.specimen };
    return run(jobOf(() => study));
  }

  private toySettings(): StudySettings {
    const { tool, variety, firmness, damping, showMesh, restore } = this;
    const { colour, colours } = this.dye;
    const hoverPokes = this.hover === 'poke';
    return {
      ...this.toy.commonSettings,
      tool,
      variety,
      firmness,
      damping,
      showMesh,
      restore,
      colour,
      colours,
      hoverPokes,
    };
  }

  private announce(...[name, detail]: EventOf<StudyEvents>): void {
    const { t } = this.localize;
    if (name === 'cut') this.notice.announce(t('announceCut', { pieces: detail.pieces }));
    else if (name === 'cut-rejected') showRejection(this.notice, t, detail.reason);
  }

  /** The card for a bad source has its own title, and the description of a word names it. */
  private lookUpMessage(key: keyof JellyStudyMessages): Lookup<JellyStudyMessages> {
    if (key === 'fallbackTitle' && this.frame.showsBadSource) return { keys: ['sourceTitle'] };
    const text =
      key === 'alt' && this.shownVariant === 'custom' && this.messages.alt === undefined && this.custom.words;
    return text ? { keys: ['altWords'], values: { text } } : { keys: [key] };
  }

  private view(): StudyView {
    return {
      t: this.localize.t,
      number: this.localize.number,
      shows: (part) => shows(this, part),
      settings: this,
      tools: offeredTools(TOOLS, this.tools),
      variant: this.shownVariant,
      custom: this.editor.view(
        this.dye.colours[0] ?? this.dye.colour ?? FLAVOURS[this.variety as keyof typeof FLAVOURS],
      ),
      problem: this.editor.isAskedInPanel ? this.frame.problem() : nothing,
      state: this.getState(),
      volumeLeft: this.toy.live?.volumeLeft ?? 0,
      units: this.made?.specimen ?? (this.variant === 'custom' ? CUSTOM_UNITS : SPECIMENS[this.variant]),
      joulesPerUnit: joulesPerUnitOf(this.shownVariant),
      disabled: this.isDisabled,
      isSoundOn: this.speaker.isOn,
      isCramped: this.size.cramped,
      sheetOpen: this.sheet.isOpen,
      change: (name, value) => applyUserChange(this, name, value),
      nudge: () => this.nudge(),
      reset: () => this.reset(),
      toggleSheet: this.sheet.toggle,
    };
  }

  /** The variant on the stage, which stays there when the next one is refused. */
  private get shownVariant(): Variant {
    return (this.lifecycle.refusal && this.made?.variant) ?? this.variant;
  }

  /** After a bad source the panel still works, so that the user can try another. */
  private get isDisabled(): boolean {
    return this.status === 'unavailable' && !this.frame.showsBadSource;
  }

  /** Picks a tool if it is on offer, and returns whether it is. */
  private pickTool(tool: Tool): boolean {
    const isOffered = offeredTools(TOOLS, this.tools).includes(tool);
    if (isOffered) applyUserChange(this, 'tool', tool);
    return isOffered;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'jelly-study': JellyStudy;
  }
}
