import { type Blend, type Pipeline, type PipelineSpec, ShaderError } from './gpu.ts';
import type { Shader } from './shader.ts';

export interface WebGpuPipeline extends Pipeline {
  readonly native: GPURenderPipeline;
}

const GREATER: GPUBlendComponent = { operation: 'max', srcFactor: 'one', dstFactor: 'one' };
const BLENDS: Record<Blend, GPUBlendState> = {
  over: {
    color: { srcFactor: 'src-alpha', dstFactor: 'one-minus-src-alpha' },
    alpha: { srcFactor: 'zero', dstFactor: 'one-minus-src-alpha' },
  },
  premultiplied: {
    color: { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' },
    alpha: { srcFactor: 'zero', dstFactor: 'one-minus-src-alpha' },
  },
  multiply: { color: { srcFactor: 'dst', dstFactor: 'zero' }, alpha: GREATER },
  darken: { color: { ...GREATER, operation: 'min' }, alpha: GREATER },
};
const VERTEX_FORMATS: readonly GPUVertexFormat[] = ['float32', 'float32x2', 'float32x3', 'float32x4'];

/** Compiles each shader once per device, and links pipelines from it. */
export class WebGpuPipelines {
  private readonly modules = new Map<string, Promise<GPUShaderModule>>();

  constructor(
    private readonly device: GPUDevice,
    private readonly screenFormat: GPUTextureFormat,
  ) {}

  async link(spec: PipelineSpec): Promise<WebGpuPipeline> {
    const { vertex, fragment, depth, blend } = spec;
    const { shaders } = spec.program;
    const [vertexModule, fragmentModule] = await Promise.all([
      this.moduleOf(shaders[vertex]),
      this.moduleOf(shaders[fragment]),
    ]);
    let arrayStride = 0;
    const attributes = shaders[vertex].attributes.map((floats, shaderLocation): GPUVertexAttribute => {
      arrayStride += floats * 4;
      return { shaderLocation, offset: arrayStride - floats * 4, format: VERTEX_FORMATS[floats - 1] };
    });
    const buffers = arrayStride > 0 ? [{ arrayStride, attributes }] : [];
    const native = await this.device
      .createRenderPipelineAsync({
        label: fragment,
        layout: 'auto',
        vertex: { module: vertexModule, buffers },
        fragment: {
          module: fragmentModule,
          targets: [{ format: spec.toScreen ? this.screenFormat : 'rgba16float', blend: blend && BLENDS[blend] }],
        },
        primitive: { topology: spec.lines ? 'line-list' : 'triangle-list', cullMode: spec.cull ?? 'none' },
        depthStencil: depth && {
          format: 'depth24plus',
          depthWriteEnabled: depth === 'nearest' || depth === 'overlay',
          depthCompare: depth === 'ignore' ? 'always' : depth === 'overlay' ? 'less-equal' : 'less',
        },
        multisample: { count: spec.samples ?? 1 },
      })
      .catch((error: Error): never => {
        throw new ShaderError(error.message);
      });
    return { spec, native };
  }

  private moduleOf(shader: Shader): Promise<GPUShaderModule> {
    const module = this.modules.get(shader.id) ?? this.compile(shader);
    this.modules.set(shader.id, module);
    return module;
  }

  private async compile(shader: Shader): Promise<GPUShaderModule> {
    const module = this.device.createShaderModule({ code: shader.wgsl });
    const errors = (await module.getCompilationInfo()).messages.filter(({ type }) => type === 'error');
    if (errors.length > 0)
      throw new ShaderError(errors.map(({ lineNum, message }) => `Line ${lineNum}: ${message}`).join('\n'));
    return module;
  }
}
