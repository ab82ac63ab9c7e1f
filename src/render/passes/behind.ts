import floorShader from './floor.wgsl?shader';
import knifeShader from './knife.wgsl?shader';
import type { Pass, PassParts } from './pass.ts';

/** What the front jelly refracts: the floor, the knife, and any other jelly beyond it, cheaply shaded. */
export async function behindPass({ gpu, jelly, textures }: PassParts): Promise<Pass> {
  const [floor, knife, rearJelly] = await Promise.all([
    gpu.createPipeline({ shader: floorShader, vertex: 'coverVertex', fragment: 'floorBehindFragment', depth: 'ignore' }),
    gpu.createPipeline({ shader: knifeShader, vertex: 'knifeVertex', fragment: 'knifeBehindFragment', depth: 'nearest' }),
    gpu.createPipeline({ shader: jelly, vertex: 'jellyVertex', fragment: 'rearFragment', cull: 'back', depth: 'nearest' }),
  ]);
  const target = gpu.createTarget({ colour: textures.behind, depth: textures.depth, clear: [0, 0, 0, 0] });
  return (props): void => {
    target.begin();
    props.fill(floor);
    props.drawKnife(knife);
    if (props.pieceCount > 1) props.drawPieces(rearJelly);
  };
}
