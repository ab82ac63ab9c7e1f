import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Alias, Plugin } from 'vite';
import { archiveOf } from '../shaders/archive.ts';
import {
  anatomiesOf,
  type CompiledLibrary,
  compileLibrary,
  hashOf,
  mergeLibraries,
  specimenListOf,
} from '../shaders/library.ts';
import { readSources, readText, shaderFiles, SOURCE_ROOT } from '../shaders/sources.ts';

const ARCHIVE = /^\0?virtual:shaders\/(wgsl|glsl)\/([\w-]+)$/;

/** For a script that holds every toy: one archive is much smaller than three, since the toys share most of their code. */
export const ONE_ARCHIVE: Alias = { find: /^(virtual:shaders\/\w+)\/.*/, replacement: '$1/all' };

/** Each toy's library, until one of its files changes. Several bundles are built in turn from the same shaders. */
const libraries = new Map<string, { readonly version: string; readonly library: Promise<CompiledLibrary> }>();

const filesOf = (toy: string): string[] => [specimenListOf(toy), ...shaderFiles()];

function libraryOf(toy: string): Promise<CompiledLibrary> {
  const version = hashOf(
    filesOf(toy)
      .map((file) => file + readText(file))
      .join(),
  );
  const known = libraries.get(toy);
  if (known?.version === version) return known.library;
  const library = readSources().then((sources) => compileLibrary(sources, toy, anatomiesOf(toy)));
  libraries.set(toy, { version, library });
  return library;
}

const allToys = (): string[] =>
  readdirSync(join(SOURCE_ROOT, 'toys')).filter((name) => existsSync(join(SOURCE_ROOT, specimenListOf(name))));

/** The GLSL is a dynamic import, so that an app's bundler leaves it out of what a WebGPU browser loads. */
const programsModule = (toy: string): string => `
import archive from 'virtual:shaders/wgsl/${toy}';
const loadGlslArchive = async () => (await import('virtual:shaders/glsl/${toy}')).default;
export default { toy: '${toy}', archive, loadGlslArchive };
`;

/** In a toy's folder, `import programs from './specimens.ts?programs'` gives a program for each specimen in that list. */
export function shaders(): Plugin {
  return {
    name: 'shaders',
    enforce: 'pre',
    resolveId: (id: string): string | null => (ARCHIVE.test(id) ? `\0${id.replace('\0', '')}` : null),
    async load(id: string): Promise<string | null> {
      if (id.endsWith('?programs')) return programsModule(basename(dirname(id)));
      const [, language, name] = ARCHIVE.exec(id) ?? [];
      if (!name) return null;
      const toys = name === 'all' ? allToys() : [name];
      for (const file of toys.flatMap(filesOf)) this.addWatchFile(join(SOURCE_ROOT, file));
      const library = mergeLibraries(await Promise.all(toys.map(libraryOf)));
      return `export default '${await archiveOf(library[language as keyof CompiledLibrary])}';`;
    },
  };
}
