import type { Bindings, Draw, Gpu, Mesh, Pipeline, Texture } from './gpu/gpu.ts';
import { SPRITE_STRIDE, type Sprites } from './sprites.ts';

/**
 * Sprites on the GPU: a quad for each that there is room for, and their numbers in a texture. Those not in use have no
 * size.
 */
export class SpriteModel {
  private readonly mesh: Mesh;
  private readonly texture: Texture;
  private readonly prepared: Draw;

  constructor(
    private readonly gpu: Gpu,
    { capacity }: Sprites,
    pipeline: Pipeline,
    shared: Bindings,
  ) {
    const quads = [...Array(capacity).keys()];
    const vertices = Float32Array.from(quads.flatMap((quad) => [-1, 0, quad, 1, 0, quad, 1, 1, quad, -1, 1, quad]));
    this.mesh = gpu.createMesh(vertices, [
      Uint32Array.from(quads.flatMap((quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner))),
    ]);
    this.texture = gpu.createTexture('rgba32float');
    this.texture.resize(SPRITE_STRIDE / 4, capacity);
    this.prepared = gpu.createDraw(pipeline, { ...shared, sprites: this.texture }, this.mesh);
  }

  draw({ data }: Sprites): void {
    this.texture.write(data);
    this.gpu.draw(this.prepared);
  }

  destroy(): void {
    this.mesh.destroy();
    this.texture.destroy();
  }
}
