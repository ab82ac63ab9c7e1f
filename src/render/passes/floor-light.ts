import type { Pass, PassParts } from './pass.ts';

/** Soft shadow and contact occlusion, worked out once in a map of the floor instead of for every pixel. */
export function floorLightPass({ gpu, pipelines, textures }: PassParts): Pass {
  const grainy = gpu.createTarget({ colour: textures.grainyFloorLight, clear: [1, 1, 1, 1] });
  const smooth = gpu.createTarget({ colour: textures.floorLight, clear: [1, 1, 1, 1] });
  const gather = pipelines.add({ vertex: 'cover.vert', fragment: 'floor-gather.frag' });
  const finish = pipelines.add({ vertex: 'cover.vert', fragment: 'floor-finish.frag' });
  return (drawList): void => {
    grainy.begin();
    drawList.fill(gather);
    smooth.begin();
    drawList.fill(finish);
  };
}
