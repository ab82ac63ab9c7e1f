import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shader, ShaderLibrary } from '../../src/render/gpu/shader.ts';
import { cached } from '../cache.ts';
import { linkProgram } from './link.ts';
import { glslOf } from './naga.ts';
import { reflect } from './reflect.ts';
import { readText, type Sources } from './sources.ts';

export interface CompiledLibrary {
  readonly wgsl: ShaderLibrary;
  /** The GLSL of each shader, by its id. */
  readonly glsl: Readonly<Record<string, string>>;
}

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** The file that lists a toy's specimens, within src/. */
export const specimenListOf = (toy: string): string => `toys/${toy}/specimens.ts`;

/** The specimen folders that a toy's list names. */
export const anatomiesOf = (toy: string): string[] =>
  readText(specimenListOf(toy)).match(/(?<=\/specimens\/)[\w-]+(?=\/)/g) ?? [];

const TOOLS = 'scripts/shaders';

/** The GLSL and the layout of each shader that has been translated, by its id. Programs share most of their shaders. */
const translated = new Map<string, { readonly shader: Shader; readonly glsl: string }>();

async function compileProgram(sources: Sources, toy: string, anatomy: string): Promise<CompiledLibrary> {
  const ids: Record<string, string> = {};
  const shaders: Record<string, Shader> = {};
  const glsl: Record<string, string> = {};
  for (const [stage, wgsl] of await linkProgram(sources, toy, anatomy)) {
    const id = (ids[stage] = `${stage}-${hashOf(wgsl)}`);
    const result = translated.get(id) ?? {
      glsl: glslOf(wgsl, stage.endsWith('.vert') ? 'vertex' : 'fragment'),
      shader: { id, wgsl, ...reflect(wgsl) },
    };
    translated.set(id, result);
    shaders[id] = result.shader;
    glsl[id] = result.glsl;
  }
  return { wgsl: { programs: { [`${toy}/${anatomy}`]: ids }, shaders }, glsl };
}

/** Builds a toy's program for each anatomy. A shader that comes out alike in several programs is kept once. */
export async function compileLibrary(sources: Sources, toy: string, anatomies: string[]): Promise<CompiledLibrary> {
  const inputs = [...readdirSync(TOOLS).map((file) => readFileSync(join(TOOLS, file), 'utf8')), ...[...sources].flat()];
  const programs: CompiledLibrary[] = [];
  for (const anatomy of anatomies) {
    const compile = async (): Promise<string> => JSON.stringify(await compileProgram(sources, toy, anatomy));
    programs.push(JSON.parse(await cached([...inputs, toy, anatomy], compile)) as CompiledLibrary);
  }
  return mergeLibraries(programs);
}

export function mergeLibraries(libraries: readonly CompiledLibrary[]): CompiledLibrary {
  const merged = <Value>(part: (library: CompiledLibrary) => Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(libraries.flatMap((library) => Object.entries(part(library))));
  return {
    wgsl: { programs: merged(({ wgsl }) => wgsl.programs), shaders: merged(({ wgsl }) => wgsl.shaders) },
    glsl: merged(({ glsl }) => glsl),
  };
}
