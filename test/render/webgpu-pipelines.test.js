import { expect } from 'chai';
import { ShaderError } from '../../src/render/gpu/gpu.ts';
import { WebGpu } from '../../src/render/gpu/webgpu.ts';

const shaderOf = (wgsl) => ({ id: wgsl, wgsl, bindings: {}, attributes: [], uniforms: {} });

const specWith = (colour, input = '') => ({
  vertex: 'corner',
  fragment: 'paint',
  program: {
    shaders: {
      corner: shaderOf('@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }'),
      paint: shaderOf(`@fragment fn main(${input}) -> @location(0) vec4f {\nreturn ${colour}; }`),
    },
  },
});

describe('WebGPU pipelines', () => {
  let device, gpu;

  before(async () => {
    device = await (await navigator.gpu.requestAdapter()).requestDevice();
    gpu = new WebGpu(device, 'rgba8unorm');
  });

  after(() => device.destroy());

  it('are linked once for a shader and a state', async () => {
    const spec = specWith('vec4f(1)');
    expect((await gpu.createPipeline(spec)) === (await gpu.createPipeline({ ...spec }))).to.be.true;
  });

  it('give a ShaderError with the line and the compiler’s message for a broken shader', async () => {
    const error = await gpu.createPipeline(specWith('misspelt')).catch((reason) => reason);
    expect(error).to.be.instanceOf(ShaderError);
    expect(error.message).to.match(/^Line 2: .*misspelt/);
  });

  it('give a ShaderError for stages that do not link', async () => {
    const error = await gpu.createPipeline(specWith('absent', '@location(7) absent: vec4f')).catch((reason) => reason);
    expect(error).to.be.instanceOf(ShaderError);
    expect(error.message).to.include('location 7');
  });
});
