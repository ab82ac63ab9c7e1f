import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { withInlineNumbers } from '../shaders/constants.ts';
import { declarationsOf } from '../shaders/declarations.ts';
import { linkProgram, readSources } from '../shaders/link.ts';
import { type Layout, reflect } from '../shaders/reflect.ts';
import { withShortNames } from '../shaders/short-names.ts';
import { withTypes } from '../shaders/types.ts';
import { weave } from '../shaders/weave.ts';

interface Library {
  readonly layouts: ReadonlyMap<string, Layout>;
  /**
   * The lines that the same programs use, and those programs' files. A script with several programs holds each line
   * once.
   */
  readonly parts: readonly { readonly users: readonly string[]; readonly text: string }[];
}

const PARTS = 'virtual:shader-parts';
const QUERY = /\?shader\b.*/;

async function compile(sources: ReadonlyMap<string, string>): Promise<Library> {
  const programs = new Map<string, string>();
  for (const file of sources.keys()) {
    const code = await linkProgram(file, sources);
    if (code) programs.set(file, code);
  }
  const woven = withShortNames(withInlineNumbers([...programs.values()].map(declarationsOf)).map(withTypes)).map(weave);
  const parts = new Map<string, { users: string[]; text: string }>();
  for (const line of new Set(woven.flat())) {
    const users = [...programs.keys()].filter((_, index) => woven[index].includes(line));
    parts.set(users.join(), { users, text: `${parts.get(users.join())?.text ?? ''}${line}\n` });
  }
  return { layouts: new Map([...programs].map(([file, code]) => [file, reflect(code)])), parts: [...parts.values()] };
}

let latest: { readonly text: string; readonly library: Promise<Library> } | undefined;

function libraryOf(sources: ReadonlyMap<string, string>): Promise<Library> {
  const text = [...sources].join();
  if (latest?.text !== text) latest = { text, library: compile(sources) };
  return latest.library;
}

/**
 * `import shader from './pass.wgsl?shader'` gives a `Shader`: the file's program, or for a toy's look.wgsl its jelly
 * program.
 */
export function shaders(): Plugin {
  return {
    name: 'shaders',
    enforce: 'pre',
    resolveId: (id: string): string | null => (id === PARTS ? `\0${PARTS}` : null),
    async load(id: string): Promise<string | null> {
      if (id !== `\0${PARTS}` && !QUERY.test(id)) return null;
      const sources = readSources();
      for (const file of sources.keys()) this.addWatchFile(file);
      const { layouts, parts } = await libraryOf(sources);
      if (!QUERY.test(id))
        return parts.map(({ text }, index) => `export const part${index} = ${JSON.stringify(text)};`).join('\n');
      const file = resolve(id.replace(QUERY, '')),
        layout = layouts.get(file);
      if (!layout) throw new Error(`${file} has no entry points, and is no toy's look.`);
      const names = parts.flatMap(({ users }, index) => (users.includes(file) ? [`part${index}`] : []));
      // The renderer takes every struct's layout from the jelly program.
      const uniforms = file.endsWith('look.wgsl') ? layout.uniforms : {};
      return `import { ${names.join()} } from '${PARTS}';\nexport default { source: ${names.join(' + ')}, entries: ${JSON.stringify(layout.entries)}, uniforms: ${JSON.stringify(uniforms)} };`;
    },
  };
}
