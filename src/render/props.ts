import { finish } from '../math/job.ts';
import { interleave } from '../geometry/interleave.ts';
import { modelNakiri } from '../geometry/nakiri.ts';
import type { Bindings, Draw, Gpu, Mesh, Pipeline } from './gpu/gpu.ts';
import type { StructLayout } from './gpu/shader.ts';
import { PieceModel } from './piece-model.ts';
import type { Scene } from './scene.ts';

/** Everything that a pass can draw, kept in step with the scene. */
export class Props {
  private readonly models: PieceModel[] = [];
  private readonly knife: Mesh;
  private knifeVisible = false;
  private readonly draws = new Map<Pipeline, Draw>();

  constructor(
    private readonly gpu: Gpu,
    private readonly pieceLayout: StructLayout,
    private readonly bindings: Bindings,
  ) {
    const { positions, normals, finishes, triangles } = modelNakiri();
    this.knife = gpu.createMesh(finish(interleave(finishes.length, [positions, normals, finishes])), triangles);
  }

  /** Relies on a toy only ever removing pieces, or adding them at the end. */
  update({ pieces, knife }: Scene): void {
    const { models } = this;
    this.knifeVisible = knife !== null;
    for (let index = models.length - 1; index >= 0; index--) {
      if (!pieces.includes(models[index].piece)) models.splice(index, 1)[0].destroy();
    }
    while (models.length < pieces.length) models.push(new PieceModel(this.gpu, pieces[models.length], this.pieceLayout, this.bindings));
    for (let index = 0; index < models.length; index++) models[index].update();
  }

  get pieceCount(): number {
    return this.models.length;
  }

  drawPieces(pipeline: Pipeline): void {
    for (let index = 0; index < this.models.length; index++) this.models[index].draw(pipeline);
  }

  drawKnife(pipeline: Pipeline): void {
    if (this.knifeVisible) this.draw(pipeline, this.knife);
  }

  /** One triangle over the whole target. */
  fill(pipeline: Pipeline): void {
    this.draw(pipeline);
  }

  destroy(): void {
    for (const resource of [...this.models, this.knife]) resource.destroy();
  }

  private draw(pipeline: Pipeline, mesh?: Mesh): void {
    let draw = this.draws.get(pipeline);
    if (!draw) {
      draw = this.gpu.createDraw(pipeline, this.bindings, mesh);
      this.draws.set(pipeline, draw);
    }
    this.gpu.draw(draw);
  }
}
