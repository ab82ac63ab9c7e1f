import type { Pass, PassParts } from './pass.ts';

/**
 * What the front jelly refracts: the floor, the props, and any other jelly beyond it, cheaply shaded and at half the
 * size.
 */
export async function behindPass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const [floor, props, rearJelly] = await Promise.all([
    gpu.createPipeline({ shader: jelly, vertex: 'coverVertex', fragment: 'floorBehindFragment', depth: 'ignore' }),
    gpu.createPipeline({ shader: jelly, vertex: 'propVertex', fragment: 'propBehindFragment', depth: 'nearest' }),
    gpu.createPipeline({
      shader: jelly,
      vertex: 'jellyVertex',
      fragment: 'rearFragment',
      cull: 'back',
      depth: 'nearest',
    }),
  ]);
  const target = gpu.createTarget({ colour: textures.behind, depth: textures.depthBehind, clear: [0, 0, 0, 0] });
  return (drawList, scene): void => {
    target.begin();
    drawList.fill(floor);
    drawList.drawProps(props);
    // A slit has jelly behind jelly too.
    if (scene.pieces.length > 1 || scene.pieces[0].geometry.walls[0]?.to !== undefined)
      drawList.drawPieces(rearJelly, true);
  };
}
