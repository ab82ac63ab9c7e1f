import type { Pass, PassParts } from './pass.ts';

/** What stands over each point of the floor: toward the key light, and straight up. Props are only in the first. */
export function floorMapsPass({ gpu, pipelines, textures }: PassParts): Pass {
  const keyShadow = gpu.createTarget({ colour: textures.keyShadow, clear: [1, 1, 1, 0] });
  const heightMap = gpu.createTarget({ colour: textures.heightMap, clear: [1, 1, 1, 0] });
  const jellyShadow = pipelines.add({
    vertex: 'shadow.vert',
    fragment: 'shadow.frag',
    cull: 'front',
    blend: 'multiply',
  });
  const propShadow = pipelines.add(
    { vertex: 'prop-shadow.vert', fragment: 'prop-shadow.frag', blend: 'multiply' },
    'props',
  );
  const height = pipelines.add({ vertex: 'height.vert', fragment: 'height.frag', cull: 'front', blend: 'darken' });
  return (drawList): void => {
    keyShadow.begin();
    drawList.drawPieces(jellyShadow, true);
    drawList.drawProps(propShadow, true);
    heightMap.begin();
    drawList.drawPieces(height, true);
  };
}
