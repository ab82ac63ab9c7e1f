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
import { WebGlLinker } from './webgl-linker.ts';
import { usePipeline, type WebGlPipeline } from './webgl-pipelines.ts';
import { WebGlMesh, WebGlTexture, WebGlUniformBuffer } from './webgl-resources.ts';
import { type ScreenPasses, type SharedContext, WebGlScreen } from './webgl-screen.ts';

interface WebGlDraw extends Draw {
  readonly pipeline: WebGlPipeline;
  /** By binding number. */
  readonly bound: (WebGlTexture | WebGlUniformBuffer | undefined)[];
  readonly mesh: WebGlMesh | undefined;
}

/** Draws in the page's one context. Other copies of the script may use that between frames. */
export class WebGl implements Gpu, ScreenPasses {
  readonly kind = 'webgl2';
  readonly compilesInBackground: boolean;
  /** Naga turns every picture upside down, so that textures are laid out as in WebGPU. */
  readonly screenFlip = -1;
  readonly createPipeline = oncePerSpec((spec) => this.linker.link(spec));
  /** The latest draw of the open pass. The next one binds only what differs from it. */
  lastDraw: WebGlDraw | null = null;
  private readonly gl: WebGL2RenderingContext;
  private readonly linker: WebGlLinker;
  /** Some phones cannot multisample floats. It is asked once, since a query waits for the GPU. */
  private readonly maxSamples: number;
  private current: Pipeline | null = null;
  /** What is left to do when the open pass ends. */
  private ending: (() => void) | null = null;

  constructor(private readonly context: SharedContext) {
    const gl = (this.gl = context.gl);
    this.linker = new WebGlLinker(gl);
    this.compilesInBackground = this.linker.isParallel;
    const counts = gl.getInternalformatParameter(gl.RENDERBUFFER, gl.RGBA16F, gl.SAMPLES) as Int32Array | null;
    this.maxSamples = counts?.[0] ?? 0;
  }

  createTexture(format: TextureFormat, samples: number = 1): Texture {
    return new WebGlTexture(this.gl, format, samples > 1 ? Math.min(samples, this.maxSamples) : null);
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
    // A phone's tiled GPU writes every attachment out to memory, unless it is told that nobody will read it.
    const spent = [...(depth ? [gl.DEPTH_ATTACHMENT] : []), ...(resolve ? [gl.COLOR_ATTACHMENT0] : [])];
    const end = (): void => {
      const { width, height } = colour;
      if (resolved) {
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
        gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      }
      if (spent.length > 0) gl.invalidateFramebuffer(gl.READ_FRAMEBUFFER, spent);
    };
    return {
      begin: (): void => {
        this.begin(drawn, colour.width, colour.height, end);
        gl.clearColor(clear[0], clear[1], clear[2], clear[3]);
        gl.depthMask(true);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      },
    };
  }

  createScreen(canvas: HTMLCanvasElement, show: (canvas: HTMLCanvasElement) => void): Screen {
    return new WebGlScreen(this.context, this, canvas, show);
  }

  draw(draw: WebGlDraw, list: number = 0): void {
    const { gl } = this;
    const before = this.lastDraw?.bound;
    const { pipeline, bound, mesh } = (this.lastDraw = draw);
    if (pipeline !== this.current) usePipeline(gl, (this.current = pipeline));
    for (let slot = 0; slot < bound.length; slot++) if (bound[slot] !== before?.[slot]) bound[slot]?.bind(slot);
    if (mesh) return mesh.draw(list, pipeline.spec.lines);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  submit(): void {
    this.ending?.();
    this.ending = this.current = this.lastDraw = null;
  }

  begin(framebuffer: WebGLFramebuffer | null, width: number, height: number, ending: () => void): void {
    this.submit();
    this.ending = ending;
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, framebuffer);
    this.gl.viewport(0, 0, width, height);
  }
}
