import type { PieceGeometry } from '../cutting/piece-geometry.ts';
import type { Bindings, Draw, Gpu, Pipeline } from './gpu/gpu.ts';
import type { Shader } from './gpu/shader.ts';
import { PieceModel } from './piece-model.ts';
import { PropModel } from './prop-model.ts';
import type { Scene } from './scene.ts';
import { SpriteModel } from './sprite-model.ts';
import type { Sprites } from './sprites.ts';

/** A skin may be this many times as rough in a shadow, or behind other jelly. */
const BLURRED_ROUGHNESS = 4;

/** Everything that a pass can draw, kept in step with the scene. */
export class DrawList {
  /** The scene's pieces in their order, then those that are waiting in the wings. */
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

  /**
   * `roughness` is how rough a skin may be, per unit of its distance. It relies on a toy only ever removing props, or
   * adding them at the end.
   */
  update(scene: Scene, roughness: Float32Array): void {
    const { gpu, pieces, nearestFirst, props, layouts, bindings } = this;
    let used = 0;
    for (; used < scene.pieces.length; used++) {
      this.seat(scene.pieces[used].geometry, used);
      pieces[used].update(scene.pieces[used], scene.camera.eye);
      let place = used;
      for (; place > 0 && nearestFirst[place - 1].away > pieces[used].away; place--)
        nearestFirst[place] = nearestFirst[place - 1];
      nearestFirst[place] = pieces[used];
    }
    nearestFirst.length = used;
    const {
        away,
        geometry: { details },
      } = nearestFirst[used >> 1],
      allowed = Math.sqrt(away) * roughness[0];
    for (let level = 0; level < details.length; level++) {
      if (details[level].roughness <= allowed) this.sharpDetail = level;
      if (details[level].roughness <= allowed * BLURRED_ROUGHNESS) this.blurredDetail = level;
    }
    for (let index = 0, isSpent = false; index < scene.upcoming.length && !isSpent; index++)
      isSpent = this.seat(scene.upcoming[index], used++);
    while (pieces.length > used) pieces.pop()?.destroy();

    for (let index = props.length - 1; index >= 0; index--)
      if (!scene.props.includes(props[index].prop)) props.splice(index, 1)[0].destroy();
    while (props.length < scene.props.length)
      props.push(new PropModel(gpu, scene.props[props.length], layouts.prop, bindings));
    for (let index = 0; index < props.length; index++) props[index].update();
  }

  drawPieces(pipeline: Pipeline, isBlurred: boolean = false): void {
    if (!pipeline.spec.lines && !this.piecePipelines.includes(pipeline)) this.piecePipelines.push(pipeline);
    const detail = pipeline.spec.lines ? 0 : isBlurred ? this.blurredDetail : this.sharpDetail;
    for (let index = 0; index < this.nearestFirst.length; index++)
      this.gpu.draw(this.nearestFirst[index].drawFor(pipeline), detail);
  }

  drawProps(pipeline: Pipeline, onlyCasters: boolean = false): void {
    for (let index = 0; index < this.props.length; index++)
      if (!onlyCasters || this.props[index].prop.reach > 0) this.props[index].draw(pipeline);
  }

  drawSprites(pipeline: Pipeline, sprites: Sprites): void {
    this.sprites ??= new SpriteModel(this.gpu, sprites, pipeline, this.bindings);
    if (sprites.count > 0) this.sprites.draw(sprites);
  }

  /** One triangle over the whole target. */
  fill(pipeline: Pipeline): void {
    let draw = this.fills.get(pipeline);
    if (!draw) this.fills.set(pipeline, (draw = this.gpu.createDraw(pipeline, this.bindings)));
    this.gpu.draw(draw);
  }

  destroy(): void {
    for (const model of [...this.pieces, ...this.props, this.sprites]) model?.destroy();
  }

  /** Brings a mould's model to a place in the list. True if it had to be made. */
  private seat(geometry: PieceGeometry, place: number): boolean {
    const { pieces } = this;
    let found = place;
    while (found < pieces.length && pieces[found].geometry !== geometry) found++;
    const isNew = found === pieces.length;
    const model = isNew ? new PieceModel(this.gpu, geometry, this.layouts.piece, this.bindings) : pieces[found];
    if (isNew) for (const pipeline of this.piecePipelines) model.drawFor(pipeline);
    pieces[found] = pieces[place] ?? model;
    pieces[place] = model;
    return isNew;
  }
}
