/** A linked program, with the layout that the build read from it. */
export interface Shader {
  /** In both languages: see shader-source.ts. */
  readonly source: string;
  readonly entries: Readonly<Record<string, EntryPoint>>;
  /** By the uniform variable's name. Only a jelly program has them. */
  readonly uniforms: Readonly<Record<string, StructLayout>>;
  /** Beside a jelly program: the shader that draws the toy's sprites, if it has any. */
  readonly sprites?: Shader;
}

export interface EntryPoint {
  /** The binding number of each resource that it uses, by name. All are in group 0. */
  readonly bindings: Readonly<Record<string, number>>;
  /** The number of floats in each vertex attribute, in order of location. */
  readonly attributes: readonly number[];
}

export interface StructLayout {
  readonly size: number;
  /** Each field's offset and size, in bytes. */
  readonly fields: Readonly<Record<string, readonly [number, number]>>;
}
