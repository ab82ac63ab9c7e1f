import shader from './floor-light.wgsl?shader';
import type { Pass, PassParts } from './pass.ts';

/** Soft shadow and contact occlusion, worked out once in a map of the floor instead of for every pixel. */
export async function floorLightPass({ gpu, textures }: PassParts): Promise<Pass> {
  const [gather, finish] = await Promise.all([
    gpu.createPipeline({ shader, vertex: 'coverVertex', fragment: 'gatherFragment' }),
    gpu.createPipeline({ shader, vertex: 'coverVertex', fragment: 'finishFragment' }),
  ]);
  const grainy = gpu.createTarget({ colour: textures.grainyFloorLight, clear: [1, 1, 1, 1] });
  const smooth = gpu.createTarget({ colour: textures.floorLight, clear: [1, 1, 1, 1] });
  return (drawList): void => {
    grainy.begin();
    drawList.fill(gather);
    smooth.begin();
    drawList.fill(finish);
  };
}
