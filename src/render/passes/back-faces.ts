import type { Pass, PassParts } from './pass.ts';

/** The distance to the nearest back face, which gives the jelly's thickness at every pixel. */
export async function backFacesPass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const pipeline = await gpu.createPipeline({
    shader: jelly,
    vertex: 'jellyVertex',
    fragment: 'backFaceFragment',
    cull: 'front',
    depth: 'nearest',
  });
  const target = gpu.createTarget({ colour: textures.backFaces, depth: textures.depth, clear: [0, 0, 0, 0] });
  return (drawList): void => {
    target.begin();
    drawList.drawPieces(pipeline);
  };
}
