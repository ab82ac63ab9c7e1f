// The image or model in a design's `src`.
import { formatByName, modelFormatOf } from '../../components/custom/model-format.ts';
import { fromAddress, fromFiles, type SourceFile } from '../../components/custom/source-file.ts';
import { addressOf } from '../../components/models/address.ts';
import { changesIn, type Design, folderOf, withValue } from './design.ts';
import { packed } from './pack.ts';

export const ADD_ON = 'jelly-models.min.js';

/** The visitor's own files. They stand in for the address where the snippet expects them. */
let upload: { readonly src: string; readonly source: SourceFile; readonly preview: string } | null = null;
/** Whether each file is a model, for those whose addresses do not say. */
const sniffed = new Map<string, boolean>();

const srcOf = (design: Design): string => changesIn(design).find(([{ name }]) => name === 'src')?.[1] ?? '';

export const needsAddOn = (design: Design): boolean =>
  Boolean(sniffed.get(srcOf(design)) ?? formatByName(srcOf(design)));

/** The name of the visitor's file, if the design uses it. */
export const uploadIn = (design: Design): string | null =>
  upload?.src === srcOf(design) ? upload.source.file.name : null;

export const previewAddressOf = (src: string): string => (upload?.src === src ? upload.preview : src);

export const sourceAt = async (src: string): Promise<SourceFile> =>
  upload?.src === src ? upload.source : fromAddress(src, new AbortController().signal);

/** Looks into the design's file if its address has no ending. */
export async function sniff(design: Design): Promise<void> {
  const src = srcOf(design);
  if (!src || sniffed.has(src) || formatByName(src) || /\.(svg|png|webp|jpe?g)([?#]|$)/i.test(src)) return;
  const source = await sourceAt(src).catch((): null => null);
  if (source) sniffed.set(src, Boolean(await modelFormatOf(source.file)));
}

/** Takes the visitor's files, and gives a function that points a design at them. They never leave the browser. */
export async function adopt(files: readonly File[]): Promise<(design: Design) => Design> {
  const source = fromFiles(files);
  const name = addressOf(source.file.name);
  // A damaged model is known only by its name.
  const preview = `${URL.createObjectURL(await packed(source))}#${name}`;
  return (design): Design => {
    if (upload) URL.revokeObjectURL(upload.preview);
    upload = { src: folderOf(design) + name, source, preview };
    return withValue(design, 'src', upload.src);
  };
}
