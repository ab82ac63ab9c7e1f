import type { ReactiveController, ReactiveElement } from 'lit';
import type { Triple } from '../../../src/math/space.ts';
import { cast, type Casting, MAX_PARTS } from '../../../src/specimens/custom/index.ts';
import { toSrgb } from '../../base/scratch.ts';
import { BadSource } from './bad-source.ts';
import { download } from './download.ts';
import type { CustomView } from './fields.ts';
import { FontWatch } from './font-watch.ts';
import { drawImage, type Runner } from './image.ts';
import { drawWords } from './lettering.ts';
import { asWords } from './settings.ts';

interface Host extends ReactiveElement {
  readonly variant: string;
  readonly text: string;
  readonly src: string;
  readonly color: string;
  readonly controls: string;
}

interface Reactions {
  newShape(): void;
  newColour(): void;
  /** The reader changed a field. */
  edited(name: 'text' | 'src' | 'color', value: string): void;
}

/** Where a custom jelly's shape and colour come from: the attributes, or a file that the reader chose or dropped. */
export class CustomController implements ReactiveController {
  /** It stands in for `src` and `text` until either changes, and is never sent anywhere. */
  file: File | null = null;
  /** Whether a file is being dragged over the element. */
  isDropTarget = false;
  /** The words of the last jelly that was cast, or null if that was an image. */
  words: string | null = null;
  private resolved: { readonly css: string; readonly colour: Triple } | null = null;
  private fontWatch: FontWatch | undefined;

  constructor(
    private readonly host: Host,
    private readonly on: Reactions,
  ) {
    host.addController(this);
  }

  /** The `color` in sRGB. The page resolves it, so it may use the page's variables. */
  get colour(): Triple | null {
    const { color } = this.host,
      sizer = this.part('.sizer');
    if (color === '' || !sizer?.isConnected) return null;
    sizer.style.outlineColor = sizer.style.textDecorationColor = color;
    const css = getComputedStyle(sizer).outlineColor;
    if (css !== this.resolved?.css) this.resolved = { css, colour: toSrgb(['white', css]) };
    return this.resolved.colour;
  }

  hostConnected(): void {
    const { renderRoot } = this.host;
    for (const type of ['dragover', 'dragleave', 'drop'])
      renderRoot.addEventListener(type, this.onDrag as EventListener);
    renderRoot.addEventListener('transitionend', this.onTransitionEnd as EventListener);
  }

  /** Rejects with a `BadSource` if it cannot be done. */
  async cast(defaultWord: string, run: Runner, signal: AbortSignal): Promise<Casting> {
    const {
        file,
        host: { src, text },
      } = this,
      words = file || src ? null : text.trim() || defaultWord;
    await this.host.updateComplete;
    const fontWatch = (this.fontWatch ??= new FontWatch(
      this.part('.frame') as HTMLElement,
      () => this.host.variant === 'custom' && this.on.newShape(),
    ));
    fontWatch.follow(null);
    const artwork = await (words === null
      ? drawImage(file ?? (await download(src, signal)), run)
      : drawWords(words, fontWatch.family));
    signal.throwIfAborted();
    fontWatch.follow(words);
    const casting = await run(cast(artwork));
    if (typeof casting === 'number')
      throw casting === 0
        ? new BadSource('sourceBlank')
        : new BadSource('sourceTooManyParts', { parts: casting, limit: MAX_PARTS });
    this.words = words;
    return casting;
  }

  /** What the panel's fields show, and what they do. `flavour` is the colour shown while `color` is unset. */
  view(flavour: Triple): CustomView {
    const { host, on } = this,
      showsImage = this.file !== null || host.src !== '';
    return {
      showsImage,
      text: showsImage ? '' : host.text,
      colour: this.colour ?? flavour,
      type: (text): void => {
        // An empty field must not bring the melon back.
        if (text === '') host.setAttribute('variant', 'custom');
        if (this.file) this.choose(null);
        on.edited('text', asWords(text));
        on.edited('src', '');
      },
      dye: (colour) => on.edited('color', colour),
      choose: (file) => this.choose(file),
    };
  }

  private choose(file: File | null): void {
    this.file = file;
    this.on.newShape();
  }

  private part(selector: string): HTMLElement | null {
    return this.host.renderRoot?.querySelector(selector) ?? null;
  }

  private readonly onTransitionEnd = ({ propertyName }: TransitionEvent): void => {
    if (propertyName === 'text-decoration-color' && this.host.color !== '') this.on.newColour();
  };

  /** Only where the panel offers a file picker. */
  private readonly onDrag = (event: DragEvent): void => {
    const { host } = this,
      { type, dataTransfer } = event;
    if (host.variant !== 'custom' || host.controls !== 'full' || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDropTarget = type === 'dragover';
    host.requestUpdate();
    if (type === 'drop' && dataTransfer.files[0]) this.choose(dataTransfer.files[0]);
  };
}
