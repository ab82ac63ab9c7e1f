/** One linked vertex or fragment stage, with the layout that the build read from it. Its entry point is `main`. */
export interface Shader {
  /** Two shaders with one id are alike, whichever programs they are in. */
  readonly id: string;
  readonly wgsl: string;
  /** The binding number of each resource that it uses, by name. All are in group 0. */
  readonly bindings: Readonly<Record<string, number>>;
  /** The number of floats in each vertex attribute, in order of location. */
  readonly attributes: readonly number[];
  /** The layout of each uniform struct that it uses, by the variable's name. */
  readonly uniforms: Readonly<Record<string, StructLayout>>;
}

export interface StructLayout {
  readonly size: number;
  /** Each field's offset and size, in bytes. */
  readonly fields: Readonly<Record<string, readonly [number, number]>>;
}

export interface ShaderLibrary {
  /** By `toy/anatomy`: the id of the shader for each stage. A stage is named after its file, such as `jelly.frag`. */
  readonly programs: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly shaders: Readonly<Record<string, Shader>>;
}
