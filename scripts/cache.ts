import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'node_modules/.cache/jelly-compiled';

/**
 * Keeps a compiler's result on disk, since the build and each test runner need the same one. `inputs` holds everything
 * that the result depends on, apart from the installed packages.
 */
export async function cached(inputs: readonly string[], compile: () => Promise<string>): Promise<string> {
  const key = createHash('sha256').update(readFileSync('package-lock.json')).update(JSON.stringify(inputs));
  const path = join(FOLDER, key.digest('hex'));
  if (!existsSync(path)) {
    const result = await compile();
    mkdirSync(FOLDER, { recursive: true });
    // Another process may be reading the same path, so the file appears there whole.
    writeFileSync(`${path}.${process.pid}`, result);
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path, 'utf8');
}
