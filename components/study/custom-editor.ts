import type { ReactiveController, ReactiveElement } from 'lit';
import type { Triple } from '../../src/math/space.ts';
import { BadSourceError } from '../custom/bad-source.ts';
import { isTooLong } from '../custom/characters.ts';
import type { CustomController } from '../custom/controller.ts';
import { MAX_CHARACTERS } from '../custom/limits.ts';
import { escapeWords } from '../custom/parsers.ts';
import type { UnavailableError } from '../page/unavailable.ts';
import { applyUserChange } from '../settings/setting.ts';
import { shows } from '../ui/parts.ts';
import type { CustomView } from './custom-fields.ts';

interface Host extends ReactiveElement {
  readonly variant: string;
  readonly text: string;
  readonly src: string;
  readonly color: string;
  readonly colors: string;
  readonly controls: string;
  readonly ui: string | null;
}

interface Lifecycle {
  readonly refusal: UnavailableError | null;
  refuse(error: UnavailableError): void;
  replaceToy(): void;
}

/** Lets the reader change a custom jelly: type a word, pick a colour, and choose or drop a file. */
export class CustomEditor implements ReactiveController {
  /** Whether a file is being dragged over the element. */
  isDropTarget = false;
  /** Whether the latest jelly was asked for in the panel, so that the reader is looking there. */
  isAskedInPanel = false;
  /** Whether the attributes are being cleared for a file that is already cast. */
  isAdoptingFile = false;

  constructor(
    private readonly host: Host,
    private readonly custom: CustomController,
    private readonly lifecycle: Lifecycle,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['dragover', 'dragleave', 'drop'])
      this.host.renderRoot.addEventListener(type, this.onDrag as EventListener);
  }

  /** What the panel's fields show and do. After a refusal, they go back to the jelly that is on the stage. */
  view(colour: Triple): CustomView {
    const { host, custom } = this;
    const { files, src, text } = (this.lifecycle.refusal && custom.shown) ?? custom.wanted;
    const hasFile = files.length > 0;
    return {
      hasFile,
      text: hasFile || src ? null : text,
      colour,
      setText: (typed) => this.setText(typed),
      setColour: (picked): void => {
        applyUserChange(host, 'colors', '');
        applyUserChange(host, 'color', picked);
      },
      setFiles: (chosen) => this.setFiles(chosen, true),
    };
  }

  /** Follows the casting of a jelly. A new file replaces the word and its colour, and a refused one is forgotten. */
  async follow<Result>(casting: Promise<Result>, signal: AbortSignal): Promise<Result> {
    const { host, custom } = this;
    const isNewFile = custom.files.length > 0 && custom.files !== custom.shown?.files;
    if (!isNewFile) return casting;
    const result = await casting.catch((error: unknown): never => {
      if (!signal.aborted) custom.files = custom.shown?.files ?? [];
      throw error;
    });
    this.isAdoptingFile = true;
    // With no `text` left to imply it, the variant must be named.
    host.setAttribute('variant', 'custom');
    for (const name of ['text', 'src', 'color', 'colors'] as const) applyUserChange(host, name, '');
    this.isAdoptingFile = false;
    return result;
  }

  private setText(text: string): void {
    const { host, custom } = this;
    if (isTooLong(text)) this.lifecycle.refuse(new BadSourceError('sourceTooLong', { limit: MAX_CHARACTERS }));
    else {
      // An empty field must not bring the melon back.
      if (text === '') host.setAttribute('variant', 'custom');
      if (custom.files.length > 0) this.setFiles([], true);
      applyUserChange(host, 'text', escapeWords(text));
      applyUserChange(host, 'src', '');
      host.requestUpdate();
    }
    this.isAskedInPanel = true;
  }

  private setFiles(files: readonly File[], isInPanel: boolean): void {
    this.custom.files = files;
    this.isAskedInPanel = isInPanel;
    this.lifecycle.replaceToy();
  }

  /** A file can be dropped only while the panel offers a file picker. */
  private readonly onDrag = (event: DragEvent): void => {
    const { host } = this;
    const { type, dataTransfer } = event;
    if (host.variant !== 'custom' || !shows(host, 'settings') || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDropTarget = type === 'dragover';
    host.requestUpdate();
    if (type === 'drop' && dataTransfer.files.length > 0) this.setFiles([...dataTransfer.files], false);
  };
}
