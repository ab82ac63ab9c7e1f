import { SAMPLES as samples } from '../textures.ts';
import type { Pass, PassParts } from './pass.ts';

/** The multisampled HDR picture. Its alpha is how much of the floor shows through, which the tone map adds. */
export async function picturePass({ gpu, program, textures }: PassParts): Promise<Pass> {
  const target = gpu.createTarget({
    colour: textures.pictureSamples,
    resolve: textures.picture,
    depth: textures.depthSamples,
    clear: [0, 0, 0, 1],
  });
  const [props, front, wire, sprites] = await Promise.all([
    gpu.createPipeline({ program, vertex: 'prop.vert', fragment: 'prop.frag', depth: 'nearest', samples }),
    gpu.createPipeline({
      program,
      vertex: 'skin.vert',
      fragment: 'jelly.frag',
      cull: 'back',
      depth: 'nearest',
      samples,
    }),
    gpu.createPipeline({
      program,
      vertex: 'wire.vert',
      fragment: 'wire.frag',
      depth: 'ignore',
      blend: 'over',
      lines: true,
      samples,
    }),
    'sprite.frag' in program.shaders &&
      gpu.createPipeline({
        program,
        vertex: 'sprite.vert',
        fragment: 'sprite.frag',
        depth: 'test',
        blend: 'premultiplied',
        samples,
      }),
  ]);
  return (drawList, scene): void => {
    target.begin();
    drawList.drawProps(props);
    drawList.drawPieces(front);
    if (sprites && scene.sprites) drawList.drawSprites(sprites, scene.sprites);
    if (scene.showMesh) drawList.drawPieces(wire);
  };
}
