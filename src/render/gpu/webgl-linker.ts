import { type PipelineSpec, ShaderError } from './gpu.ts';
import { pause, whenIdle } from './webgl-fence.ts';
import type { WebGlPipeline } from './webgl-pipelines.ts';

/** Naga names a resource after its WGSL binding, which becomes its texture unit or its uniform buffer's slot. */
const TEXTURE = /sampler2D (_group_0_binding_(\d+)_\w+)/g;
const BLOCK = /uniform (\w+)\s*\{[^}]*_group_0_binding_(\d+)_/g;

interface Request {
  readonly spec: PipelineSpec;
  /** The GLSL of the vertex stage and of the fragment stage. */
  readonly sources: readonly string[];
  readonly resolve: (pipeline: WebGlPipeline) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Links programs without freezing the page. Any query waits until the GPU has done all that it was given, so programs
 * are linked in batches, and nothing is asked until a whole batch is known to be done.
 */
export class WebGlLinker {
  private readonly parallel: KHR_parallel_shader_compile | null;
  private readonly stages = new Map<string, WebGLShader>();
  private readonly queue: Request[] = [];
  private isRunning = false;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  /** Whether the driver links on threads of its own. Firefox and most Android phones do not. */
  get isParallel(): boolean {
    return this.parallel !== null;
  }

  async link(spec: PipelineSpec): Promise<WebGlPipeline> {
    const sources = await Promise.all([spec.program.glslOf(spec.vertex), spec.program.glslOf(spec.fragment)]);
    return new Promise((resolve, reject): void => {
      this.queue.push({ spec, sources, resolve, reject });
      if (!this.isRunning) void this.run();
    });
  }

  private async run(): Promise<void> {
    const { queue } = this;
    this.isRunning = true;
    // The pause lets the other requests of this task join the batch.
    await pause();
    while (queue.length > 0) {
      const batch = queue.splice(0, this.parallel ? queue.length : 1);
      await this.linkBatch(batch).catch((error: unknown) => batch.forEach(({ reject }) => reject(error)));
    }
    this.isRunning = false;
  }

  private async linkBatch(batch: readonly Request[]): Promise<void> {
    const { gl, parallel } = this;
    const programs = batch.map((request) => this.startLinking(request));
    const isLinking = (program: WebGLProgram): boolean =>
      parallel !== null && gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false;
    await whenIdle(gl);
    while (programs.some(isLinking)) await pause();
    batch.forEach((request, index) => this.finish(request, programs[index]));
  }

  private startLinking({ sources }: Request): WebGLProgram {
    const { gl } = this;
    const program = gl.createProgram();
    gl.attachShader(program, this.stageOf(gl.VERTEX_SHADER, sources[0]));
    gl.attachShader(program, this.stageOf(gl.FRAGMENT_SHADER, sources[1]));
    gl.linkProgram(program);
    return program;
  }

  private stageOf(type: GLenum, source: string): WebGLShader {
    const { gl } = this;
    const known = this.stages.get(source);
    if (known) return known;
    const stage = gl.createShader(type) as WebGLShader;
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    this.stages.set(source, stage);
    return stage;
  }

  private finish({ spec, sources, resolve, reject }: Request, program: WebGLProgram): void {
    const { gl } = this;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const logs = (gl.getAttachedShaders(program) ?? []).map((stage) => gl.getShaderInfoLog(stage));
      return reject(new ShaderError([...logs, gl.getProgramInfoLog(program)].join('')));
    }
    const source = sources.join('');
    gl.useProgram(program);
    for (const [, name, binding] of source.matchAll(TEXTURE))
      gl.uniform1i(gl.getUniformLocation(program, name), Number(binding));
    for (const [, name, binding] of source.matchAll(BLOCK)) {
      const block = gl.getUniformBlockIndex(program, name);
      if (block !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, block, Number(binding));
    }
    resolve({ spec, program });
  }
}
