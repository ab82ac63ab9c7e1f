/**
 * For tests that are not about pixels, since a software GPU takes seconds to link pipelines and to draw.
 * Adapters, devices, contexts, shader modules, buffers and textures stay real. It names nothing outside itself, so it
 * can be sent to another frame.
 */
export function skipDrawing(scope = window) {
  const nothing = Function.prototype;
  const idlePass = new Proxy({}, { get: () => nothing });
  const { shaderSource } = scope.WebGL2RenderingContext.prototype;
  Object.assign(scope.WebGL2RenderingContext.prototype, {
    shaderSource(stage) {
      shaderSource.call(this, stage, '#version 300 es\nvoid main() {}');
    },
    drawArrays: nothing,
    drawElements: nothing,
    blitFramebuffer: nothing,
    clear: nothing,
  });
  if (!scope.GPUDevice) return;
  Object.assign(scope.GPUDevice.prototype, {
    createRenderPipelineAsync: () => Promise.resolve({ getBindGroupLayout: nothing }),
    createBindGroup: () => ({}),
    createCommandEncoder: () => ({ beginRenderPass: () => idlePass, finish: nothing }),
  });
  // The GPU frees destroyed textures only after a submit. With none, a test that resizes often runs it out of memory.
  const { submit } = scope.GPUQueue.prototype;
  scope.GPUQueue.prototype.submit = function () {
    submit.call(this, []);
  };
  scope.GPUCanvasContext.prototype.getCurrentTexture = () => ({ createView: nothing });
}

export const pageDevice = (scope = window) => scope[Symbol.for('jelly-elements')]?.device;
export const pageContext = (scope = window) => scope[Symbol.for('jelly-elements')]?.webgl?.gl;

/** Loses the page's device and its WebGL2 context, as a driver reset would. */
export async function loseDevice() {
  const device = await pageDevice(),
    gl = pageContext();
  device?.destroy();
  await device?.lost;
  if (!gl || gl.isContextLost()) return;
  await new Promise((resolve) => {
    gl.canvas.addEventListener('webglcontextlost', resolve);
    gl.getExtension('WEBGL_lose_context').loseContext();
  });
}

/** For tests of pictures: everything is real, but only the frame that `toBlob` draws reaches the slow software GPU. */
export function drawOnlyPhotographs() {
  let isPosing = false;
  for (const [owner, name] of [
    [GPUQueue.prototype, 'submit'],
    [WebGL2RenderingContext.prototype, 'drawArrays'],
    [WebGL2RenderingContext.prototype, 'drawElements'],
  ]) {
    const real = owner[name];
    owner[name] = function (...args) {
      if (isPosing) real.apply(this, args);
      else if (name === 'submit') real.call(this, []);
    };
  }
  const { prototype } = Object.getPrototypeOf(customElements.get('jelly-study'));
  const { toBlob } = prototype,
    encode = HTMLCanvasElement.prototype.toBlob;
  prototype.toBlob = async function () {
    await this.ready;
    isPosing = true;
    return toBlob.call(this);
  };
  HTMLCanvasElement.prototype.toBlob = function (done) {
    isPosing = false;
    encode.call(this, done);
  };
}
