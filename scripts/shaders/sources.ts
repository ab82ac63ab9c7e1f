import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { constantsAsWgsl } from './constants.ts';

export const SOURCE_ROOT = resolve('src');

/** WGSL text, by the path of its file within src/. */
export type Sources = ReadonlyMap<string, string>;

/** Every file in src/ that a shader can import: the WGSL files, and each constants.ts. */
export function shaderFiles(): string[] {
  return readdirSync(SOURCE_ROOT, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.wgsl') || basename(file) === 'constants.ts')
    .map((file) => file.replaceAll(sep, '/'))
    .toSorted();
}

export const readText = (file: string): string => readFileSync(join(SOURCE_ROOT, file), 'utf8');

export async function readSources(): Promise<Sources> {
  const files = shaderFiles();
  const texts = await Promise.all(
    files.map(async (file) => (file.endsWith('.ts') ? constantsAsWgsl(join(SOURCE_ROOT, file)) : readText(file))),
  );
  return new Map(files.map((file, index) => [file, texts[index]]));
}

/** The name that a shader imports a file by. WGSL's names cannot hold a hyphen or a dot. */
export const modulePathOf = (file: string): string =>
  `package::${file
    .replace(/\.\w+$/, '')
    .replaceAll(/[-.]/g, '_')
    .replaceAll('/', '::')}`;
