import type { Program } from './program.ts';

// All that the passes may ask of a GPU. It keeps to what WebGL2 can do as well as WebGPU.

export interface Resource {
  destroy(): void;
}

/** Only `rgba16float` can be drawn to, and `rgba32float` cannot be filtered. */
export type TextureFormat = 'rgba16float' | 'rgba32float' | 'rgba8unorm' | 'depth24plus';

export interface Texture extends Resource {
  /** Discards the contents. Draws and targets that use the texture stay valid. */
  resize(width: number, height: number): void;
  write(texels: Float32Array | Uint8ClampedArray): void;
}

export interface UniformBuffer extends Resource {
  write(floats: Float32Array): void;
}

export type Mesh = Resource;

/**
 * `multiply` and `darken` combine colours that way and keep the greater alpha. `premultiplied` is `over` for a colour
 * that may also glow.
 */
export type Blend = 'over' | 'premultiplied' | 'multiply' | 'darken';

export interface PipelineSpec {
  readonly program: Program;
  /** The names of two of the program's stages. */
  readonly vertex: string;
  readonly fragment: string;
  /** Whether it draws to the screen. Otherwise it draws to an `rgba16float` texture. */
  readonly toScreen?: boolean;
  readonly samples?: number;
  /**
   * Required when the target has a depth texture. `overlay` is `nearest` that also draws over the same surface.
   * `test` hides what is behind, and writes nothing.
   */
  readonly depth?: 'nearest' | 'overlay' | 'test' | 'ignore';
  readonly cull?: 'front' | 'back';
  readonly blend?: Blend;
  readonly lines?: boolean;
}

export interface Pipeline {
  readonly spec: PipelineSpec;
}

/** A draw's resources, by the names in bindings.wgsl. A sampler needs no entry: there is one, linear and clamped. */
export type Bindings = Readonly<Record<string, Texture | UniformBuffer>>;

/** A draw call, prepared once and replayed every frame. */
export interface Draw {
  readonly pipeline: Pipeline;
}

export interface TargetSpec<Attachment extends Texture = Texture> {
  readonly colour: Attachment;
  /** Receives the average of a multisampled `colour`. */
  readonly resolve?: Attachment;
  readonly depth?: Attachment;
  readonly clear: readonly [number, number, number, number];
}

export interface Target {
  /** Clears the target and sends draws to it, until the next `begin` or `submit`. */
  begin(): void;
}

export interface Screen extends Target, Resource {
  resize(width: number, height: number): void;
  /** Says whether the pictures to come have premultiplied alpha. An opaque canvas is cheaper for the page. */
  setTransparent(isTransparent: boolean): void;
  /** Makes the last picture stay, although the textures that it was drawn from are about to go. */
  keep(): void;
}

export interface Gpu {
  readonly kind: 'webgpu' | 'webgl2';
  /** Whether a pipeline can be made without freezing the page. */
  readonly compilesInBackground: boolean;
  /** -1 if a picture must be turned upside down on its way to the screen, and otherwise 1. */
  readonly screenFlip: 1 | -1;
  createTexture(format: TextureFormat, samples?: number): Texture;
  createUniformBuffer(bytes: number): UniformBuffer;
  /** Each vertex holds its attributes in order of location. A draw takes one of the index lists. */
  createMesh(vertices: Float32Array, lists: readonly Uint32Array[]): Mesh;
  /** Rejects with a `ShaderError` if the shader does not compile. */
  createPipeline(spec: PipelineSpec): Promise<Pipeline>;
  /** With no mesh, it draws three vertices: one triangle over the whole target. */
  createDraw(pipeline: Pipeline, bindings: Bindings, mesh?: Mesh): Draw;
  createTarget(spec: TargetSpec): Target;
  /** The screen may draw on another canvas for a while. It calls `show` with the one that the page should display. */
  createScreen(canvas: HTMLCanvasElement, show: (canvas: HTMLCanvasElement) => void): Screen;
  draw(draw: Draw, list?: number): void;
  submit(): void;
}

export class ShaderError extends Error {
  override readonly name = 'ShaderError';
}

/** The name and binding number of each resource that a pipeline uses. */
export function slotsOf({ program: { shaders }, vertex, fragment }: PipelineSpec): [string, number][] {
  return Object.entries({ ...shaders[vertex].bindings, ...shaders[fragment].bindings });
}

/** Where each of a mesh's index lists starts, and lastly where they end. */
export const startsOf = (lists: readonly Uint32Array[]): number[] =>
  lists.reduce((starts, { length }, list) => [...starts, starts[list] + length], [0]);
