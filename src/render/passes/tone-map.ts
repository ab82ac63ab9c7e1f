import type { Pass, PassParts } from './pass.ts';
import shader from './tone-map.wgsl?shader';

export async function toneMapPass({ gpu, screen }: PassParts): Promise<Pass> {
  const pipeline = await gpu.createPipeline({ shader, vertex: 'coverVertex', fragment: 'toneMapFragment', toScreen: true });
  return (cast): void => {
    screen.begin();
    cast.fill(pipeline);
  };
}
