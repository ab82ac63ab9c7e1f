import { basename, dirname } from 'node:path';
import { link, RecordResolver } from 'wesl/core';
import { bindHooks, findHooks } from './hooks.ts';
import { modulePathOf, type Sources } from './sources.ts';

/**
 * Links every stage that draws one specimen in one toy: the renderer's stages and the toy's own, with the hooks of the
 * specimen and the toy. Gives plain WGSL by the stage's name, such as `jelly.frag`.
 */
export async function linkProgram(sources: Sources, toy: string, anatomy: string): Promise<Map<string, string>> {
  const hooks = findHooks(sources, [`specimens/${anatomy}`, `toys/${toy}`]);
  const modules = [...sources].map(([file, text]) => [modulePathOf(file), bindHooks(text, hooks)]);
  const resolver = new RecordResolver(Object.fromEntries(modules), { debugWeslRoot: 'src', keepComments: false });
  const stages = new Map<string, string>();
  for (const file of sources.keys()) {
    if (dirname(file) !== 'render/stages' && dirname(file) !== `toys/${toy}/stages`) continue;
    const { dest } = await link({ resolver, rootModuleName: modulePathOf(file), sourceMap: false });
    stages.set(basename(file, '.wgsl'), dest);
  }
  return stages;
}
