import type { Gpu } from '../../src/render/gpu/gpu.ts';
import { WebGl } from '../../src/render/gpu/webgl.ts';
import { whenIdle } from '../../src/render/gpu/webgl-fence.ts';
import type { SharedContext } from '../../src/render/gpu/webgl-screen.ts';
import { WebGpu } from '../../src/render/gpu/webgpu.ts';
import type { JellyRenderer } from '../base/events.ts';
import { page } from './page.ts';
import { UnavailableError } from './unavailable.ts';

export interface Connection {
  readonly gpu: Gpu;
  /** This aborts when the device is lost. */
  readonly lost: AbortSignal;
  /** Whether the device is lost. It may know before `lost` does. */
  isLost(): boolean;
  /** Listens for errors that no call reported, such as a draw that the GPU refused. */
  onError(listener: (message: string) => void, signal: AbortSignal): void;
}

const connections = new WeakMap<GPUDevice | SharedContext, Connection>();

/** An adapter gives only one device, so each new device starts from a fresh one. */
async function requestDevice(): Promise<GPUDevice> {
  if (!navigator.gpu) throw new UnavailableError(isSecureContext ? 'no-webgpu' : 'insecure-context');
  const request = (): Promise<GPUAdapter | null> => navigator.gpu.requestAdapter().catch((): null => null);
  // Chromium's GPU process may find no adapter while it is still starting.
  const adapter = (await request()) ?? (await request());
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

function createContext(): SharedContext {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!gl) throw new UnavailableError('no-webgl2');
  return { gl, owner: null, lastDrawn: null };
}

async function sharedContext(): Promise<SharedContext> {
  const known = page().webgl;
  const context = (page().webgl = known && !known.gl.isContextLost() ? known : createContext());
  const { gl } = context;
  if (connections.has(context)) return context;
  await whenIdle(gl);
  // Either extension allows drawing to the half-float textures that every pass uses.
  if (
    gl.isContextLost() ||
    (gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float'))
  )
    return context;
  throw new UnavailableError('no-webgl2');
}

function connectToDevice(device: GPUDevice): Connection {
  const loss = new AbortController();
  void device.lost.then((): void => loss.abort());
  return {
    gpu: new WebGpu(device, navigator.gpu.getPreferredCanvasFormat()),
    lost: loss.signal,
    isLost: (): boolean => loss.signal.aborted,
    onError: (listener, signal): void =>
      device.addEventListener('uncapturederror', ({ error }) => listener(error.message), { signal }),
  };
}

function connectToContext(context: SharedContext): Connection {
  const loss = new AbortController();
  context.gl.canvas.addEventListener('webglcontextlost', (): void => loss.abort());
  // Asking WebGL for its errors would stall the page.
  const onError = (): void => {};
  return { gpu: new WebGl(context), lost: loss.signal, isLost: (): boolean => context.gl.isContextLost(), onError };
}

/** Connects to the page's one WebGPU device or WebGL2 context, and makes it if there is none. */
export async function connect(kind: JellyRenderer): Promise<Connection> {
  const native =
    kind === 'webgl2'
      ? await sharedContext()
      : await (page().device ??= requestDevice()).catch((error: unknown): never => {
          page().device = null;
          throw error;
        });
  const connection = connections.get(native) ?? ('gl' in native ? connectToContext(native) : connectToDevice(native));
  connections.set(native, connection);
  return connection;
}
