import type { Pass, PassParts } from './pass.ts';

export function toneMapPass({ pipelines, screen }: PassParts): Pass {
  const pipeline = pipelines.add({ vertex: 'screen.vert', fragment: 'tone-map.frag', toScreen: true });
  return (drawList, _scene, { isEarlier }): void => {
    if (isEarlier) return;
    screen.begin();
    drawList.fill(pipeline);
  };
}
