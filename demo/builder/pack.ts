// Puts the files that a model names inside it, as data addresses.
import { modelFormatOf } from '../../components/custom/model-format.ts';
import type { SourceFile } from '../../components/custom/source-file.ts';
import { addressOf } from '../../components/models/address.ts';

type FetchBeside = SourceFile['fetchBeside'];

/** A GLB starts with its magic number, version and length, and then its JSON's length and type. */
const GLB = { lengthAt: 8, jsonLengthAt: 12, jsonAt: 20 } as const;
const LIBRARY = /^[ \t]*mtllib[ \t]+(.*\S)/gm;
/** A material's colour map: the keyword with any options, and the file's name. */
const COLOUR_MAP = /^([ \t]*map_kd(?:[ \t]+-\w+(?:[ \t]+[-\d.]+(?=\s))*)*[ \t]+)(.*\S)/gim;

export function dataAddressOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve): void => {
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.readAsDataURL(file);
  });
}

/** A file that cannot be had keeps its name, so that the toy says which it is. */
const inlined = (file: Promise<Blob>, name: string): Promise<string> => file.then(dataAddressOf, () => name);

async function packGltf(text: string, fetchBeside: FetchBeside): Promise<string> {
  const json = JSON.parse(text) as Partial<Record<'buffers' | 'images', { uri?: string }[]>>;
  for (const named of [...(json.buffers ?? []), ...(json.images ?? [])])
    if (named.uri && !named.uri.startsWith('data:')) named.uri = await inlined(fetchBeside(named.uri), named.uri);
  return JSON.stringify(json);
}

async function packGlb(file: Blob, fetchBeside: FetchBeside): Promise<Blob> {
  const header = new DataView(await file.slice(0, GLB.jsonAt).arrayBuffer());
  const end = GLB.jsonAt + header.getUint32(GLB.jsonLengthAt, true);
  const json = new Blob([await packGltf(await file.slice(GLB.jsonAt, end).text(), fetchBeside)]);
  const padding = ' '.repeat(-json.size & 3);
  header.setUint32(GLB.jsonLengthAt, json.size + padding.length, true);
  header.setUint32(GLB.lengthAt, GLB.jsonAt + json.size + padding.length + file.size - end, true);
  return new Blob([header, json, padding, file.slice(end)]);
}

async function packMtl(path: string, fetchBeside: FetchBeside): Promise<Blob> {
  const text = await (await fetchBeside(addressOf(path))).text();
  const maps = new Map<string, string>();
  for (const [, , name] of text.matchAll(COLOUR_MAP)) maps.set(name, await inlined(fetchBeside(addressOf(name)), name));
  return new Blob([text.replace(COLOUR_MAP, (_, start: string, name: string) => start + maps.get(name))]);
}

async function packObj(text: string, fetchBeside: FetchBeside): Promise<Blob> {
  const libraries = await Promise.all(
    [...text.matchAll(LIBRARY)].map(([, path]) => inlined(packMtl(path, fetchBeside), path)),
  );
  // They go last, because a file with no name is known by its first lines.
  return new Blob([text.replace(LIBRARY, ''), ...libraries.map((address) => `\nmtllib ${address}`)]);
}

/** An image or a model as one file. A damaged one is given back as it is, for the toy to refuse. */
export async function packed({ file, fetchBeside }: SourceFile): Promise<Blob> {
  const format = await modelFormatOf(file);
  try {
    if (format === 'glb') return await packGlb(file, fetchBeside);
    if (format === 'gltf') return new Blob([await packGltf(await file.text(), fetchBeside)]);
    return format === 'obj' ? await packObj(await file.text(), fetchBeside) : file;
  } catch {
    return file;
  }
}
