// A hook is a function, constant or struct that src/render/hooks/ declares, and that a specimen or a toy may replace by
// declaring its own of the same name. Shaders import hooks from `hooks`, which is the one import that names no file.
import { findAllRootDecls, parseSrcModule } from 'wesl/core';
import { modulePathOf, type Sources } from './sources.ts';

const DEFAULTS = 'render/hooks';

/** The file that gives each hook to one program, by the hook's name. */
export type Hooks = ReadonlyMap<string, string>;

function declarationsIn(sources: Sources, folder: string): [name: string, file: string][] {
  return [...sources]
    .filter(([file]) => file.startsWith(`${folder}/`))
    .flatMap(([file, src]) => {
      const { rootScope } = parseSrcModule({ modulePath: modulePathOf(file), debugFilePath: `src/${file}`, src });
      return findAllRootDecls(rootScope).map(({ originalName }): [string, string] => [originalName, file]);
    });
}

/** Looks for each hook in the files of these folders, the first folder first, and lastly among the defaults. */
export function findHooks(sources: Sources, folders: readonly string[]): Hooks {
  const hooks = new Map(declarationsIn(sources, DEFAULTS));
  for (const folder of folders.toReversed()) {
    for (const [name, file] of declarationsIn(sources, folder)) {
      const earlier = hooks.get(name);
      if (earlier?.startsWith(`${folder}/`)) throw new Error(`Both src/${earlier} and src/${file} declare ${name}.`);
      if (earlier) hooks.set(name, file);
    }
  }
  return hooks;
}

/** Points a file's imports from `hooks` at the files that give them. */
export function bindHooks(text: string, hooks: Hooks): string {
  const pathOf = (name: string): string => {
    const file = hooks.get(name);
    if (!file) throw new Error(`There is no hook called "${name}" in src/${DEFAULTS}/.`);
    return `${modulePathOf(file).replace('package::', '')}::${name}`;
  };
  // `hooks::{a, b}` becomes `package::{file::a, other::b}`.
  return text.replaceAll(
    /(?<![\w:])hooks::(\w+|\{[^}]*\})/g,
    (_, names: string) => `package::${names.replaceAll(/(?<!\bas )\b(?!as\b)\w+/g, pathOf)}`,
  );
}
