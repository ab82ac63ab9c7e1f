import { type Pipeline, type PipelineSpec, ShaderError } from './gpu.ts';

type Gl = WebGL2RenderingContext;

export interface WebGlPipeline extends Pipeline {
  readonly program: WebGLProgram;
}

const POLL_MILLISECONDS = 10;

/** Naga names a resource after its WGSL binding, which becomes its texture unit or its uniform buffer's slot. */
const TEXTURE = /sampler2D (_group_0_binding_(\d+)_\w+)/g;
const BLOCK = /uniform (\w+)\s*\{[^}]*_group_0_binding_(\d+)_/g;

function bindResources(gl: Gl, program: WebGLProgram, source: string): void {
  gl.useProgram(program);
  for (const [, name, binding] of source.matchAll(TEXTURE))
    gl.uniform1i(gl.getUniformLocation(program, name), Number(binding));
  for (const [, name, binding] of source.matchAll(BLOCK)) {
    const block = gl.getUniformBlockIndex(program, name);
    if (block !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, block, Number(binding));
  }
}

export async function linkProgram(gl: Gl, spec: PipelineSpec): Promise<WebGlPipeline> {
  const sources = await Promise.all([spec.program.glslOf(spec.vertex), spec.program.glslOf(spec.fragment)]);
  const program = gl.createProgram();
  const stages = sources.map((source, isFragment): WebGLShader => {
    const stage = gl.createShader(isFragment ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    gl.attachShader(program, stage);
    return stage;
  });
  gl.linkProgram(program);
  // To ask for the result early would freeze the page until the driver is done.
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  const isBusy = (): boolean =>
    parallel !== null && gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false;
  do await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  while (isBusy());
  if (!gl.getProgramParameter(program, gl.LINK_STATUS))
    throw new ShaderError(
      [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(program)].join(''),
    );
  bindResources(gl, program, sources.join(''));
  return { spec, program };
}

export function usePipeline(gl: Gl, { program, spec: { depth, cull, blend } }: WebGlPipeline): void {
  gl.useProgram(program);
  gl[depth && depth !== 'ignore' ? 'enable' : 'disable'](gl.DEPTH_TEST);
  gl.depthMask(depth === 'nearest');
  gl[cull ? 'enable' : 'disable'](gl.CULL_FACE);
  // The picture is upside down, which swaps the sides.
  gl.cullFace(cull === 'front' ? gl.BACK : gl.FRONT);
  gl[blend ? 'enable' : 'disable'](gl.BLEND);
  const isTint = blend === 'multiply' || blend === 'darken';
  gl.blendEquationSeparate(blend === 'darken' ? gl.MIN : gl.FUNC_ADD, isTint ? gl.MAX : gl.FUNC_ADD);
  gl.blendFuncSeparate(
    isTint ? gl.DST_COLOR : blend === 'over' ? gl.SRC_ALPHA : gl.ONE,
    isTint ? gl.ZERO : gl.ONE_MINUS_SRC_ALPHA,
    gl.ZERO,
    gl.ONE_MINUS_SRC_ALPHA,
  );
}
