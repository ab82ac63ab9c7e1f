import deflated from 'draco3dgltf/draco_decoder_gltf.wasm?deflated';
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import { bytesOf } from '../../../src/math/base64.ts';

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const stream = new Blob([bytesOf(deflated)]).stream().pipeThrough(new DecompressionStream('deflate'));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** A decoder's memory never shrinks, and a damaged file can corrupt it, so each file gets a new one. */
export async function startDraco(): Promise<unknown> {
  const module = await (compiled ??= compile());
  return new Promise((resolve, reject): void => {
    createDecoder({
      instantiateWasm: (imports, receive) => void WebAssembly.instantiate(module, imports).then(receive).catch(reject),
    }).then(resolve, reject);
  });
}
