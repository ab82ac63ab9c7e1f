import type { Pass, PassParts } from './pass.ts';

export async function toneMapPass({ gpu, program, screen }: PassParts): Promise<Pass> {
  const pipeline = await gpu.createPipeline({
    program,
    vertex: 'cover.vert',
    fragment: 'tone-map.frag',
    toScreen: true,
  });
  return (drawList): void => {
    screen.begin();
    drawList.fill(pipeline);
  };
}
