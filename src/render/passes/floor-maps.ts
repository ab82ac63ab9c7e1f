import knifeShader from './knife.wgsl?shader';
import type { Pass, PassParts } from './pass.ts';

/** What stands over each point of the floor: toward the key light, and straight up. The knife is only in the first. */
export async function floorMapsPass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const [jellyShadow, knifeShadow, height] = await Promise.all([
    gpu.createPipeline({ shader: jelly, vertex: 'shadowVertex', fragment: 'shadowFragment', cull: 'front', blend: 'multiply' }),
    gpu.createPipeline({ shader: knifeShader, vertex: 'knifeShadowVertex', fragment: 'knifeShadowFragment', blend: 'multiply' }),
    gpu.createPipeline({ shader: jelly, vertex: 'heightVertex', fragment: 'heightFragment', cull: 'front', blend: 'darken' }),
  ]);
  const keyShadow = gpu.createTarget({ colour: textures.keyShadow, clear: [1, 1, 1, 0] });
  const heightMap = gpu.createTarget({ colour: textures.heightMap, clear: [1, 1, 1, 0] });
  return (props): void => {
    keyShadow.begin();
    props.drawPieces(jellyShadow);
    props.drawKnife(knifeShadow);
    heightMap.begin();
    props.drawPieces(height);
  };
}
