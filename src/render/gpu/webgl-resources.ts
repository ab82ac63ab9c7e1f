import { type Mesh, startsOf, type Texture, type TextureFormat, type UniformBuffer } from './gpu.ts';

type Gl = WebGL2RenderingContext;

/** No shader reads a texture from this unit, since that binding is the frame's uniforms. */
const UPLOAD_UNIT = 0;

/** What a shader reads is a texture. What is only drawn to is a renderbuffer. */
export class WebGlTexture implements Texture {
  width = 0;
  height = 0;
  private readonly texture: WebGLTexture | null = null;
  private readonly renderbuffer: WebGLRenderbuffer | null = null;
  private readonly texelType: number;
  private framebuffer: WebGLFramebuffer | null = null;

  constructor(
    private readonly gl: Gl,
    private readonly format: TextureFormat,
    /** The number of samples of a multisampled target, which may be 0 where the GPU has none. Otherwise null. */
    private readonly samples: number | null,
  ) {
    this.texelType = format === 'rgba8unorm' ? gl.UNSIGNED_BYTE : gl.FLOAT;
    if (samples !== null || format === 'depth24plus') this.renderbuffer = gl.createRenderbuffer();
    else {
      this.texture = gl.createTexture();
      this.bind(UPLOAD_UNIT);
      for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, name, format === 'rgba32float' ? gl.NEAREST : gl.LINEAR);
      for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
    }
    this.resize(1, 1);
  }

  resize(width: number, height: number): void {
    const { gl, format, samples } = this;
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    const storage =
      format === 'rgba16float'
        ? gl.RGBA16F
        : format === 'rgba32float'
          ? gl.RGBA32F
          : format === 'rgba8unorm'
            ? gl.RGBA8
            : gl.DEPTH_COMPONENT24;
    if (this.texture) {
      this.bind(UPLOAD_UNIT);
      return gl.texImage2D(gl.TEXTURE_2D, 0, storage, width, height, 0, gl.RGBA, this.texelType, null);
    }
    gl.bindRenderbuffer(gl.RENDERBUFFER, this.renderbuffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples ?? 0, storage, width, height);
  }

  write(texels: Float32Array | Uint8ClampedArray): void {
    const { gl } = this;
    this.bind(UPLOAD_UNIT);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, this.width, this.height, gl.RGBA, this.texelType, texels);
  }

  bind(unit: number): void {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, this.texture);
  }

  /** A texture is the colour of one target at most, and so it owns that target's framebuffer. */
  framebufferWith(depth?: WebGlTexture): WebGLFramebuffer {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer ??= gl.createFramebuffer()));
    if (this.texture) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    else gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, this.renderbuffer);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth?.renderbuffer ?? null);
    return this.framebuffer;
  }

  destroy(): void {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
    this.gl.deleteRenderbuffer(this.renderbuffer);
  }
}

export class WebGlUniformBuffer implements UniformBuffer {
  private readonly buffer: WebGLBuffer;

  constructor(
    private readonly gl: Gl,
    bytes: number,
  ) {
    this.buffer = gl.createBuffer();
    this.write(new Float32Array(bytes / 4));
  }

  write(floats: Float32Array): void {
    this.gl.bindBuffer(this.gl.UNIFORM_BUFFER, this.buffer);
    this.gl.bufferData(this.gl.UNIFORM_BUFFER, floats, this.gl.DYNAMIC_DRAW);
  }

  bind(slot: number): void {
    this.gl.bindBufferBase(this.gl.UNIFORM_BUFFER, slot, this.buffer);
  }

  destroy(): void {
    this.gl.deleteBuffer(this.buffer);
  }
}

export class WebGlMesh implements Mesh {
  private readonly vertexArray: WebGLVertexArrayObject;
  private readonly buffers: WebGLBuffer[];
  private readonly starts: number[];

  constructor(
    private readonly gl: Gl,
    vertices: Float32Array,
    lists: readonly Uint32Array[],
  ) {
    gl.bindVertexArray((this.vertexArray = gl.createVertexArray()));
    this.starts = startsOf(lists);
    this.buffers = [gl.createBuffer(), gl.createBuffer()];
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[0]);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.buffers[1]);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.starts[lists.length] * 4, gl.STATIC_DRAW);
    lists.forEach((indices, list) => gl.bufferSubData(gl.ELEMENT_ARRAY_BUFFER, this.starts[list] * 4, indices));
  }

  /** Every pipeline that draws one mesh reads it alike. */
  layOut(attributes: readonly number[]): void {
    const { gl } = this;
    const stride = attributes.reduce((sum, floats) => sum + floats * 4, 0);
    gl.bindVertexArray(this.vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[0]);
    for (let location = 0, offset = 0; offset < stride; offset += attributes[location++] * 4) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, attributes[location], gl.FLOAT, false, stride, offset);
    }
  }

  draw(list: number, lines?: boolean): void {
    const { gl, starts } = this;
    gl.bindVertexArray(this.vertexArray);
    gl.drawElements(
      lines ? gl.LINES : gl.TRIANGLES,
      starts[list + 1] - starts[list],
      gl.UNSIGNED_INT,
      starts[list] * 4,
    );
  }

  destroy(): void {
    this.gl.deleteVertexArray(this.vertexArray);
    for (const buffer of this.buffers) this.gl.deleteBuffer(buffer);
  }
}
