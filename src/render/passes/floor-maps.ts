import type { Pass, PassParts } from './pass.ts';

/** What stands over each point of the floor: toward the key light, and straight up. Props are only in the first. */
export async function floorMapsPass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const [jellyShadow, propShadow, height] = await Promise.all([
    gpu.createPipeline({
      shader: jelly,
      vertex: 'shadowVertex',
      fragment: 'shadowFragment',
      cull: 'front',
      blend: 'multiply',
    }),
    gpu.createPipeline({
      shader: jelly,
      vertex: 'propShadowVertex',
      fragment: 'propShadowFragment',
      blend: 'multiply',
    }),
    gpu.createPipeline({
      shader: jelly,
      vertex: 'heightVertex',
      fragment: 'heightFragment',
      cull: 'front',
      blend: 'darken',
    }),
  ]);
  const keyShadow = gpu.createTarget({ colour: textures.keyShadow, clear: [1, 1, 1, 0] });
  const heightMap = gpu.createTarget({ colour: textures.heightMap, clear: [1, 1, 1, 0] });
  return (drawList): void => {
    keyShadow.begin();
    drawList.drawPieces(jellyShadow, true);
    drawList.drawProps(propShadow, true);
    heightMap.begin();
    drawList.drawPieces(height, true);
  };
}
