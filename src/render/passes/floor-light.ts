import type { Pass, PassParts } from './pass.ts';

/** Soft shadow and contact occlusion, worked out once in a map of the floor instead of for every pixel. */
export async function floorLightPass({ gpu, program, textures }: PassParts): Promise<Pass> {
  const grainy = gpu.createTarget({ colour: textures.grainyFloorLight, clear: [1, 1, 1, 1] });
  const smooth = gpu.createTarget({ colour: textures.floorLight, clear: [1, 1, 1, 1] });
  const [gather, finish] = await Promise.all([
    gpu.createPipeline({ program, vertex: 'cover.vert', fragment: 'floor-gather.frag' }),
    gpu.createPipeline({ program, vertex: 'cover.vert', fragment: 'floor-finish.frag' }),
  ]);
  return (drawList): void => {
    grainy.begin();
    drawList.fill(gather);
    smooth.begin();
    drawList.fill(finish);
  };
}
