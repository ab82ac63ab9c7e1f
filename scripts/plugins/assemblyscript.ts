import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { cached } from '../cache.ts';

const QUERY = '?assemblyscript';
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--importMemory', '--noExportMemory'];

async function compile(file: string): Promise<Uint8Array> {
  const { default: asc } = await import('assemblyscript/asc');
  let binary = new Uint8Array();
  const { error } = await asc.main([relative('.', file), '--outFile', 'out.wasm', ...FLAGS], {
    stderr: process.stderr,
    writeFile(_name: string, contents: Uint8Array | string): void {
      if (typeof contents !== 'string') binary = new Uint8Array(contents);
    },
  });
  if (error) throw error;
  return binary;
}

/** A file, and all that it imports, directly or not. */
function sourcesOf(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/from '(\..*)'/g))
    sourcesOf(join(dirname(file), `${path}.ts`), found);
  return found;
}

/**
 * `import base64 from './entry.ts?assemblyscript'` gives the compiled WebAssembly module, deflated: gzip does badly on
 * plain base64.
 */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id: string): Promise<string | null> {
      if (!id.endsWith(QUERY)) return null;
      const file = id.slice(0, -QUERY.length);
      const sources = [...sourcesOf(file)];
      for (const source of sources) this.addWatchFile(source);
      const inputs = [...FLAGS, ...sources.map((source) => readFileSync(source, 'utf8'))];
      const base64 = await cached(inputs, async () =>
        deflateSync(await compile(file), { level: 9 }).toString('base64'),
      );
      return `export default '${base64}';`;
    },
  };
}
