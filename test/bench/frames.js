import { create, globals } from 'webgpu';
import { WebGpu } from '../../src/render/gpu/webgpu.ts';
import { QUALITIES } from '../../src/render/quality.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { STUDY_PROGRAMS } from '../../src/toys/study/catalogue.ts';
import { WORK_MILLISECONDS } from '../../components/page/frame-loop.ts';
import { playToCap, restingStudy, strokeThrough, topOf } from '../support/study.js';
import { time } from './timing.js';

Object.assign(globalThis, globals);
// Dawn frees the device if its instance is collected.
export const dawn = create(['backend=null']);

/** Dawn with no GPU behind it: every call is validated and encoded, and nothing is drawn. */
export const nullDevice = async () => (await dawn.requestAdapter()).requestDevice();

/** A device that does nothing. WebGPU's own encoders are new objects every frame, and would hide the engine's count. */
export function inertDevice() {
  const nothing = () => {};
  const self = () => inert;
  const inert = { messages: [], createRenderPipelineAsync: async () => inert };
  for (const name of [
    'createBuffer',
    'createTexture',
    'createView',
    'createSampler',
    'createShaderModule',
    'getCompilationInfo',
  ])
    inert[name] = self;
  for (const name of ['createBindGroup', 'getBindGroupLayout', 'createCommandEncoder', 'beginRenderPass', 'finish'])
    inert[name] = self;
  for (const name of ['setPipeline', 'setBindGroup', 'setVertexBuffer', 'setIndexBuffer', 'draw', 'drawIndexed', 'end'])
    inert[name] = nothing;
  for (const name of ['destroy', 'writeBuffer', 'writeTexture', 'submit']) inert[name] = nothing;
  inert.queue = inert;
  return inert;
}

export async function rendererOn(device, anatomy, programs = STUDY_PROGRAMS) {
  const texture = device.createTexture({
    size: [128, 72],
    format: 'rgba8unorm',
    usage: GPUTextureUsage.RENDER_ATTACHMENT,
  });
  const canvas = { getContext: () => ({ configure() {}, getCurrentTexture: () => texture }) };
  const gpu = new WebGpu(device, 'rgba8unorm');
  const renderer = new Renderer(gpu, gpu.createScreen(canvas), programs);
  await renderer.compile(anatomy);
  renderer.resize(128, 72, QUALITIES.high);
  return renderer;
}

export function workForAFrame(work) {
  const start = performance.now();
  let isBusy = true;
  while (isBusy && performance.now() - start < WORK_MILLISECONDS) isBusy = work();
  return isBusy;
}

/** Each frame's milliseconds while a job runs, and its result. */
export function jobFrames(job) {
  const times = [];
  let step;
  do times.push(time(() => workForAFrame(() => !(step = job.next()).done)));
  while (!step.done);
  return { times, result: step.value };
}

export async function frameOf(toy, device, programs = STUDY_PROGRAMS) {
  const renderer = await rendererOn(device, toy.anatomy, programs);
  return () => {
    for (let seconds = 0; seconds < 0.016; seconds += toy.stepSeconds) toy.step();
    toy.ease(1 / 60);
    renderer.draw(toy.describe(0.5));
  };
}

/** One frame's work with every piece awake. At the cap, the pieces are drawn together so that they all touch. */
export async function busyFrame(device, jelly, atCap) {
  const study = await restingStudy({ ...jelly, tool: 'knife' });
  if (atCap) playToCap(study, 3, { throws: false });
  return keptBusy(study, await frameOf(study, device), atCap ? 0.35 / study.specimen.scale : 0);
}

/** A frame that first wakes every piece, and pulls it toward the middle. */
export function keptBusy(toy, frame, pull) {
  const { world } = toy.jelly;
  const gather = () => {
    for (let index = 0; index < world.bodies.length; index++) {
      const body = world.bodies[index];
      body.wake();
      if (pull === 0) continue;
      for (let at = 0; at < body.nodeCount * 4; at += 2) body.velocities[at] -= body.fit.centre[at % 4] * pull;
    }
  };
  const busy = () => {
    gather();
    frame();
  };
  for (let step = 0; step < 240; step++) busy();
  return Object.assign(busy, { toy, pieces: world.bodies.length, contacts: () => world.contacts.list.count });
}

/**
 * Each frame's milliseconds while a stroke is drawn over a quarter of a second and released, and until `isCutting` is
 * false.
 */
export function strokeFrames(toy, frame, { x1, y1, x2, y2 }, isCutting) {
  const after = (gesture) => time(() => [gesture(), frame(), workForAFrame(() => toy.work())]);
  const times = [after(() => toy.press(x1, y1, 0))];
  for (let count = 1; count <= 15; count++)
    times.push(after(() => toy.move(x1 + ((x2 - x1) * count) / 15, y1 + ((y2 - y1) * count) / 15)));
  times.push(time(() => [toy.release(), frame()]));
  while (isCutting()) times.push(after(() => {}));
  return times;
}

function strokeAcross(study, { casting }, angle) {
  const [first, ...others] = study.listPieces();
  if (!casting) return strokeThrough(study, topOf(study), angle, 1.4 * study.specimen.scale);
  // A word reaches far beyond its first letter, and over a figure's middle there may be only air.
  return others.length > 0
    ? strokeThrough(study, topOf(study), angle, 9 * study.specimen.scale)
    : strokeThrough(study, first.center, angle, 2.8 * study.specimen.scale);
}

export async function cutFrames(device, jelly, angle) {
  const study = await restingStudy({ ...jelly, tool: 'knife' });
  const frame = await frameOf(study, device);
  for (let step = 0; step < 30; step++) frame();
  const times = strokeFrames(study, frame, strokeAcross(study, jelly, angle), () => study.cutter.cut);
  if (!study.events.some(({ name }) => name === 'cut')) throw new Error('The stroke cut nothing.');
  return times;
}
