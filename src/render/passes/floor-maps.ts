import type { Pass, PassParts } from './pass.ts';

/** What stands over each point of the floor: toward the key light, and straight up. Props are only in the first. */
export async function floorMapsPass({ gpu, program, textures }: PassParts): Promise<Pass> {
  const keyShadow = gpu.createTarget({ colour: textures.keyShadow, clear: [1, 1, 1, 0] });
  const heightMap = gpu.createTarget({ colour: textures.heightMap, clear: [1, 1, 1, 0] });
  const [jellyShadow, propShadow, height] = await Promise.all([
    gpu.createPipeline({ program, vertex: 'shadow.vert', fragment: 'shadow.frag', cull: 'front', blend: 'multiply' }),
    gpu.createPipeline({ program, vertex: 'prop-shadow.vert', fragment: 'prop-shadow.frag', blend: 'multiply' }),
    gpu.createPipeline({ program, vertex: 'height.vert', fragment: 'height.frag', cull: 'front', blend: 'darken' }),
  ]);
  return (drawList): void => {
    keyShadow.begin();
    drawList.drawPieces(jellyShadow, true);
    drawList.drawProps(propShadow, true);
    heightMap.begin();
    drawList.drawPieces(height, true);
  };
}
