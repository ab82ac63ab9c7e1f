import type { ReactiveElement } from 'lit';
import { cast, CUSTOM_ANATOMY, MAX_PARTS, type Pose } from '../../src/specimens/custom/index.ts';
import { SCULPTURE_ANATOMY } from '../../src/specimens/sculpture/index.ts';
import type { MeshedSpecimen } from '../../src/specimens/specimen.ts';
import type { RunJob } from '../base/toy-loader.ts';
import { onModelReader } from '../page/model-reader.ts';
import { page } from '../page/page.ts';
import { BadSourceError } from './bad-source.ts';
import { FontWatch } from './font-watch.ts';
import { drawImage } from './image.ts';
import { drawWords } from './lettering.ts';
import { castModel } from './model.ts';
import { formatByName, modelFormatOf } from './model-format.ts';
import { fromAddress, fromFiles, mainFileOf } from './source-file.ts';

interface Host extends ReactiveElement {
  readonly text: string;
  readonly src: string;
  readonly pose?: Pose;
}

/** What a custom jelly is cast from. A reader's files beat `src`, which beats `text`. */
export interface Source {
  readonly files: readonly File[];
  readonly src: string;
  readonly text: string;
}

interface Casting {
  readonly run: RunJob;
  readonly signal: AbortSignal;
}

const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08FF]/u;

/** Casts a word, an image or a 3D model in jelly. */
export class CustomController {
  /** The reader's own files. They are never sent anywhere. */
  files: readonly File[] = [];
  /** What the last jelly was cast from. It differs from `wanted` while the next is made, or if that is refused. */
  shown: Source | null = null;
  /** The words of the last jelly, or null if that came from a file. */
  words: string | null = null;
  private fontWatch: FontWatch | undefined;

  /** `recast` is called when the same source would now give another jelly: a font or the model add-on has arrived. */
  constructor(
    private readonly host: Host,
    private readonly recast: () => void,
    /** The pose, for a host that has no such setting. */
    private readonly pose?: Pose,
  ) {}

  get wanted(): Source {
    return { files: this.files, src: this.host.src, text: this.host.text };
  }

  /** The anatomy that the jelly will most likely have, so that it can be compiled while the file loads. */
  get anatomy(): string {
    const name = this.files.length > 0 ? mainFileOf(this.files).name : this.host.src;
    return formatByName(name) ? SCULPTURE_ANATOMY : CUSTOM_ANATOMY;
  }

  /** Turns what is wanted into jelly. It rejects with a `bad-source` error if that cannot be done. */
  async cast(defaultWord: string, casting: Casting): Promise<MeshedSpecimen> {
    const { wanted } = this;
    const words = wanted.files.length > 0 || wanted.src ? null : wanted.text.trim() || defaultWord;
    await this.host.updateComplete;
    this.fontWatch?.follow(null);
    const meshed = await (words === null ? this.castFile(wanted, casting) : this.castWords(words, casting));
    if (typeof meshed === 'number')
      throw meshed === 0
        ? new BadSourceError('sourceBlank')
        : new BadSourceError('sourceTooManyParts', { parts: meshed, limit: MAX_PARTS });
    this.shown = wanted;
    this.words = words;
    return meshed;
  }

  private async castWords(words: string, { run, signal }: Casting): Promise<MeshedSpecimen | number> {
    this.fontWatch ??= new FontWatch(this.host.renderRoot.querySelector('.frame') as HTMLElement, this.recast);
    const pose = this.host.pose ?? this.pose;
    const artwork = await drawWords(words, this.fontWatch.font, pose);
    signal.throwIfAborted();
    this.fontWatch.follow(words);
    return run(cast({ ...artwork, isRightToLeft: RIGHT_TO_LEFT.test(words) }, pose));
  }

  private async castFile({ files, src }: Source, { run, signal }: Casting): Promise<MeshedSpecimen | number> {
    const source = files.length > 0 ? fromFiles(files) : await fromAddress(src, signal);
    const format = await modelFormatOf(source.file);
    const warn = (message: string): void => console.warn(`<${this.host.localName}>: ${message}`);
    if (!format) return run(cast(await drawImage(source.file, run, warn), this.host.pose ?? this.pose));
    return castModel({ ...source, format, run, signal, warn }).catch((error: unknown): never => {
      // The page may still load the add-on, perhaps in answer to this error.
      if (!page().readModel && files.length === 0) onModelReader(this.onAddOn);
      throw error;
    });
  }

  private readonly onAddOn = (): void => {
    if (this.host.src && this.host.src !== this.shown?.src) this.recast();
  };
}
