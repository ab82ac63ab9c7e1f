import { SAMPLES as samples } from '../textures.ts';
import type { Pass, PassParts } from './pass.ts';

/** The multisampled HDR picture. Its alpha is how much of the floor shows through, which the tone map adds. */
export function picturePass({ gpu, pipelines, textures }: PassParts): Pass {
  const [target, earlierTarget] = [textures.picture, textures.earlier].map((resolve) =>
    gpu.createTarget({ colour: textures.pictureSamples, resolve, depth: textures.depthSamples, clear: [0, 0, 0, 1] }),
  );
  const props = pipelines.add({ vertex: 'prop.vert', fragment: 'prop.frag', depth: 'nearest', samples }, 'props');
  const front = pipelines.add(
    { vertex: 'skin.vert', fragment: 'jelly.frag', cull: 'back', depth: 'nearest', samples },
    'jelly',
  );
  const preview = pipelines.add(
    { vertex: 'skin.vert', fragment: 'preview.frag', cull: 'back', depth: 'overlay', blend: 'over', samples },
    'preview',
  );
  const wire = pipelines.add(
    { vertex: 'wire.vert', fragment: 'wire.frag', depth: 'ignore', blend: 'over', lines: true, samples },
    'wire',
  );
  const sprites =
    'sprite.frag' in pipelines.program.shaders &&
    pipelines.add(
      { vertex: 'sprite.vert', fragment: 'sprite.frag', depth: 'test', blend: 'premultiplied', samples },
      'sprites',
    );
  return (drawList, scene, { showsPreview, isEarlier }): void => {
    (isEarlier ? earlierTarget : target).begin();
    drawList.drawProps(props);
    drawList.drawPieces(front);
    if (showsPreview) drawList.drawPieces(preview);
    if (sprites && scene.sprites) drawList.drawSprites(sprites, scene.sprites);
    if (scene.showMesh) drawList.drawPieces(wire);
  };
}
