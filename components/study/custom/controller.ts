import type { ReactiveController, ReactiveElement } from 'lit';
import type { Triple } from '../../../src/math/space.ts';
import { cast, type Casting, MAX_PARTS } from '../../../src/specimens/custom/index.ts';
import { toSrgb } from '../../base/scratch.ts';
import { BadSource } from './bad-source.ts';
import { download } from './download.ts';
import { drawImage, type Runner } from './image.ts';
import { drawWords } from './lettering.ts';

interface Host extends ReactiveElement {
  readonly variant: string;
  readonly text: string;
  readonly src: string;
  readonly color: string;
  readonly controls: string;
}

/** Where a custom jelly's shape and colour come from: the attributes, or a file that the reader chose or dropped. */
export class CustomController implements ReactiveController {
  /** It stands in for `src` and `text` until either changes, and is never sent anywhere. */
  file: File | null = null;
  /** Whether a file is being dragged over the element. */
  isDropTarget = false;
  private resolved: { readonly css: string; readonly colour: Triple } | null = null;

  constructor(
    private readonly host: Host,
    private readonly choose: (file: File) => void,
  ) {
    host.addController(this);
  }

  /** The `color` in sRGB. The page resolves it, so it may use the page's variables. */
  get colour(): Triple | null {
    const { color: css } = this.host, sizer = this.part('.sizer');
    if (css === '' || !sizer) return null;
    if (css !== this.resolved?.css) {
      sizer.style.outlineColor = css;
      this.resolved = { css, colour: toSrgb(['white', getComputedStyle(sizer).outlineColor]) };
    }
    return this.resolved.colour;
  }

  hostConnected(): void {
    for (const type of ['dragover', 'dragleave', 'drop']) this.host.renderRoot.addEventListener(type, this.onDrag as EventListener);
  }

  /** Rejects with a `BadSource` if it cannot be done. */
  async cast(defaultWord: string, run: Runner, signal: AbortSignal): Promise<Casting> {
    const { file, host: { src, text } } = this;
    await this.host.updateComplete;
    const family = getComputedStyle(this.part('.frame') as HTMLElement).getPropertyValue('--_display');
    const artwork = await (file || src ? drawImage(file ?? (await download(src, signal)), run) : drawWords(text.trim() || defaultWord, family));
    const casting = await run(cast(artwork));
    if (typeof casting !== 'number') return casting;
    throw casting === 0 ? new BadSource('sourceBlank') : new BadSource('sourceTooManyParts', { parts: casting, limit: MAX_PARTS });
  }

  private part(selector: string): HTMLElement | null {
    return this.host.renderRoot?.querySelector(selector) ?? null;
  }

  /** Only where the panel offers a file picker. */
  private readonly onDrag = (event: DragEvent): void => {
    const { host } = this, { type, dataTransfer } = event;
    if (host.variant !== 'custom' || host.controls !== 'full' || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDropTarget = type === 'dragover';
    host.requestUpdate();
    if (type === 'drop' && dataTransfer.files[0]) this.choose(dataTransfer.files[0]);
  };
}
