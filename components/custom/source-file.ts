import { download } from './download.ts';
import { MAX_MEGABYTES, MAX_MODEL_MEGABYTES } from './limits.ts';
import { formatByName } from './model-format.ts';

/** An image or a model, and the way to the other files that a model may name. */
export interface SourceFile {
  readonly file: File;
  readonly fetchBeside: (path: string) => Promise<Blob>;
}

/** A model's buffers, materials and textures may be chosen with it. */
export const ACCEPTED_FILES = 'image/*,.svg,.glb,.gltf,.stl,.obj,.bin,.mtl';

const IMAGE_ADDRESS = /\.(svg|png|webp|jpe?g|gif|avif)([?#]|$)/i;

export async function fromAddress(address: string, signal: AbortSignal): Promise<SourceFile> {
  const file = await download(address, IMAGE_ADDRESS.test(address) ? MAX_MEGABYTES : MAX_MODEL_MEGABYTES, signal);
  const fetchBeside = async (path: string): Promise<Blob> => {
    const { origin, href, protocol } = new URL(path, file.name);
    // A model must not make the page call on a third party.
    if (protocol !== 'data:' && origin !== new URL(file.name).origin)
      throw new Error(`${path} is on another site than its model.`);
    return download(href, MAX_MODEL_MEGABYTES, signal);
  };
  return { file, fetchBeside };
}

/** Of the files that a reader has chosen, the one to cast. The rest may be a model's buffers and textures. */
export const mainFileOf = (files: readonly File[]): File => files.find(({ name }) => formatByName(name)) ?? files[0];

/** Nothing is fetched for a reader's files. */
export function fromFiles(files: readonly File[]): SourceFile {
  const fetchBeside = async (path: string): Promise<Blob> => {
    const wanted = path.toLowerCase().split(/[/\\]/).pop();
    const found = files.find(({ name }) => [name, encodeURI(name)].some((each) => each.toLowerCase() === wanted));
    if (!found) throw new Error(`${path} was not chosen with its model.`);
    return found;
  };
  return { file: mainFileOf(files), fetchBeside };
}
