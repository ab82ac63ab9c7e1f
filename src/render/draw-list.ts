import type { PieceGeometry } from '../cutting/piece-geometry.ts';
import type { Bindings, Draw, Gpu, Pipeline } from './gpu/gpu.ts';
import type { Shader } from './gpu/shader.ts';
import { PieceModel } from './piece-model.ts';
import type { LazyPipeline } from './pipeline-set.ts';
import { PropModel } from './prop-model.ts';
import { type Scene, UNTRANSFORMED } from './scene.ts';
import { SpriteModel } from './sprite-model.ts';
import type { Sprites } from './sprites.ts';

/** Everything that a pass can draw, kept in step with the scene. */
export class DrawList {
  /** The scene's pieces in their order, then those that are about to appear. */
  private readonly pieces: PieceModel[] = [];
  /** The scene's pieces from front to back, so that hidden jelly is not shaded. */
  private readonly nearestFirst: PieceModel[] = [];
  /** The level of detail for the picture, and for what is blurred. */
  private sharpDetail = 0;
  private blurredDetail = 0;
  private readonly piecePipelines: Pipeline[] = [];
  private readonly props: PropModel[] = [];
  private sprites: SpriteModel | null = null;
  private readonly fills = new Map<Pipeline, Draw>();

  constructor(
    private readonly gpu: Gpu,
    private readonly layouts: Shader['uniforms'],
    private readonly bindings: Bindings,
  ) {}

  /** `tolerance` is the frame's `skinTolerance`. */
  update(scene: Scene, tolerance: Float32Array): void {
    this.updatePieces(scene);
    this.chooseDetail(tolerance);
    this.updateProps(scene);
  }

  drawPieces({ ready: pipeline }: LazyPipeline, isBlurred: boolean = false): void {
    if (!pipeline) return;
    if (!pipeline.spec.lines && !this.piecePipelines.includes(pipeline)) this.piecePipelines.push(pipeline);
    const detail = pipeline.spec.lines ? 0 : isBlurred ? this.blurredDetail : this.sharpDetail;
    for (let index = 0; index < this.nearestFirst.length; index++)
      this.gpu.draw(this.nearestFirst[index].drawFor(pipeline), detail);
  }

  drawProps({ ready: pipeline }: LazyPipeline, onlyCasters: boolean = false): void {
    if (!pipeline) return;
    for (let index = 0; index < this.props.length; index++)
      if (!onlyCasters || this.props[index].prop.reach > 0) this.props[index].draw(pipeline);
  }

  drawSprites({ ready: pipeline }: LazyPipeline, sprites: Sprites): void {
    if (!pipeline) return;
    this.sprites ??= new SpriteModel(this.gpu, sprites, pipeline, this.bindings);
    if (sprites.count > 0) this.sprites.draw(sprites);
  }

  /** Draws one triangle over the whole target. */
  fill({ ready: pipeline }: LazyPipeline): void {
    if (!pipeline) return;
    let draw = this.fills.get(pipeline);
    if (!draw) this.fills.set(pipeline, (draw = this.gpu.createDraw(pipeline, this.bindings)));
    this.gpu.draw(draw);
  }

  destroy(): void {
    for (const model of [...this.pieces, ...this.props, this.sprites]) model?.destroy();
  }

  private updatePieces(scene: Scene): void {
    const { pieces, nearestFirst } = this;
    let used = 0;
    for (; used < scene.pieces.length; used++) {
      this.moveModel(scene.pieces[used].geometry, used, scene);
      const { dyes } = scene;
      pieces[used].update(scene.pieces[used], scene.camera.eye, dyes?.[scene.pieces[used].part % dyes.length]);
      let place = used;
      for (; place > 0 && nearestFirst[place - 1].away > pieces[used].away; place--)
        nearestFirst[place] = nearestFirst[place - 1];
      nearestFirst[place] = pieces[used];
    }
    nearestFirst.length = used;
    for (let index = 0, hasUploaded = false; index < scene.upcoming.length && !hasUploaded; index++)
      hasUploaded = this.moveModel(scene.upcoming[index], used++, scene);
    while (pieces.length > used) pieces.pop()?.destroy();
  }

  /** All the pieces take the level of detail of the one at the middle distance. */
  private chooseDetail(tolerance: Float32Array): void {
    const middle = this.nearestFirst[this.nearestFirst.length >> 1];
    const { details } = middle.geometry;
    const away = Math.sqrt(middle.away);
    for (let level = 0; level < details.length; level++) {
      if (details[level].roughness <= away * tolerance[0]) this.sharpDetail = level;
      if (details[level].roughness <= away * tolerance[1]) this.blurredDetail = level;
    }
  }

  /** Relies on a toy only ever removing props, or adding them at the end. */
  private updateProps(scene: Scene): void {
    const { gpu, props, layouts, bindings } = this;
    for (let index = props.length - 1; index >= 0; index--)
      if (!scene.props.includes(props[index].prop)) props.splice(index, 1)[0].destroy();
    while (props.length < scene.props.length)
      props.push(new PropModel(gpu, scene.props[props.length], layouts.prop, bindings));
    for (let index = 0; index < props.length; index++) props[index].update();
  }

  /** Brings a geometry's model to a place in the list. True if the model had to be made. */
  private moveModel(geometry: PieceGeometry, place: number, { restTransform = UNTRANSFORMED }: Scene): boolean {
    const { pieces } = this;
    let found = place;
    while (found < pieces.length && pieces[found].geometry !== geometry) found++;
    const isNew = found === pieces.length;
    const model = isNew
      ? new PieceModel(this.gpu, geometry, restTransform, this.layouts, this.bindings)
      : pieces[found];
    if (isNew) for (const pipeline of this.piecePipelines) model.drawFor(pipeline);
    pieces[found] = pieces[place] ?? model;
    pieces[place] = model;
    return isNew;
  }
}
