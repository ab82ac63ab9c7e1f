import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { link } from 'wesl/core';

const SOURCE_ROOT = resolve('src');
const JELLY_PROGRAM = 'render/passes/jelly.wgsl';
/** The module that the jelly program imports a toy's look from. Each toy fills it with its own file. */
const LOOK_SLOT = 'look.wgsl';
const SHARED = 'render/shaders/';

const moduleName = (file: string): string => relative(SOURCE_ROOT, file).replaceAll(sep, '/').replaceAll('-', '_');

/** Every WGSL file's text, by its path. */
export function readSources(): Map<string, string> {
  const files = readdirSync(SOURCE_ROOT, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.wgsl'))
    .toSorted();
  return new Map(files.map((name) => [join(SOURCE_ROOT, name), readFileSync(join(SOURCE_ROOT, name), 'utf8')]));
}

/**
 * Links a file that has entry points, or the shared jelly program round a toy's look.wgsl. Null for any other file.
 * A file in a `shaders` folder beside it replaces the shared one of the same name.
 */
export async function linkProgram(file: string, sources: ReadonlyMap<string, string>): Promise<string | null> {
  const weslSrc = Object.fromEntries([...sources].map(([path, text]) => [moduleName(path), text]));
  const name = moduleName(file);
  const isLook = name.endsWith(`/${LOOK_SLOT}`);
  if (!isLook && (name === JELLY_PROGRAM || !weslSrc[name].includes('@vertex'))) return null;
  if (isLook) weslSrc[LOOK_SLOT] = weslSrc[name];
  const own = `${moduleName(dirname(file))}/shaders/`;
  for (const each of Object.keys(weslSrc)) if (each.startsWith(own)) weslSrc[each.replace(own, SHARED)] = weslSrc[each];
  return (await link({ weslSrc, rootModuleName: isLook ? JELLY_PROGRAM : name })).dest;
}
