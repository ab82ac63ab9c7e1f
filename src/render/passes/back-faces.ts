import type { Pass, PassParts } from './pass.ts';

/** The distance to the nearest back face, which gives the jelly's thickness at every pixel. */
export function backFacesPass({ gpu, pipelines, textures }: PassParts): Pass {
  const target = gpu.createTarget({ colour: textures.backFaces, depth: textures.depth, clear: [0, 0, 0, 0] });
  const pipeline = pipelines.add(
    { vertex: 'skin.vert', fragment: 'back-face.frag', cull: 'front', depth: 'nearest' },
    'jelly',
  );
  return (drawList): void => {
    target.begin();
    drawList.drawPieces(pipeline);
  };
}
