/**
 * For tests that are not about pixels, since a software GPU takes seconds to link pipelines and to draw.
 * Adapters, devices, contexts, shader modules, buffers and textures stay real. It names nothing outside itself, so it can be sent to another frame.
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
  scope.GPUQueue.prototype.submit = nothing;
  scope.GPUCanvasContext.prototype.getCurrentTexture = () => ({ createView: nothing });
}

export const pageDevice = (scope = window) => scope[Symbol.for('jelly-elements')]?.device;
export const pageContext = (scope = window) => scope[Symbol.for('jelly-elements')]?.context;

/** Loses the page's device and its WebGL2 context, as a driver reset would. */
export async function loseDevice() {
  const device = await pageDevice(), gl = pageContext();
  device?.destroy();
  await device?.lost;
  if (!gl || gl.isContextLost()) return;
  await new Promise((resolve) => {
    gl.canvas.addEventListener('webglcontextlost', resolve);
    gl.getExtension('WEBGL_lose_context').loseContext();
  });
}
