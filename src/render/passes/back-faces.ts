import type { Pass, PassParts } from './pass.ts';

/** The distance to the nearest back face, which gives the jelly's thickness at every pixel. */
export async function backFacesPass({ gpu, program, textures }: PassParts): Promise<Pass> {
  const target = gpu.createTarget({ colour: textures.backFaces, depth: textures.depth, clear: [0, 0, 0, 0] });
  const pipeline = await gpu.createPipeline({
    program,
    vertex: 'skin.vert',
    fragment: 'back-face.frag',
    cull: 'front',
    depth: 'nearest',
  });
  return (drawList): void => {
    target.begin();
    drawList.drawPieces(pipeline);
  };
}
