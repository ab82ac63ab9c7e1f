import { finish } from '../math/job.ts';
import { interleave } from '../geometry/surfaces/interleave.ts';
import type { Bindings, Draw, Gpu, Mesh, Pipeline } from './gpu/gpu.ts';
import type { StructLayout } from './gpu/shader.ts';
import { Uniforms } from './gpu/uniforms.ts';
import type { Prop } from './scene.ts';

/** One prop on the GPU. */
export class PropModel {
  private readonly uniforms: Uniforms<'matrix'>;
  private readonly mesh: Mesh;
  private readonly bindings: Bindings;
  private readonly draws = new Map<Pipeline, Draw>();

  constructor(
    private readonly gpu: Gpu,
    readonly prop: Prop,
    layout: StructLayout,
    shared: Bindings,
  ) {
    const { positions, normals, finishes, triangles } = prop.model;
    this.mesh = gpu.createMesh(finish(interleave(finishes.length, [positions, normals, finishes])), [triangles]);
    this.uniforms = new Uniforms(gpu, layout);
    this.bindings = { ...shared, prop: this.uniforms.buffer };
  }

  update(): void {
    if (!this.prop.visible) return;
    this.uniforms.fields.matrix.set(this.prop.matrix);
    this.uniforms.upload();
  }

  draw(pipeline: Pipeline): void {
    if (!this.prop.visible) return;
    let draw = this.draws.get(pipeline);
    if (!draw) this.draws.set(pipeline, (draw = this.gpu.createDraw(pipeline, this.bindings, this.mesh)));
    this.gpu.draw(draw);
  }

  destroy(): void {
    this.mesh.destroy();
    this.uniforms.buffer.destroy();
  }
}
