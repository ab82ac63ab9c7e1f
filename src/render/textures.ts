import type { Gpu, Texture } from './gpu/gpu.ts';

export const SAMPLES = 4;

const FLOOR_MAPS = ['keyShadow', 'heightMap', 'grainyFloorLight', 'floorLight'] as const;
const PICTURES = ['backFaces', 'behind', 'picture', 'depth', 'pictureSamples', 'depthSamples'] as const;

/** The render targets and the scene's chart, by the names that the shaders know them by. */
export type Textures = Readonly<Record<(typeof FLOOR_MAPS)[number] | (typeof PICTURES)[number] | 'chart', Texture>>;

export function createTextures(gpu: Gpu): Textures {
  const create = (name: string): Texture => gpu.createTexture(name.startsWith('depth') ? 'depth24plus' : 'rgba16float', name.endsWith('Samples') ? SAMPLES : 1);
  return Object.fromEntries([...[...FLOOR_MAPS, ...PICTURES].map((name) => [name, create(name)]), ['chart', gpu.createTexture('rgba8unorm')]]) as Textures;
}

export function resizeTextures(textures: Textures, width: number, height: number, floorMapSize: number): void {
  for (const name of FLOOR_MAPS) textures[name].resize(floorMapSize, floorMapSize);
  for (const name of PICTURES) textures[name].resize(width, height);
}
