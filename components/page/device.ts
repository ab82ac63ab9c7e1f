import type { Gpu } from '../../src/render/gpu/gpu.ts';
import { WebGpu } from '../../src/render/gpu/webgpu.ts';
import type { JellyErrorReason } from '../base/events.ts';
import { page } from './page.ts';

/** Why nothing can be drawn. `message` is the browser's own detail, if it gave any. */
export class Unavailable extends Error {
  constructor(
    readonly reason: JellyErrorReason,
    detail: string = '',
  ) {
    super(detail);
  }
}

export interface Connection {
  readonly gpu: Gpu;
  /** Aborted when the device is lost. */
  readonly lost: AbortSignal;
}

const connections = new WeakMap<GPUDevice, Connection>();

/** An adapter gives only one device, so each new device starts from a fresh one. */
async function requestDevice(): Promise<GPUDevice> {
  if (!navigator.gpu) throw new Unavailable(isSecureContext ? 'no-webgpu' : 'insecure-context');
  const adapter = await navigator.gpu.requestAdapter().catch((): null => null);
  if (!adapter) throw new Unavailable('no-adapter');
  const device = await adapter.requestDevice().catch((error: Error): never => {
    throw new Unavailable('no-device', error.message);
  });
  device.addEventListener('uncapturederror', ({ error }): void => console.error(`jelly-elements: ${error.message}`));
  void device.lost.then((): void => {
    page().device = null;
  });
  return device;
}

/** The page's one GPU. */
export async function connect(renderer: 'auto' | 'webgpu' | 'webgl2'): Promise<Connection> {
  if (renderer === 'webgl2') throw new Unavailable('no-webgl2');
  const device = await (page().device ??= requestDevice()).catch((error: unknown): never => {
    page().device = null;
    throw error;
  });
  const known = connections.get(device);
  if (known) return known;
  const loss = new AbortController();
  const connection: Connection = { gpu: new WebGpu(device, navigator.gpu.getPreferredCanvasFormat()), lost: loss.signal };
  connections.set(device, connection);
  void device.lost.then(() => loss.abort());
  return connection;
}
