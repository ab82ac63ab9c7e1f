import { type Pipeline, type PipelineSpec, ShaderError, slotsOf } from './gpu.ts';
import { glslOf } from './shader-source.ts';

type Gl = WebGL2RenderingContext;

export interface WebGlPipeline extends Pipeline {
  readonly program: WebGLProgram;
}

const POLL_MILLISECONDS = 10;

export async function linkProgram(gl: Gl, spec: PipelineSpec): Promise<WebGlPipeline> {
  const program = gl.createProgram();
  const stages = [spec.vertex, spec.fragment].map((entry, isFragment): WebGLShader => {
    const stage = gl.createShader(isFragment ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(stage, glslOf(spec.shader, entry));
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
  gl.useProgram(program);
  for (const [, binding] of slotsOf(spec)) {
    const block = gl.getUniformBlockIndex(program, `U${binding}`);
    if (block === gl.INVALID_INDEX) gl.uniform1i(gl.getUniformLocation(program, `R${binding}`), binding);
    else gl.uniformBlockBinding(program, block, binding);
  }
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
