// The image or model in a design's `src`.
import { formatByName, modelFormatOf } from '../../components/custom/model-format.ts';
import { fromAddress, fromFiles, type SourceFile } from '../../components/custom/source-file.ts';
import { addressOf } from '../../components/models/address.ts';
import { nameIn, SAMPLE_LOGO } from '../files.ts';
import { folderOf, srcOf } from './addresses.ts';
import { type Design, withValue } from './design.ts';
import { packed } from './pack.ts';

/** The visitor's own files. They stand in for any address that ends with the main one's name. */
let upload: { readonly name: string; readonly source: SourceFile; readonly preview: string } | null = null;
/** Whether each file is a model, for those whose addresses do not say. */
const sniffed = new Map<string, boolean>();

const uploadFor = (design: Design): typeof upload => (upload?.name === nameIn(srcOf(design)) ? upload : null);

export const needsAddOn = (design: Design): boolean =>
  Boolean(sniffed.get(srcOf(design)) ?? formatByName(srcOf(design)));

/** The name of the visitor's file, if the design uses it. */
export const uploadIn = (design: Design): string | null => uploadFor(design)?.source.file.name ?? null;

/** Whether the site's own logo stands in for the one that the visitor will host. */
export const usesSample = (design: Design): boolean =>
  !uploadFor(design) && [SAMPLE_LOGO, folderOf(design) + SAMPLE_LOGO].includes(srcOf(design));

/** Where this page can find the file. */
export const previewAddressOf = (design: Design): string =>
  uploadFor(design)?.preview ?? (usesSample(design) ? SAMPLE_LOGO : srcOf(design));

export const sourceOf = async (design: Design): Promise<SourceFile> =>
  uploadFor(design)?.source ?? fromAddress(previewAddressOf(design), new AbortController().signal);

/** Looks into the design's file if its address has no ending. */
export async function sniff(design: Design): Promise<void> {
  const src = srcOf(design);
  if (!src || sniffed.has(src) || formatByName(src) || /\.(svg|png|webp|jpe?g)([?#]|$)/i.test(src)) return;
  const source = await sourceOf(design).catch((): null => null);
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
    upload = { name, source, preview };
    // An address that was typed for this very file is kept. A bare name follows the folder.
    return uploadFor(design) ? design : { ...withValue(design, 'src', name), linked: { ...design.linked, src: '' } };
  };
}
