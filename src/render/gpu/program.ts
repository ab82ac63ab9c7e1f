import { decompress } from 'fzstd';
import { bytesOf } from '../../math/base64.ts';
import type { Shader, ShaderLibrary, StructLayout } from './shader.ts';

/** A toy's programs, as scripts/plugins/shaders.ts gives them. An archive is JSON, in Zstandard, in base64. */
export interface Programs {
  readonly toy: string;
  /** Holds a `ShaderLibrary`. */
  readonly archive: string;
  /** Gives an archive of each shader's GLSL, by its id. */
  loadGlslArchive(): Promise<string>;
}

const unpacked = new Map<string, unknown>();

function unpack(archive: string): unknown {
  if (!unpacked.has(archive)) unpacked.set(archive, JSON.parse(new TextDecoder().decode(decompress(bytesOf(archive)))));
  return unpacked.get(archive);
}

/** The layout of `struct Frame`, which is the same in every program. */
export function frameLayoutOf(programs: Programs): StructLayout {
  const { shaders } = unpack(programs.archive) as ShaderLibrary;
  return Object.values(shaders).flatMap(({ uniforms }) => uniforms.frame ?? [])[0];
}

/** All the shaders that draw one specimen in one toy. */
export class Program {
  /** The shaders, by the names of their stages. */
  readonly shaders: Readonly<Record<string, Shader>>;
  /** The layout of every uniform struct that any stage uses. */
  readonly uniforms: Shader['uniforms'];

  constructor(
    private readonly programs: Programs,
    anatomy: string,
  ) {
    const library = unpack(programs.archive) as ShaderLibrary;
    const ids = library.programs[`${programs.toy}/${anatomy}`];
    if (!ids) throw new Error(`The ${programs.toy} has no specimen in a folder called "${anatomy}".`);
    this.shaders = Object.fromEntries(Object.entries(ids).map(([stage, id]) => [stage, library.shaders[id]]));
    this.uniforms = Object.fromEntries(Object.values(this.shaders).flatMap(({ uniforms }) => Object.entries(uniforms)));
  }

  async glslOf(stage: string): Promise<string> {
    return (unpack(await this.programs.loadGlslArchive()) as Record<string, string>)[this.shaders[stage].id];
  }
}
