import { type Mesh, startsOf, type Texture, type TextureFormat, type UniformBuffer } from './gpu.ts';

export class WebGpuTexture implements Texture {
  /** Replaced by every resize, which is how bind groups and targets notice one. */
  view!: GPUTextureView;
  private texture!: GPUTexture;
  private readonly size: GPUExtent3DDict = { width: 1, height: 1 };
  private readonly layout: GPUTexelCopyBufferLayout = { bytesPerRow: 0 };
  private destination!: GPUTexelCopyTextureInfo;

  constructor(
    private readonly device: GPUDevice,
    private readonly format: TextureFormat,
    private readonly samples: number,
  ) {
    this.allocate();
  }

  resize(width: number, height: number): void {
    if (width === this.size.width && height === this.size.height) return;
    this.texture.destroy();
    this.size.width = width;
    this.size.height = height;
    this.allocate();
  }

  write(texels: Float32Array | Uint8ClampedArray): void {
    this.layout.bytesPerRow = this.size.width * 4 * texels.BYTES_PER_ELEMENT;
    this.device.queue.writeTexture(this.destination, texels as Float32Array<ArrayBuffer>, this.layout, this.size);
  }

  destroy(): void {
    this.texture.destroy();
  }

  private allocate(): void {
    const { format, samples, size } = this;
    const isRead = samples === 1 && format !== 'depth24plus';
    const written = isRead && format !== 'rgba16float' ? GPUTextureUsage.COPY_DST : GPUTextureUsage.RENDER_ATTACHMENT;
    this.texture = this.device.createTexture({
      format,
      size,
      sampleCount: samples,
      usage: written | (isRead ? GPUTextureUsage.TEXTURE_BINDING : 0),
    });
    this.view = this.texture.createView();
    this.destination = { texture: this.texture };
  }
}

export class WebGpuUniformBuffer implements UniformBuffer {
  readonly buffer: GPUBuffer;

  constructor(
    private readonly device: GPUDevice,
    size: number,
  ) {
    this.buffer = device.createBuffer({ size, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST });
  }

  write(floats: Float32Array): void {
    this.device.queue.writeBuffer(this.buffer, 0, floats as Float32Array<ArrayBuffer>);
  }

  destroy(): void {
    this.buffer.destroy();
  }
}

export class WebGpuMesh implements Mesh {
  private readonly vertices: GPUBuffer;
  private readonly indices: GPUBuffer;
  private readonly starts: number[];

  constructor(device: GPUDevice, vertices: Float32Array, lists: readonly Uint32Array[]) {
    this.starts = startsOf(lists);
    this.vertices = device.createBuffer({
      size: vertices.byteLength,
      usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST,
    });
    this.indices = device.createBuffer({
      size: this.starts[lists.length] * 4,
      usage: GPUBufferUsage.INDEX | GPUBufferUsage.COPY_DST,
    });
    device.queue.writeBuffer(this.vertices, 0, vertices as Float32Array<ArrayBuffer>);
    lists.forEach((indices, list) =>
      device.queue.writeBuffer(this.indices, this.starts[list] * 4, indices as Uint32Array<ArrayBuffer>),
    );
  }

  draw(pass: GPURenderPassEncoder, list: number): void {
    pass.setVertexBuffer(0, this.vertices);
    pass.setIndexBuffer(this.indices, 'uint32');
    pass.drawIndexed(this.starts[list + 1] - this.starts[list], 1, this.starts[list]);
  }

  destroy(): void {
    this.vertices.destroy();
    this.indices.destroy();
  }
}
