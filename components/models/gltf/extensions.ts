import type { GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { BadSourceError } from '../../custom/bad-source.ts';

export const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
];

/** These change only lighting, motion or metadata, so a jelly is right without them. */
const IMMATERIAL = /^KHR_(materials_|lights_|animation_|xmp)/;
/** No browser decodes these textures, so they count as missing. */
const BASIS = 'KHR_texture_basisu';
/** The ratified form of the EXT extension. It has the same fields, and the decoder reads both. */
const RATIFIED_MESHOPT = 'KHR_meshopt_compression';
const MESHOPT = EXTMeshoptCompression.EXTENSION_NAME;

const isSupported = (name: string): boolean => EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name);

/** Refuses a file that requires an extension which matters and is not supported, and readies any other for the parser. */
export function settleExtensions(json: GLTF.IGLTF): void {
  const renamed = (names: string[] = []): string[] => names.map((name) => (name === RATIFIED_MESHOPT ? MESHOPT : name));
  const required = renamed(json.extensionsRequired);
  const name = required.find((each) => !isSupported(each) && !IMMATERIAL.test(each) && each !== BASIS);
  if (name) throw new BadSourceError('sourceModelExtension', { name });
  json.extensionsRequired = required.filter(isSupported);
  json.extensionsUsed = [...renamed(json.extensionsUsed), ...required];
  for (const { extensions } of [...(json.bufferViews ?? []), ...(json.buffers ?? [])])
    if (extensions) extensions[MESHOPT] ??= extensions[RATIFIED_MESHOPT];
  for (const texture of json.textures ?? [])
    texture.source ??= (texture.extensions?.[BASIS] as GLTF.ITexture | undefined)?.source;
}
