import type { PipelineSpec } from './gpu.ts';

/** Links each pipeline once, however many elements ask, and however many programs have the same two shaders. */
export function oncePerSpec<Linked>(link: (spec: PipelineSpec) => Linked): (spec: PipelineSpec) => Linked {
  const known: Record<string, Linked> = {};
  return (spec): Linked => {
    const { program, vertex, fragment, ...state } = spec;
    const key = JSON.stringify([program.shaders[vertex].id, program.shaders[fragment].id, state]);
    return (known[key] ??= link(spec));
  };
}
