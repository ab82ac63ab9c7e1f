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
import { type WebGpuPipeline, WebGpuPipelines } from './webgpu-pipelines.ts';
import { WebGpuMesh, WebGpuTexture, WebGpuUniformBuffer } from './webgpu-resources.ts';

interface WebGpuDraw extends Draw {
  readonly pipeline: WebGpuPipeline;
  readonly bindings: Bindings;
  readonly mesh: WebGpuMesh | undefined;
  /** The textures that it reads, and the views that `group` was made from. */
  readonly textures: WebGpuTexture[];
  views: GPUTextureView[];
  group: GPUBindGroup | null;
}

export class WebGpu implements Gpu {
  readonly kind = 'webgpu';
  readonly compilesInBackground = true;
  readonly screenFlip = 1;
  readonly createPipeline = oncePerSpec((spec) => this.pipelines.link(spec));
  private readonly pipelines: WebGpuPipelines;
  private readonly sampler: GPUSampler;
  private encoder: GPUCommandEncoder | null = null;
  private pass: GPURenderPassEncoder | null = null;
  private current: Pipeline | null = null;
  private readonly commands: GPUCommandBuffer[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly screenFormat: GPUTextureFormat,
  ) {
    this.pipelines = new WebGpuPipelines(device, screenFormat);
    this.sampler = device.createSampler({ minFilter: 'linear', magFilter: 'linear' });
  }

  createTexture(format: TextureFormat, samples: number = 1): Texture {
    return new WebGpuTexture(this.device, format, samples);
  }

  createUniformBuffer(bytes: number): UniformBuffer {
    return new WebGpuUniformBuffer(this.device, bytes);
  }

  createMesh(vertices: Float32Array, lists: readonly Uint32Array[]): Mesh {
    return new WebGpuMesh(this.device, vertices, lists);
  }

  createDraw(pipeline: WebGpuPipeline, bindings: Bindings, mesh?: WebGpuMesh): WebGpuDraw {
    const textures = slotsOf(pipeline.spec)
      .map(([name]) => bindings[name])
      .filter((resource) => resource instanceof WebGpuTexture);
    const draw: WebGpuDraw = { pipeline, bindings, mesh, textures, views: [], group: null };
    draw.group = this.bind(draw);
    return draw;
  }

  createTarget({ colour, resolve, depth, clear }: TargetSpec<WebGpuTexture>): Target {
    const colours: GPURenderPassColorAttachment = {
      view: colour.view,
      clearValue: [...clear],
      loadOp: 'clear',
      storeOp: resolve ? 'discard' : 'store',
    };
    const depths: GPURenderPassDepthStencilAttachment | undefined = depth && {
      view: depth.view,
      depthClearValue: 1,
      depthLoadOp: 'clear',
      depthStoreOp: 'discard',
    };
    const descriptor: GPURenderPassDescriptor = { colorAttachments: [colours], depthStencilAttachment: depths };
    return {
      begin: (): void => {
        colours.view = colour.view;
        colours.resolveTarget = resolve?.view;
        if (depths && depth) depths.view = depth.view;
        this.begin(descriptor);
      },
    };
  }

  createScreen(canvas: HTMLCanvasElement): Screen {
    const context = canvas.getContext('webgpu');
    if (!context) throw new Error('The canvas gave no WebGPU context.');
    const configuration: GPUCanvasConfiguration = {
      device: this.device,
      format: this.screenFormat,
      alphaMode: 'opaque',
    };
    context.configure(configuration);
    const colours = { loadOp: 'clear', storeOp: 'store' } as GPURenderPassColorAttachment;
    const descriptor: GPURenderPassDescriptor = { colorAttachments: [colours] };
    return {
      begin: (): void => {
        colours.view = context.getCurrentTexture().createView();
        this.begin(descriptor);
      },
      resize(width: number, height: number): void {
        if (canvas.width !== width) canvas.width = width;
        if (canvas.height !== height) canvas.height = height;
      },
      setTransparent(isTransparent: boolean): void {
        const alphaMode = isTransparent ? 'premultiplied' : 'opaque';
        if (alphaMode !== configuration.alphaMode) context.configure(Object.assign(configuration, { alphaMode }));
      },
      keep(): void {},
      destroy: (): void => context.unconfigure(),
    };
  }

  draw(draw: WebGpuDraw, list: number = 0): void {
    const { pass } = this;
    if (!pass) throw new Error('A draw came before any target began.');
    for (let index = 0; index < draw.textures.length; index++)
      if (draw.textures[index].view !== draw.views[index]) draw.group = null;
    draw.group ??= this.bind(draw);
    if (draw.pipeline !== this.current) pass.setPipeline(draw.pipeline.native);
    this.current = draw.pipeline;
    pass.setBindGroup(0, draw.group);
    if (draw.mesh) draw.mesh.draw(pass, list);
    else pass.draw(3);
  }

  submit(): void {
    if (!this.encoder) return;
    this.pass?.end();
    this.commands[0] = this.encoder.finish();
    this.encoder = this.pass = null;
    this.device.queue.submit(this.commands);
  }

  private begin(descriptor: GPURenderPassDescriptor): void {
    this.pass?.end();
    this.current = null;
    this.encoder ??= this.device.createCommandEncoder();
    this.pass = this.encoder.beginRenderPass(descriptor);
  }

  private bind(draw: WebGpuDraw): GPUBindGroup {
    draw.views = draw.textures.map(({ view }) => view);
    const entries = slotsOf(draw.pipeline.spec).map(([name, binding]): GPUBindGroupEntry => {
      const bound = draw.bindings[name];
      if (bound instanceof WebGpuTexture) return { binding, resource: bound.view };
      return { binding, resource: bound instanceof WebGpuUniformBuffer ? { buffer: bound.buffer } : this.sampler };
    });
    return this.device.createBindGroup({ layout: draw.pipeline.native.getBindGroupLayout(0), entries });
  }
}
