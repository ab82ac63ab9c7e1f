import type { ReactiveController, ReactiveElement } from 'lit';
import type { Triple } from '../../src/math/space.ts';
import { cast, MAX_PARTS, type Pose } from '../../src/specimens/custom/index.ts';
import type { MeshedSpecimen } from '../../src/specimens/specimen.ts';
import { toSrgb } from '../base/canvas-2d.ts';
import type { RunJob } from '../base/toy-loader.ts';
import { coloursIn } from '../settings/lists.ts';
import { applyUserChange } from '../settings/setting.ts';
import { shows } from '../ui/parts.ts';
import { BadSourceError } from './bad-source.ts';
import { download } from './download.ts';
import { FontWatch } from './font-watch.ts';
import { drawImage } from './image.ts';
import { drawWords } from './lettering.ts';
import { escapeWords } from './parsers.ts';

interface Host extends ReactiveElement {
  readonly variant: string;
  readonly text: string;
  readonly src: string;
  readonly color: string;
  readonly colors: string;
  readonly pose: Pose;
  readonly controls: string;
  readonly ui: string | null;
}

const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08FF]/u;
const MAX_CONVERTED = 64;

export interface CustomView {
  /** The text of the word field. It is empty while an image is shown. */
  readonly text: string;
  readonly showsImage: boolean;
  readonly colour: Triple;
  readonly setText: (text: string) => void;
  readonly setColour: (colour: string) => void;
  readonly setFile: (file: File) => void;
}

interface Reactions {
  shapeChanged(): void;
  colourChanged(): void;
}

/** Gives a custom jelly its shape and colour, from the attributes or from a file that the user chose or dropped. */
export class CustomController implements ReactiveController {
  /** The user's file. It stands in for `src` and `text` until either changes, and is never sent anywhere. */
  file: File | null = null;
  /** Whether a file is being dragged over the element. */
  isDropTarget = false;
  /** The words of the last jelly that was cast, or null if that was an image. */
  words: string | null = null;
  /** Computed colours in sRGB. Converting one takes a canvas, and the panel asks on every render. */
  private readonly converted = new Map<string, Triple>();
  private fontWatch: FontWatch | undefined;

  constructor(
    private readonly host: Host,
    private readonly on: Reactions,
  ) {
    host.addController(this);
  }

  /** The `color` in sRGB. */
  get colour(): Triple | null {
    const { color, colors } = this.host;
    return colors === '' ? (this.resolve(color === '' ? [] : [color])[0] ?? null) : null;
  }

  /** The `colors` in sRGB. No word has more letters than the most parts. */
  get colours(): Triple[] {
    return this.resolve(coloursIn(this.host.colors).slice(0, MAX_PARTS));
  }

  hostConnected(): void {
    const { renderRoot } = this.host;
    for (const type of ['dragover', 'dragleave', 'drop'])
      renderRoot.addEventListener(type, this.onDrag as EventListener);
    renderRoot.addEventListener('transitionend', this.onTransitionEnd as EventListener);
  }

  /** Turns the file, the image or the words into jelly. It rejects with a `BadSourceError` if that cannot be done. */
  async cast(defaultWord: string, run: RunJob, signal: AbortSignal): Promise<MeshedSpecimen> {
    const { file } = this;
    const { src, text } = this.host;
    const words = file || src ? null : text.trim() || defaultWord;
    await this.host.updateComplete;
    const fontWatch = (this.fontWatch ??= new FontWatch(
      this.part('.frame') as HTMLElement,
      () => this.host.variant === 'custom' && this.on.shapeChanged(),
    ));
    fontWatch.follow(null);
    const artwork = await (words === null
      ? drawImage(file ?? (await download(src, signal)), run)
      : drawWords(words, fontWatch.font));
    signal.throwIfAborted();
    fontWatch.follow(words);
    const meshed = await run(cast({ ...artwork, isRightToLeft: RIGHT_TO_LEFT.test(words ?? '') }, this.host.pose));
    if (typeof meshed === 'number')
      throw meshed === 0
        ? new BadSourceError('sourceBlank')
        : new BadSourceError('sourceTooManyParts', { parts: meshed, limit: MAX_PARTS });
    this.words = words;
    return meshed;
  }

  /** Gives what the panel's fields show and do. `flavour` is the colour shown while `color` is unset. */
  view(flavour: Triple): CustomView {
    const { host } = this;
    const showsImage = this.file !== null || host.src !== '';
    return {
      showsImage,
      text: showsImage ? '' : host.text,
      colour: this.colours[0] ?? this.colour ?? flavour,
      setText: (text): void => {
        // An empty field must not bring the melon back.
        if (text === '') host.setAttribute('variant', 'custom');
        if (this.file) this.setFile(null);
        applyUserChange(host, 'text', escapeWords(text));
        applyUserChange(host, 'src', '');
      },
      setColour: (colour): void => {
        applyUserChange(host, 'colors', '');
        applyUserChange(host, 'color', colour);
      },
      setFile: (file) => this.setFile(file),
    };
  }

  /** The page resolves the colours, so they may use its variables. */
  private resolve(colours: readonly string[]): Triple[] {
    const { converted } = this;
    const sizer = this.part('.sizer');
    if (colours.length === 0 || !sizer?.isConnected) return [];
    // A change in any of the colours changes their mixture, whose transition reports it.
    sizer.style.textDecorationColor = colours.reduce(
      (mixed, next, index) => `color-mix(in srgb, ${mixed}, ${next} ${100 / (index + 1)}%)`,
    );
    if (converted.size > MAX_CONVERTED) converted.clear();
    return colours.map((colour): Triple => {
      sizer.style.outlineColor = colour;
      const css = getComputedStyle(sizer).outlineColor;
      return converted.get(css) ?? (converted.set(css, toSrgb(['white', css])).get(css) as Triple);
    });
  }

  private setFile(file: File | null): void {
    this.file = file;
    this.on.shapeChanged();
  }

  private part(selector: string): HTMLElement | null {
    return this.host.renderRoot?.querySelector(selector) ?? null;
  }

  private readonly onTransitionEnd = ({ propertyName }: TransitionEvent): void => {
    if (propertyName === 'text-decoration-color' && (this.host.color || this.host.colors)) this.on.colourChanged();
  };

  /** A file can be dropped only while the panel offers a file picker. */
  private readonly onDrag = (event: DragEvent): void => {
    const { host } = this;
    const { type, dataTransfer } = event;
    if (host.variant !== 'custom' || !shows(host, 'settings') || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDropTarget = type === 'dragover';
    host.requestUpdate();
    if (type === 'drop' && dataTransfer.files[0]) this.setFile(dataTransfer.files[0]);
  };
}
