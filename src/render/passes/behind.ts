import type { Pass, PassParts } from './pass.ts';

/**
 * What the front jelly refracts: the floor, the props, and any other jelly beyond it, cheaply shaded and at half the
 * size.
 */
export async function behindPass({ gpu, program, textures }: PassParts): Promise<Pass> {
  const target = gpu.createTarget({ colour: textures.behind, depth: textures.depthBehind, clear: [0, 0, 0, 0] });
  const [floor, props, rearJelly] = await Promise.all([
    gpu.createPipeline({ program, vertex: 'cover.vert', fragment: 'floor-behind.frag', depth: 'ignore' }),
    gpu.createPipeline({ program, vertex: 'prop.vert', fragment: 'prop-behind.frag', depth: 'nearest' }),
    gpu.createPipeline({ program, vertex: 'skin.vert', fragment: 'rear.frag', cull: 'back', depth: 'nearest' }),
  ]);
  return (drawList, scene): void => {
    target.begin();
    drawList.fill(floor);
    drawList.drawProps(props);
    // A slit has jelly behind jelly too.
    if (scene.pieces.length > 1 || scene.pieces[0].geometry.walls[0]?.to !== undefined)
      drawList.drawPieces(rearJelly, true);
  };
}
