import type { PipelineSpec } from './gpu.ts';
import type { Shader } from './shader.ts';

/** Links each pipeline once, however many elements ask. */
export function oncePerSpec<Linked>(link: (spec: PipelineSpec) => Linked): (spec: PipelineSpec) => Linked {
  const known = new Map<Shader, Record<string, Linked>>();
  return (spec): Linked => {
    const { shader, ...state } = spec;
    const ofShader = known.get(shader) ?? {};
    known.set(shader, ofShader);
    return (ofShader[JSON.stringify(state)] ??= link(spec));
  };
}
