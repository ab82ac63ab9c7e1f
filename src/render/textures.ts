import type { Gpu, Texture } from './gpu/gpu.ts';

export const SAMPLES = 4;

// Each target with its size, as a share of the floor's maps or of the picture.
const FLOOR_MAPS = { keyShadow: 0.5, heightMap: 1, grainyFloorLight: 0.5, floorLight: 1 };
const PICTURES = {
  backFaces: 1,
  depth: 1,
  behind: 0.5,
  depthBehind: 0.5,
  picture: 1,
  pictureSamples: 1,
  depthSamples: 1,
};

/** The render targets and the scene's artwork, by the names that the shaders know them by. */
export type Textures = Readonly<
  Record<keyof typeof FLOOR_MAPS | keyof typeof PICTURES | 'earlier' | 'artwork', Texture>
>;

export function createTextures(gpu: Gpu): Textures {
  const create = (name: string): Texture =>
    gpu.createTexture(name.startsWith('depth') ? 'depth24plus' : 'rgba16float', name.endsWith('Samples') ? SAMPLES : 1);
  return Object.fromEntries([
    ...Object.keys({ ...FLOOR_MAPS, ...PICTURES }).map((name) => [name, create(name)]),
    // This one is only given a size while a picture dissolves.
    ['earlier', create('earlier')],
    ['artwork', gpu.createTexture('rgba8unorm')],
  ]) as Textures;
}

export function resizeTextures(textures: Textures, width: number, height: number, floorMapSize: number): void {
  const resize = (shares: Record<string, number>, across: number, down: number): void => {
    for (const [name, share] of Object.entries(shares))
      textures[name as keyof Textures].resize(Math.ceil(across * share), Math.ceil(down * share));
  };
  resize(FLOOR_MAPS, floorMapSize, floorMapSize);
  resize(PICTURES, width, height);
}
