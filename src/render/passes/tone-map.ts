import type { Pass, PassParts } from './pass.ts';

export function toneMapPass({ pipelines, screen }: PassParts): Pass {
  const pipeline = pipelines.add({ vertex: 'screen.vert', fragment: 'tone-map.frag', toScreen: true });
  return (drawList): void => {
    screen.begin();
    drawList.fill(pipeline);
  };
}
