import type { Material, Node, Primitive, Texture, TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import { type Paint, type Pixels, WHITE, type Wrap } from '../../../src/geometry/sculpting/paint.ts';
import type { Job } from '../../../src/math/job.ts';
import { toTriple } from '../../../src/math/space.ts';
import type { ModelRequest } from '../../page/model-reader.ts';
import { decodeTextures } from '../textures.ts';
import { floatsOf } from './accessors.ts';

/** Null where one could not be read, which makes the whole model plain. */
export type Textures = Map<Texture, Pixels> | null;

interface BaseColour {
  readonly factor: readonly number[];
  readonly texture?: Texture | null;
  readonly info?: TextureInfo | null;
}

/** By a sampler's WebGL constant. */
const WRAPS: Partial<Record<number, Wrap>> = { 33071: 'clamp', 33648: 'mirror' };
const LEAST_OPACITY = 0.02;

function baseColourOf(material: Material | null): BaseColour {
  if (!material) return { factor: WHITE };
  const older = material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  return older
    ? { factor: older.getDiffuseFactor(), texture: older.getDiffuseTexture(), info: older.getDiffuseTextureInfo() }
    : {
        factor: material.getBaseColorFactor(),
        texture: material.getBaseColorTexture(),
        info: material.getBaseColorTextureInfo(),
      };
}

/** Colliders and other helpers are exported with a material that cannot be seen. */
export function isInvisible(primitive: Primitive): boolean {
  const material = primitive.getMaterial();
  return material?.getAlphaMode() !== 'OPAQUE' && baseColourOf(material).factor[3] < LEAST_OPACITY;
}

/** Only base colours are fetched and decoded. */
export function texturesOf(request: ModelRequest, nodes: readonly Node[]): Promise<Textures> {
  const primitives = [...new Set(nodes.map((node) => node.getMesh()))].flatMap((mesh) => mesh?.listPrimitives() ?? []);
  const textures = primitives.flatMap((primitive) => baseColourOf(primitive.getMaterial()).texture ?? []);
  return decodeTextures(request, textures, (texture) => ({
    name: texture.getURI() || `an embedded ${texture.getMimeType() || 'image'}`,
    async load(): Promise<Blob> {
      const bytes = texture.getImage();
      return bytes?.length ? new Blob([bytes]) : request.fetchBeside(texture.getURI());
    },
  }));
}

function matrixOf(transform: Transform | null): number[] {
  const [across, down] = transform?.getScale() ?? [1, 1];
  const [left, top] = transform?.getOffset() ?? [0, 0];
  const angle = transform?.getRotation() ?? 0;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  return [cosine * across, sine * down, left, -sine * across, cosine * down, top];
}

export function* paintOf(primitive: Primitive, textures: Textures): Job<Paint> {
  if (!textures) return { factor: WHITE };
  const { factor, texture, info } = baseColourOf(primitive.getMaterial());
  const colours = primitive.getAttribute('COLOR_0');
  const paint: Paint = {
    factor: toTriple(factor),
    vertexColours: colours ? { values: yield* floatsOf(colours), stride: colours.getElementSize() } : undefined,
  };
  if (!texture || !info) return paint;
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  const uvs = primitive.getAttribute(`TEXCOORD_${transform?.getTexCoord() ?? info.getTexCoord()}`);
  if (!uvs) return paint;
  const wrap = [WRAPS[info.getWrapS()] ?? 'repeat', WRAPS[info.getWrapT()] ?? 'repeat'] as const;
  const pixels = textures.get(texture)!;
  return { ...paint, texture: { pixels, uvs: yield* floatsOf(uvs), transform: matrixOf(transform), wrap } };
}
