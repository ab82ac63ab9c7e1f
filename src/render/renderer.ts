import type { Backdrop } from './backdrop.ts';
import { DrawList } from './draw-list.ts';
import { FrameUniforms } from './frame-uniforms.ts';
import type { Gpu, Screen } from './gpu/gpu.ts';
import { frameLayoutOf, Program, type Programs } from './gpu/program.ts';
import { Uniforms } from './gpu/uniforms.ts';
import { backFacesPass } from './passes/back-faces.ts';
import { behindPass } from './passes/behind.ts';
import { floorLightPass } from './passes/floor-light.ts';
import { floorMapsPass } from './passes/floor-maps.ts';
import type { Pass, PassOptions } from './passes/pass.ts';
import { picturePass } from './passes/picture.ts';
import { toneMapPass } from './passes/tone-map.ts';
import { type Feature, PipelineSet, USUAL_FEATURES } from './pipeline-set.ts';
import type { Quality } from './quality.ts';
import type { ArtworkTexture, Dissolve, Scene } from './scene.ts';
import { createTextures, resizeTextures, type Textures } from './textures.ts';

/** The passes, in the order that they run. */
const PASSES = [floorMapsPass, floorLightPass, backFacesPass, behindPass, picturePass, toneMapPass];

/** The preview fades out over this many pictures. */
const FADE_DRAWS = 24;
const JELLY: readonly Feature[] = ['jelly'];
const WITH_WIRE: readonly Feature[] = [...USUAL_FEATURES, 'wire'];

const featuresOf = (scene: Scene): readonly Feature[] => (scene.showMesh ? WITH_WIRE : USUAL_FEATURES);

interface CompiledProgram {
  readonly pipelines: PipelineSet;
  readonly passes: readonly Pass[];
  /** How many more pictures the preview shows in. */
  fadeDraws: number;
}

/** What is on the GPU for the program that drew last. */
interface ProgramResources {
  readonly compiled: CompiledProgram;
  readonly media: Uniforms<string>;
  readonly toy: Uniforms<string>;
  readonly drawList: DrawList;
}

/** Draws one toy's scenes on one screen, which it takes over. */
export class Renderer {
  private readonly frame: FrameUniforms;
  private readonly textures: Textures;
  /** The programs that have been asked for, by anatomy. */
  private readonly compiled = new Map<string, CompiledProgram>();
  private current: ProgramResources | null = null;
  private artwork: ArtworkTexture | undefined;
  /** The dissolve whose picture is in the `earlier` texture. */
  private dissolve: Dissolve | null = null;
  private readonly options: PassOptions = { showsPreview: false, isEarlier: false };

  constructor(
    private readonly gpu: Gpu,
    private readonly screen: Screen,
    private readonly programs: Programs,
  ) {
    this.frame = new FrameUniforms(gpu, frameLayoutOf(programs));
    this.frame.fields.screenFlip[0] = gpu.screenFlip;
    this.textures = createTextures(gpu);
  }

  /**
   * Compiles an anatomy's floor and those features, which a scene needs before it is drawn. Rejects with a
   * `ShaderError` if it cannot.
   */
  async compile(anatomy: string, features: readonly Feature[] = USUAL_FEATURES): Promise<void> {
    const { gpu, screen, textures } = this;
    let compiled = this.compiled.get(anatomy);
    if (!compiled) {
      const pipelines = new PipelineSet(gpu, new Program(this.programs, anatomy));
      compiled = {
        pipelines,
        passes: PASSES.map((create) => create({ gpu, screen, pipelines, textures })),
        fadeDraws: 0,
      };
      this.compiled.set(anatomy, compiled);
    }
    const hasJelly = compiled.pipelines.has(JELLY) || features.includes('jelly');
    await compiled.pipelines.compile(hasJelly ? features.filter((feature) => feature !== 'preview') : features);
  }

  /** Whether the last picture still showed the preview over the jelly, so that more should follow. */
  get isFading(): boolean {
    const compiled = this.current?.compiled;
    return compiled !== undefined && compiled.fadeDraws > 0 && compiled.pipelines.has(JELLY);
  }

