import type { Gpu } from '../../src/render/gpu/gpu.ts';
import { WebGl } from '../../src/render/gpu/webgl.ts';
import { WebGpu } from '../../src/render/gpu/webgpu.ts';
import type { JellyRenderer } from '../base/events.ts';
import { page } from './page.ts';
import { UnavailableError } from './unavailable.ts';

export interface Connection {
  readonly gpu: Gpu;
  /** This aborts when the device is lost. */
  readonly lost: AbortSignal;
}

const connections = new WeakMap<GPUDevice | WebGL2RenderingContext, Connection>();

/** An adapter gives only one device, so each new device starts from a fresh one. */
async function requestDevice(): Promise<GPUDevice> {
  if (!navigator.gpu) throw new UnavailableError(isSecureContext ? 'no-webgpu' : 'insecure-context');
  const adapter = await navigator.gpu.requestAdapter().catch((): null => null);
  if (!adapter) throw new UnavailableError('no-adapter');
  const device = await adapter.requestDevice().catch((error: Error): never => {
    throw new UnavailableError('no-device', error.message);
  });
  device.addEventListener('uncapturederror', ({ error }): void => console.error(`jelly-elements: ${error.message}`));
  void device.lost.then((): void => {
    page().device = null;
  });
  return device;
}

function sharedContext(): WebGL2RenderingContext {
  const known = page().context;
  if (known && !known.isContextLost()) return known;
  const gl = document.createElement('canvas').getContext('webgl2', { antialias: false, depth: false });
  // Either extension allows drawing to the half-float textures that every pass uses.
  if (!gl || !(gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float')))
    throw new UnavailableError('no-webgl2');
  return (page().context = gl);
}

/** Connects to the page's one WebGPU device or WebGL2 context, and makes it if there is none. */
export async function connect(kind: JellyRenderer): Promise<Connection> {
  const native =
    kind === 'webgl2'
      ? sharedContext()
      : await (page().device ??= requestDevice()).catch((error: unknown): never => {
          page().device = null;
          throw error;
        });
  const known = connections.get(native);
  if (known) return known;
  const loss = new AbortController();
  const lose = (): void => loss.abort();
  const isWebGpu = 'lost' in native;
  if (isWebGpu) void native.lost.then(lose);
  else native.canvas.addEventListener('webglcontextlost', lose);
  const connection: Connection = {
    gpu: isWebGpu ? new WebGpu(native, navigator.gpu.getPreferredCanvasFormat()) : new WebGl(native),
    lost: loss.signal,
  };
  connections.set(native, connection);
  return connection;
}
