// A real GPU through Dawn, with a timestamp at each end of every pass.
import { PNG } from 'pngjs';
import { create, globals } from 'webgpu';
import { WebGpu } from '../../src/render/gpu/webgpu.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { median } from './timing.js';

Object.assign(globalThis, globals);
const MAX_STAMPS = 32;

// Dawn frees the device if its instance is collected.
globalThis.dawn = create(['disable-dawn-features=timestamp_quantization']);
export const adapter = await globalThis.dawn.requestAdapter({ powerPreference: 'high-performance' });
if (!adapter?.features.has('timestamp-query')) throw new Error('This benchmark needs a GPU with timestamp queries.');
const device = await adapter.requestDevice({ requiredFeatures: ['timestamp-query'] });

const querySet = device.createQuerySet({ type: 'timestamp', count: MAX_STAMPS });
const stamps = device.createBuffer({
  size: MAX_STAMPS * 8,
  usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC,
});
const plainEncoder = device.createCommandEncoder.bind(device);
let stampCount = 0;

device.createCommandEncoder = () => {
  const encoder = plainEncoder(),
    begin = encoder.beginRenderPass.bind(encoder);
  stampCount = 0;
  encoder.beginRenderPass = (pass) =>
    begin({
      ...pass,
      timestampWrites: { querySet, beginningOfPassWriteIndex: stampCount++, endOfPassWriteIndex: stampCount++ },
    });
  return encoder;
};

async function readBack(size, copy) {
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ }),
    encoder = plainEncoder();
  copy(encoder, buffer);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const bytes = buffer.getMappedRange().slice(0);
  buffer.destroy();
  return bytes;
}

/** Of the last frame, in milliseconds: the whole, from the first stamp to the last, and then each pass. */
async function lastFrameTimes() {
  const ticks = new BigUint64Array(
    await readBack(stampCount * 8, (encoder, buffer) => {
      encoder.resolveQuerySet(querySet, 0, stampCount, stamps, 0);
      encoder.copyBufferToBuffer(stamps, 0, buffer, 0, buffer.size);
    }),
  );
  const between = (from, to) => Number(ticks[to] - ticks[from]) / 1e6;
  return [
    between(0, ticks.length - 1),
    ...Array.from({ length: ticks.length / 2 }, (_, pass) => between(pass * 2, pass * 2 + 1)),
  ];
}

const gpu = new WebGpu(device, 'rgba8unorm');

/** A renderer whose screen is a texture. */
export async function openScreen({ toy, programs, backdrop }, width, height, quality) {
  const texture = device.createTexture({
    size: [width, height],
    format: 'rgba8unorm',
    usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
  });
  const canvas = {
    getContext: () => ({ configure() {}, unconfigure: () => texture.destroy(), getCurrentTexture: () => texture }),
  };
  const renderer = new Renderer(gpu, gpu.createScreen(canvas), programs);
  await renderer.compile(toy.anatomy);
  renderer.resize(width, height, quality);
  renderer.setBackdrop({ colour: backdrop, isTransparent: false });
  return {
    renderer,
    async time(scene, frames) {
      const samples = [];
      for (let frame = 0; frame < frames; frame++) {
        renderer.draw(scene);
        samples.push(await lastFrameTimes());
      }
      return samples[0].map((_, column) => median(samples.map((sample) => sample[column])));
    },
    async photograph() {
      const bytesPerRow = Math.ceil(width / 64) * 256,
        png = new PNG({ width, height });
      const bytes = await readBack(bytesPerRow * height, (encoder, buffer) =>
        encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]),
      );
      for (let row = 0; row < height; row++)
        png.data.set(new Uint8Array(bytes, row * bytesPerRow, width * 4), row * width * 4);
      return PNG.sync.write(png);
    },
  };
}
