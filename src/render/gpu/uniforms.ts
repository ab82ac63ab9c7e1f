import type { Gpu, UniformBuffer } from './gpu.ts';
import type { StructLayout } from './shader.ts';

/** A uniform struct of floats, written through one view per field, so that no offset is numbered by hand. */
export class Uniforms<Field extends string> {
  readonly fields: Readonly<Record<Field, Float32Array>>;
  readonly buffer: UniformBuffer;
  private readonly floats: Float32Array;

  constructor(gpu: Gpu, layout: StructLayout) {
    this.floats = new Float32Array(layout.size / 4);
    this.buffer = gpu.createUniformBuffer(layout.size);
    const views = Object.entries(layout.fields).map(([name, [offset, size]]) => [
      name,
      this.floats.subarray(offset / 4, (offset + size) / 4),
    ]);
    this.fields = Object.fromEntries(views) as Record<Field, Float32Array>;
  }

  upload(): void {
    this.buffer.write(this.floats);
  }
}
