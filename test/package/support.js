import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** A folder outside the checkout, so that nothing in it finds the checkout's own dependencies. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'jelly-elements-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives what the command printed. The compilers report on stdout, so a failure quotes that too. */
export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}${error.stdout ?? ''}`, { cause: error });
  }
}

export const node = (cwd, ...args) => run(cwd, process.execPath, ...args);

export const npm = (cwd, ...args) =>
  process.env.npm_execpath ? node(cwd, process.env.npm_execpath, ...args) : run(cwd, 'npm', ...args);

/** The value of an expression, in a fresh Node process. */
export const evaluate = async (cwd, expression) =>
  JSON.parse(await node(cwd, '--input-type=module', '--eval', `console.log(JSON.stringify(${expression}))`));

/** Runs `npm pack` and gives the tarball's path. Its name is the last line, after whatever the build printed. */
export async function pack(folder) {
  const destination = scratchFolder();
  return join(destination, (await npm(folder, 'pack', '--pack-destination', destination)).split('\n').at(-1));
}
