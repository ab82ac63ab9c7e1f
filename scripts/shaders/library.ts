import { createHash } from 'node:crypto';
import type { Shader, ShaderLibrary } from '../../src/render/gpu/shader.ts';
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

/** Builds a toy's program for each anatomy. A shader that comes out alike in several programs is kept once. */
export async function compileLibrary(sources: Sources, toy: string, anatomies: string[]): Promise<CompiledLibrary> {
  const programs: Record<string, Record<string, string>> = {};
  const shaders: Record<string, Shader> = {};
  const glsl: Record<string, string> = {};
  for (const anatomy of anatomies) {
    const ids: Record<string, string> = (programs[`${toy}/${anatomy}`] = {});
    for (const [stage, wgsl] of await linkProgram(sources, toy, anatomy)) {
      const id = (ids[stage] = `${stage}-${hashOf(wgsl)}`);
      glsl[id] ??= glslOf(wgsl, stage.endsWith('.vert') ? 'vertex' : 'fragment');
      shaders[id] ??= { id, wgsl, ...reflect(wgsl) };
    }
  }
  return { wgsl: { programs, shaders }, glsl };
}

export function mergeLibraries(libraries: readonly CompiledLibrary[]): CompiledLibrary {
  const merged = <Value>(part: (library: CompiledLibrary) => Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(libraries.flatMap((library) => Object.entries(part(library))));
  return {
    wgsl: { programs: merged(({ wgsl }) => wgsl.programs), shaders: merged(({ wgsl }) => wgsl.shaders) },
    glsl: merged(({ glsl }) => glsl),
  };
}