  /** Makes the next picture show none of the preview, if it can. */
  endFade(): void {
    for (const compiled of this.compiled.values()) compiled.fadeDraws = 0;
  }

  /** Compiles all that a scene may show. */
  compileFor(scene: Scene): Promise<void> {
    return this.compile(scene.anatomy, featuresOf(scene));
  }

  /** The size is in device pixels. */
  resize(width: number, height: number, quality: Quality): void {
    this.screen.resize(width, height);
    resizeTextures(this.textures, width, height, quality.floorMapSize);
    this.endDissolve();
    this.frame.setPicture(width, height, quality);
  }

  /** Frees the render targets until the next `resize`. The screen keeps its last picture. */
  releaseTargets(): void {
    this.screen.keep();
    this.endDissolve();
    resizeTextures(this.textures, 1, 1, 1);
  }

  setBackdrop(backdrop: Backdrop): void {
    this.frame.setBackdrop(backdrop);
    this.screen.setTransparent(backdrop.isTransparent);
  }

  /** Returns false if some of the scene's features have yet to be compiled, and were left out. */
  draw(scene: Scene): boolean {
    const resources = this.resourcesFor(scene.anatomy);
    const { compiled, media, toy } = resources;
    this.uploadArtwork(scene.artwork);
    compiled.fadeDraws = compiled.pipelines.has(JELLY) ? Math.max(compiled.fadeDraws - 1, 0) : FADE_DRAWS;
    this.frame.fields.previewOpacity[0] = compiled.fadeDraws / FADE_DRAWS;
    this.frame.setScene(scene);
    this.frame.upload();
    media.fill(scene.palette.media);
    media.upload();
    toy.fill(scene.uniforms);
    toy.upload();
    this.options.showsPreview = compiled.fadeDraws > 0;
    if (!scene.dissolve) this.endDissolve();
    else if (scene.dissolve !== this.dissolve) this.startDissolve(resources, scene, scene.dissolve);
    this.runPasses(resources, scene, false);
    return compiled.pipelines.has(featuresOf(scene));
  }

  destroy(): void {
    this.releaseProgram();
    this.frame.buffer.destroy();
    this.screen.destroy();
    for (const texture of Object.values(this.textures)) texture.destroy();
  }

  private runPasses({ compiled: { passes }, drawList }: ProgramResources, scene: Scene, isEarlier: boolean): void {
    this.options.isEarlier = isEarlier;
    drawList.update(scene, this.frame.skinTolerance);
    for (let index = 0; index < passes.length; index++) passes[index](drawList, scene, this.options);
    this.gpu.submit();
  }

  private startDissolve(resources: ProgramResources, scene: Scene, dissolve: Dissolve): void {
    const [width, height] = this.frame.fields.resolution;
    this.dissolve = dissolve;
    this.textures.earlier.resize(width, height);
    this.runPasses(resources, { ...scene, pieces: dissolve.pieces }, true);
  }

  private endDissolve(): void {
    this.dissolve = null;
    this.textures.earlier.resize(1, 1);
  }

  private resourcesFor(anatomy: string): ProgramResources {
    const compiled = this.compiled.get(anatomy);
    if (!compiled) throw new Error(`The program for "${anatomy}" has not been compiled.`);
    if (this.current?.compiled === compiled) return this.current;
    this.releaseProgram();
    const { uniforms } = compiled.pipelines.program;
    const media = new Uniforms(this.gpu, uniforms.media);
    const toy = new Uniforms(this.gpu, uniforms.toy);
    const bindings = { ...this.textures, frame: this.frame.buffer, media: media.buffer, toy: toy.buffer };
    return (this.current = { compiled, media, toy, drawList: new DrawList(this.gpu, uniforms, bindings) });
  }

  private releaseProgram(): void {
    const { current } = this;
    this.current = null;
    if (current)
      for (const resource of [current.drawList, current.media.buffer, current.toy.buffer]) resource.destroy();
  }

  private uploadArtwork(artwork: ArtworkTexture | undefined): void {
    if (artwork && artwork !== this.artwork) {
      this.textures.artwork.resize(artwork.width, artwork.height);
      this.textures.artwork.write(artwork.texels);
    }
    this.artwork = artwork;
  }
}
