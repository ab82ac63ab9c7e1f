import type { Pipeline } from './gpu.ts';

type Gl = WebGL2RenderingContext;

export interface WebGlPipeline extends Pipeline {
  readonly program: WebGLProgram;
}

export function usePipeline(gl: Gl, { program, spec: { depth, cull, blend } }: WebGlPipeline): void {
  gl.useProgram(program);
  gl[depth && depth !== 'ignore' ? 'enable' : 'disable'](gl.DEPTH_TEST);
  gl.depthMask(depth === 'nearest' || depth === 'overlay');
  gl.depthFunc(depth === 'overlay' ? gl.LEQUAL : gl.LESS);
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
