import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { deflateSync } from 'node:zlib';
import asc from 'assemblyscript/asc';
import type { Plugin } from 'vite';

const QUERY = '?assemblyscript';
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--importMemory', '--noExportMemory'];

async function compile(file: string): Promise<Uint8Array> {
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

const moduleOf = (bytes: Uint8Array): string =>
  `export default '${deflateSync(bytes, { level: 9 }).toString('base64')}';`;

/**
 * `import base64 from './entry.ts?assemblyscript'` gives the compiled WebAssembly module, deflated: gzip does badly on
 * plain base64.
 */
export function assemblyScript(): Plugin {
  let latest: { readonly text: string; readonly code: Promise<string> } | undefined;
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id: string): Promise<string | null> {
      if (!id.endsWith(QUERY)) return null;
      const file = id.slice(0, -QUERY.length);
      const sources = readdirSync(dirname(file)).map((sibling) => join(dirname(file), sibling));
      for (const source of sources) this.addWatchFile(source);
      const text = file + sources.map((source) => readFileSync(source, 'utf8')).join();
      if (latest?.text !== text) latest = { text, code: compile(file).then(moduleOf) };
      return latest.code;
    },
  };
}
