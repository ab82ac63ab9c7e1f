import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { deflateSync } from 'node:zlib';
import type { Plugin } from 'vite';

const QUERY = '?assemblyscript';
const CACHE = 'node_modules/.cache/jelly-solver';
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

/** Compiling takes many seconds, and every build and test run needs the result. */
async function compileOnce(file: string, sources: readonly string[]): Promise<Uint8Array> {
  const hash = createHash('sha256').update(FLAGS.join());
  for (const input of ['node_modules/assemblyscript/package.json', ...sources]) hash.update(readFileSync(input));
  const path = join(CACHE, `${hash.digest('hex')}.wasm`);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    // Another process may be reading the same path, so the file appears there whole.
    writeFileSync(`${path}.${process.pid}`, await compile(file));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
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
      const sources = readdirSync(dirname(file)).map((sibling) => join(dirname(file), sibling));
      for (const source of sources) this.addWatchFile(source);
      return `export default '${deflateSync(await compileOnce(file, sources), { level: 9 }).toString('base64')}';`;
    },
  };
}
