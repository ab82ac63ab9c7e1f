import type { Bindings, Draw, Gpu, Pipeline } from './gpu/gpu.ts';
import type { Shader } from './gpu/shader.ts';
import { PieceModel } from './piece-model.ts';
import { PropModel } from './prop-model.ts';
import type { Scene } from './scene.ts';

/** Everything that a pass can draw, kept in step with the scene. */
export class Cast {
  private readonly pieces: PieceModel[] = [];
  private readonly props: PropModel[] = [];
  private readonly fills = new Map<Pipeline, Draw>();

  constructor(
    private readonly gpu: Gpu,
    private readonly layouts: Shader['uniforms'],
    private readonly bindings: Bindings,
  ) {}

  /** Relies on a toy only ever removing pieces and props, or adding them at the end. */
  update(scene: Scene): void {
    const { gpu, pieces, props, layouts, bindings } = this;
    for (let index = pieces.length - 1; index >= 0; index--) if (!scene.pieces.includes(pieces[index].piece)) pieces.splice(index, 1)[0].destroy();
    for (let index = props.length - 1; index >= 0; index--) if (!scene.props.includes(props[index].prop)) props.splice(index, 1)[0].destroy();
    while (pieces.length < scene.pieces.length) pieces.push(new PieceModel(gpu, scene.pieces[pieces.length], layouts.piece, bindings));
    while (props.length < scene.props.length) props.push(new PropModel(gpu, scene.props[props.length], layouts.prop, bindings));
    for (let index = 0; index < pieces.length; index++) pieces[index].update();
    for (let index = 0; index < props.length; index++) props[index].update();
  }

  drawPieces(pipeline: Pipeline): void {
    for (let index = 0; index < this.pieces.length; index++) this.pieces[index].draw(pipeline);
  }

  drawProps(pipeline: Pipeline): void {
    for (let index = 0; index < this.props.length; index++) this.props[index].draw(pipeline);
  }

  /** One triangle over the whole target. */
  fill(pipeline: Pipeline): void {
    let draw = this.fills.get(pipeline);
    if (!draw) this.fills.set(pipeline, (draw = this.gpu.createDraw(pipeline, this.bindings)));
    this.gpu.draw(draw);
  }

  destroy(): void {
    for (const model of [...this.pieces, ...this.props]) model.destroy();
  }
}
