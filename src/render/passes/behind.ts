import type { Pass, PassParts } from './pass.ts';

/**
 * What the front jelly refracts: the floor, the props, and any other jelly beyond it, cheaply shaded and at half the
 * size.
 */
export function behindPass({ gpu, pipelines, textures }: PassParts): Pass {
  const target = gpu.createTarget({ colour: textures.behind, depth: textures.depthBehind, clear: [0, 0, 0, 0] });
  const floor = pipelines.add({ vertex: 'cover.vert', fragment: 'floor-behind.frag', depth: 'ignore' }, 'jelly');
  const props = pipelines.add({ vertex: 'prop.vert', fragment: 'prop-behind.frag', depth: 'nearest' }, 'behind');
  const rearJelly = pipelines.add(
    { vertex: 'skin.vert', fragment: 'rear.frag', cull: 'back', depth: 'nearest' },
    'behind',
  );
  return (drawList, scene): void => {
    target.begin();
    drawList.fill(floor);
    drawList.drawProps(props);
    // A slit has jelly behind jelly too.
    if (scene.pieces.length > 1 || scene.pieces[0].geometry.walls[0]?.to !== undefined)
      drawList.drawPieces(rearJelly, true);
  };
}
