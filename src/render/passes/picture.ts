import { SAMPLES as samples } from '../textures.ts';
import type { Pass, PassParts } from './pass.ts';
import wireShader from './wire.wgsl?shader';

/** The multisampled HDR picture. Its alpha is how much of the floor shows through, which the tone map adds. */
export async function picturePass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const [props, front, wire, sprites] = await Promise.all([
    gpu.createPipeline({ shader: jelly, vertex: 'propVertex', fragment: 'propFragment', depth: 'nearest', samples }),
    gpu.createPipeline({
      shader: jelly,
      vertex: 'jellyVertex',
      fragment: 'jellyFragment',
      cull: 'back',
      depth: 'nearest',
      samples,
    }),
    gpu.createPipeline({
      shader: wireShader,
      vertex: 'wireVertex',
      fragment: 'wireFragment',
      depth: 'ignore',
      blend: 'over',
      lines: true,
      samples,
    }),
    jelly.sprites &&
      gpu.createPipeline({
        shader: jelly.sprites,
        vertex: 'spriteVertex',
        fragment: 'spriteFragment',
        depth: 'test',
        blend: 'premultiplied',
        samples,
      }),
  ]);
  const target = gpu.createTarget({
    colour: textures.pictureSamples,
    resolve: textures.picture,
    depth: textures.depthSamples,
    clear: [0, 0, 0, 1],
  });
  return (drawList, scene): void => {
    target.begin();
    drawList.drawProps(props);
    drawList.drawPieces(front);
    if (sprites && scene.sprites) drawList.drawSprites(sprites, scene.sprites);
    if (scene.showMesh) drawList.drawPieces(wire);
  };
}
