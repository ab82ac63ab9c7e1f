import type { Triple } from '../math/space.ts';
import { backdropFor } from './backdrop.ts';
import { FrameUniforms } from './frame-uniforms.ts';
import type { Gpu, Screen } from './gpu/gpu.ts';
import type { Shader } from './gpu/shader.ts';
import { backFacesPass } from './passes/back-faces.ts';
import { behindPass } from './passes/behind.ts';
import { floorLightPass } from './passes/floor-light.ts';
import { floorMapsPass } from './passes/floor-maps.ts';
import type { Pass } from './passes/pass.ts';
import { picturePass } from './passes/picture.ts';
import { toneMapPass } from './passes/tone-map.ts';
import { DrawList } from './draw-list.ts';
import type { Quality } from './quality.ts';
import type { ArtworkTexture, Scene } from './scene.ts';
import { createTextures, resizeTextures, type Textures } from './textures.ts';

/** In the order that they run. */
const PASSES = [floorMapsPass, floorLightPass, backFacesPass, behindPass, picturePass, toneMapPass];

/** Draws scenes on one screen. */
export class Renderer {
  private artwork: ArtworkTexture | undefined;
  private readonly frame: FrameUniforms;
  private readonly textures: Textures;
  private readonly drawList: DrawList;
  private passes: Pass[] = [];

  private constructor(
    private readonly gpu: Gpu,
    private readonly screen: Screen,
    jelly: Shader,
  ) {
    this.frame = new FrameUniforms(gpu, jelly.uniforms.frame);
    this.textures = createTextures(gpu);
    this.drawList = new DrawList(gpu, jelly.uniforms, { ...this.textures, frame: this.frame.buffer });
  }

  /** `jelly` is the jelly program linked with a toy's look. The renderer takes over the screen. */
  static async create(gpu: Gpu, screen: Screen, jelly: Shader): Promise<Renderer> {
    const renderer = new Renderer(gpu, screen, jelly);
    try {
      renderer.passes = await Promise.all(
        PASSES.map((create) => create({ gpu, screen, jelly, textures: renderer.textures })),
      );
    } catch (error) {
      renderer.destroy();
      throw error;
    }
    return renderer;
  }

  /** In device pixels. */
  resize(width: number, height: number, quality: Quality): void {
    this.screen.resize(width, height);
    resizeTextures(this.textures, width, height, quality.floorMapSize);
    this.frame.setPicture(width, height, quality);
  }

  /** Frees the render targets until the next `resize`. The screen keeps its last picture. */
  releaseTargets(): void {
    resizeTextures(this.textures, 1, 1, 1);
  }

  /** The page colour that the far floor lands on, in sRGB from 0 to 255. */
  setBackdrop(colour: Triple): void {
    this.frame.setBackdrop(backdropFor(colour));
  }

  draw(scene: Scene): void {
    const { artwork } = scene;
    if (artwork && artwork !== this.artwork) {
      this.textures.artwork.resize(artwork.width, artwork.height);
      this.textures.artwork.write(artwork.texels);
    }
    this.artwork = artwork;
    this.frame.setScene(scene);
    this.frame.upload();
    this.drawList.update(scene, this.frame.roughness);
    for (let index = 0; index < this.passes.length; index++) this.passes[index](this.drawList, scene);
    this.gpu.submit();
  }

  destroy(): void {
    for (const resource of [this.drawList, this.frame.buffer, this.screen, ...Object.values(this.textures)])
      resource.destroy();
  }
}
