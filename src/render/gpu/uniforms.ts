import type { Gpu, UniformBuffer } from './gpu.ts';
import type { StructLayout } from './shader.ts';

/** A uniform struct of floats, written through one view per field, so that no offset is numbered by hand. */
export class Uniforms<Field extends string> {
  readonly fields: Readonly<Record<Field, Float32Array>>;
  readonly buffer: UniformBuffer;
  private readonly floats: Float32Array;
  private readonly names: readonly Field[];

  constructor(gpu: Gpu, layout: StructLayout) {
    // GLSL pads a struct to whole vec4s, and WebGL skips any draw whose buffer is smaller than that.
    this.floats = new Float32Array(Math.ceil(layout.size / 16) * 4);
    this.buffer = gpu.createUniformBuffer(this.floats.byteLength);
    const views = Object.entries(layout.fields).map(([name, [offset, size]]) => [
      name,
      this.floats.subarray(offset / 4, (offset + size) / 4),
    ]);
    this.fields = Object.fromEntries(views) as Record<Field, Float32Array>;
    this.names = Object.keys(layout.fields) as Field[];
  }

  /** Fills every field from the value of the same name. */
  fill(values: Readonly<Partial<Record<Field, ArrayLike<number>>>>): void {
    for (let index = 0; index < this.names.length; index++) {
      const name = this.names[index];
      const value = values[name];
      if (!value) throw new Error(`The shaders need a value for "${name}".`);
      this.fields[name].set(value);
    }
  }

  upload(): void {
    this.buffer.write(this.floats);
  }
}
