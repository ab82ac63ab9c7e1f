import type { GLTF } from '@gltf-transform/core';
import { BadSourceError } from '../../custom/bad-source.ts';

/** Each is WebAssembly, which a page may forbid, so none is started until a file needs it. */
const DECODERS = [
  {
    name: 'Draco',
    extension: 'KHR_draco_mesh_compression',
    dependency: 'draco3d.decoder',
    start: async (): Promise<unknown> => (await import('./draco.ts')).startDraco(),
  },
  {
    name: 'meshopt',
    extension: 'EXT_meshopt_compression',
    dependency: 'meshopt.decoder',
    start: async (): Promise<unknown> => {
      const { MeshoptDecoder } = await import('meshoptimizer/decoder');
      if (!MeshoptDecoder.supported) throw new Error('This browser has no WebAssembly.');
      await MeshoptDecoder.ready;
      return MeshoptDecoder;
    },
  },
] as const;

/** Starts the decoders that a file uses. One that cannot start is struck from a file that has a plain copy as well. */
export async function decodersFor(json: GLTF.IGLTF): Promise<Record<string, unknown>> {
  const started: Record<string, unknown> = {};
  for (const { name, extension, dependency, start } of DECODERS) {
    if (!json.extensionsUsed?.includes(extension)) continue;
    try {
      started[dependency] = await start();
    } catch (cause) {
      if (json.extensionsRequired?.includes(extension))
        throw Object.assign(new BadSourceError('sourceModelCompressed', { name }), { cause });
      json.extensionsUsed = json.extensionsUsed.filter((used) => used !== extension);
    }
  }
  return started;
}
