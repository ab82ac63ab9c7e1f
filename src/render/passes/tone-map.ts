import type { Pass, PassParts } from './pass.ts';

export async function toneMapPass({ gpu, jelly, screen }: PassParts): Promise<Pass> {
  const pipeline = await gpu.createPipeline({
    shader: jelly,
    vertex: 'coverVertex',
    fragment: 'toneMapFragment',
    toScreen: true,
  });
  return (drawList): void => {
    screen.begin();
    drawList.fill(pipeline);
  };
}
