import {
  type Bindings,
  type Draw,
  type Gpu,
  type Mesh,
  type Pipeline,
  type Screen,
  slotsOf,
  type Target,
  type TargetSpec,
  type Texture,
  type TextureFormat,
  type UniformBuffer,
} from './gpu.ts';
import { oncePerSpec } from './pipeline-cache.ts';
import { linkProgram, usePipeline, type WebGlPipeline } from './webgl-pipelines.ts';
import { WebGlMesh, WebGlTexture, WebGlUniformBuffer } from './webgl-resources.ts';

interface WebGlDraw extends Draw {
  readonly pipeline: WebGlPipeline;
  /** By binding number. */
  readonly bound: (WebGlTexture | WebGlUniformBuffer | undefined)[];
  readonly mesh: WebGlMesh | undefined;
}

/**
 * Draws in one hidden context, since a browser allows only about 16, and copies each picture to its own canvas. Other
 * copies of the script may use the context between frames.
 */
export class WebGl implements Gpu {
  readonly kind = 'webgl2';
  readonly createPipeline = oncePerSpec((spec) => linkProgram(this.gl, spec));
  private current: Pipeline | null = null;
  /** What is left to do when the open pass ends. */
  private ending: (() => void) | null = null;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  get compilesInBackground(): boolean {
    return this.gl.getExtension('KHR_parallel_shader_compile') !== null;
  }

  createTexture(format: TextureFormat, samples: number = 1): Texture {
    return new WebGlTexture(this.gl, format, samples);
  }

  createUniformBuffer(bytes: number): UniformBuffer {
    return new WebGlUniformBuffer(this.gl, bytes);
  }

  createMesh(vertices: Float32Array, lists: readonly Uint32Array[]): Mesh {
    return new WebGlMesh(this.gl, vertices, lists);
  }

  createDraw(pipeline: WebGlPipeline, bindings: Bindings, mesh?: WebGlMesh): WebGlDraw {
    const { spec } = pipeline,
      bound: WebGlDraw['bound'] = [];
    for (const [name, binding] of slotsOf(spec))
      bound[binding] = bindings[name] as WebGlTexture | WebGlUniformBuffer | undefined;
    mesh?.layOut(spec.program.shaders[spec.vertex].attributes);
    return { pipeline, bound, mesh };
  }

  createTarget({ colour, resolve, depth, clear }: TargetSpec<WebGlTexture>): Target {
    const { gl } = this;
    const drawn = colour.framebufferWith(depth),
      resolved = resolve?.framebufferWith();
    const average = (): void => {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved ?? null);
      gl.blitFramebuffer(
        0,
        0,
        colour.width,
        colour.height,
        0,
        0,
        colour.width,
        colour.height,
        gl.COLOR_BUFFER_BIT,
        gl.NEAREST,
      );
    };
    return {
      begin: (): void => {
        this.begin(drawn, colour, resolve ? average : null);
        gl.clearColor(clear[0], clear[1], clear[2], clear[3]);
        gl.depthMask(true);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      },
    };
  }

  createScreen(canvas: HTMLCanvasElement): Screen {
    const hidden = this.gl.canvas;
    const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    const copy = (): void => {
      context.setTransform(1, 0, 0, -1, 0, hidden.height);
      context.drawImage(hidden, 0, 0);
    };
    // The hidden canvas grows to the largest screen that is drawing.
    const shrink = (): void => void (hidden.width = hidden.height = 1);
    return {
      begin: (): void => {
        this.submit();
        if (hidden.width < canvas.width) hidden.width = canvas.width;
        if (hidden.height < canvas.height) hidden.height = canvas.height;
        this.begin(null, canvas, copy);
      },
      resize(width: number, height: number): void {
        canvas.width = width;
        canvas.height = height;
        shrink();
      },
      destroy: shrink,
    };
  }

  draw({ pipeline, bound, mesh }: WebGlDraw, list: number = 0): void {
    const { gl } = this;
    if (pipeline !== this.current) usePipeline(gl, (this.current = pipeline));
    for (let slot = 0; slot < bound.length; slot++) bound[slot]?.bind(slot);
    if (mesh) return mesh.draw(list, pipeline.spec.lines);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  submit(): void {
    this.ending?.();
    this.ending = this.current = null;
  }

  private begin(
    framebuffer: WebGLFramebuffer | null,
    { width, height }: Pick<HTMLCanvasElement, 'width' | 'height'>,
    ending: (() => void) | null,
  ): void {
    this.submit();
    this.ending = ending;
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, framebuffer);
    this.gl.viewport(0, 0, width, height);
  }
}
