import type { ModelFormat } from '../page/model-reader.ts';

/** How much of a file is read to tell its kind. An OBJ may start with a long comment. */
const HEAD_BYTES = 16_384;
/** A binary STL is a header that ends with its count of triangles, and then the triangles. */
const STL = { headerBytes: 84, triangleBytes: 50 } as const;

const SIGNATURES: readonly [ModelFormat, RegExp][] = [
  ['glb', /^glTF/],
  ['gltf', /^\s*\{.*"(asset|accessors|bufferViews|meshes)"\s*:/s],
  ['stl', /^\s*solid\b.*\bfacet\s+normal\b/is],
  ['obj', /^(\s*(#|(mtllib|usemtl|[ogs])\b).*\n)*\s*v[tn]?\s+[-+.\d]/],
];

/** The format that the ending of a file's name or address gives, if it is a model's. */
export const formatByName = (name: string): ModelFormat | undefined =>
  /\.(gltf|glb|stl|obj)\s*([?#]|$)/i.exec(name)?.[1].toLowerCase() as ModelFormat | undefined;

/** Tells a model by its content, or else by its name, so that a damaged one is not taken for an image. */
export async function modelFormatOf(file: File): Promise<ModelFormat | undefined> {
  const head = await file.slice(0, HEAD_BYTES).arrayBuffer();
  const triangles = file.size > STL.headerBytes ? new DataView(head).getUint32(STL.headerBytes - 4, true) : -1;
  if (file.size === STL.headerBytes + triangles * STL.triangleBytes) return 'stl';
  const text = new TextDecoder().decode(head).replaceAll('\r', '');
  return SIGNATURES.find(([, signature]) => signature.test(text))?.[0] ?? formatByName(file.name);
}
