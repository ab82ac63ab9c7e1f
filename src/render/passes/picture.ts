import { SAMPLES as samples } from '../textures.ts';
import floorShader from './floor.wgsl?shader';
import knifeShader from './knife.wgsl?shader';
import type { Pass, PassParts } from './pass.ts';
import wireShader from './wire.wgsl?shader';

/** The multisampled HDR picture. Its alpha is how much of each pixel is bare floor. */
export async function picturePass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const [floor, knife, front, wire] = await Promise.all([
    gpu.createPipeline({ shader: floorShader, vertex: 'coverVertex', fragment: 'floorFragment', depth: 'ignore', samples }),
    gpu.createPipeline({ shader: knifeShader, vertex: 'knifeVertex', fragment: 'knifeFragment', depth: 'nearest', samples }),
    gpu.createPipeline({ shader: jelly, vertex: 'jellyVertex', fragment: 'jellyFragment', cull: 'back', depth: 'nearest', samples }),
    gpu.createPipeline({ shader: wireShader, vertex: 'wireVertex', fragment: 'wireFragment', depth: 'ignore', blend: 'over', lines: true, samples }),
  ]);
  const target = gpu.createTarget({ colour: textures.pictureSamples, resolve: textures.picture, depth: textures.depthSamples, clear: [0, 0, 0, 0] });
  return (props, scene): void => {
    target.begin();
    props.fill(floor);
    props.drawKnife(knife);
    props.drawPieces(front);
    if (scene.showMesh) props.drawPieces(wire);
  };
}
