import { SAMPLES as samples } from '../textures.ts';
import floorShader from './floor.wgsl?shader';
import type { Pass, PassParts } from './pass.ts';
import wireShader from './wire.wgsl?shader';

/** The multisampled HDR picture. Its alpha is how much of each pixel is bare floor. */
export async function picturePass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const [floor, props, front, wire] = await Promise.all([
    gpu.createPipeline({ shader: floorShader, vertex: 'coverVertex', fragment: 'floorFragment', depth: 'ignore', samples }),
    gpu.createPipeline({ shader: jelly, vertex: 'propVertex', fragment: 'propFragment', depth: 'nearest', samples }),
    gpu.createPipeline({ shader: jelly, vertex: 'jellyVertex', fragment: 'jellyFragment', cull: 'back', depth: 'nearest', samples }),
    gpu.createPipeline({ shader: wireShader, vertex: 'wireVertex', fragment: 'wireFragment', depth: 'ignore', blend: 'over', lines: true, samples }),
  ]);
  const target = gpu.createTarget({ colour: textures.pictureSamples, resolve: textures.picture, depth: textures.depthSamples, clear: [0, 0, 0, 0] });
  return (cast, scene): void => {
    target.begin();
    cast.fill(floor);
    cast.drawProps(props);
    cast.drawPieces(front);
    if (scene.showMesh) cast.drawPieces(wire);
  };
}
