const nothing = () => {};
const IDLE_PASS = new Proxy({}, { get: () => nothing });

/**
 * For tests that are not about pixels, since a software GPU takes seconds to link pipelines and to draw.
 * Adapters, devices, shader modules, buffers and textures stay real.
 */
export function skipDrawing(scope = window) {
  Object.assign(scope.GPUDevice.prototype, {
    createRenderPipelineAsync: () => Promise.resolve({ getBindGroupLayout: nothing }),
    createBindGroup: () => ({}),
    createCommandEncoder: () => ({ beginRenderPass: () => IDLE_PASS, finish: nothing }),
  });
  scope.GPUQueue.prototype.submit = nothing;
  scope.GPUCanvasContext.prototype.getCurrentTexture = () => ({ createView: nothing });
}

export const pageDevice = (scope = window) => scope[Symbol.for('jelly-elements')]?.device;

/** Loses the page's device, as a driver reset would. */
export async function loseDevice() {
  const device = await pageDevice();
  device?.destroy();
  await device?.lost;
}
