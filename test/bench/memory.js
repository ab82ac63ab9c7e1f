import { finish } from '../../src/math/job.ts';
import { QUALITIES } from '../../src/render/quality.ts';
import { Renderer } from '../../src/render/renderer.ts';
import { cast } from '../../src/specimens/custom/index.ts';
import { CAKE_PROGRAMS } from '../../src/toys/cake/catalogue.ts';
import { PRESS_PROGRAMS } from '../../src/toys/press/catalogue.ts';
import { STUDY_PROGRAMS } from '../../src/toys/study/catalogue.ts';
import { megabytesInUse } from '../support/memory.js';
import { castShape } from '../support/sculptures.js';
import { TallyGpu } from '../support/tally-gpu.js';
import { cakeFrame, meltingFrame } from './cake.js';
import { drawnWords } from './custom.js';
import { busyFrame, inertDevice } from './frames.js';
import { piecesFrame, pressingFrame } from './press.js';
import { bytesPerCall } from './timing.js';

const [subject] = process.argv.slice(2);
const studyFrames = (jelly) => ({
  programs: STUDY_PROGRAMS,
  atCap: (device) => busyFrame(device, jelly(), true),
  whole: (device) => busyFrame(device, jelly(), false),
});
const { programs, ...frames } =
  {
    press: {
      programs: PRESS_PROGRAMS,
      atCap: (device) => piecesFrame(device, 'fig'),
      pressing: (device) => pressingFrame(device, 'fig'),
    },
    cake: {
      programs: CAKE_PROGRAMS,
      atCap: (device) => cakeFrame(device, true),
      lit: (device) => cakeFrame(device, false),
      melting: meltingFrame,
    },
    custom: studyFrames(() => ({ casting: finish(cast(drawnWords().at(-1).artwork)) })),
    sculpture: studyFrames(() => ({ casting: castShape('animal') })),
  }[subject] ?? studyFrames(() => ({ variant: subject }));

const before = await megabytesInUse(),
  { toy } = await frames.atCap(inertDevice());
const solver = toy.jelly.world.kernel.heap.words.byteLength / 2 ** 20,
  script = (await megabytesInUse()) - before + solver;
const gpu = new TallyGpu(),
  renderer = new Renderer(gpu, gpu.createScreen(), programs);
await renderer.compile(toy.anatomy);
renderer.resize(1280, 720, QUALITIES.high);
renderer.draw(toy.describe(1));
console.log(
  `  Memory at the cap, 1280 × 720: ${script.toFixed(1)} MB of JS and WASM (≤ 48), ${(gpu.bytes / 2 ** 20).toFixed(1)} MB on the GPU (≤ 128)`,
);
for (const [name, frame] of Object.entries(frames))
  console.log(`  Allocated per frame, ${name}: ${bytesPerCall(await frame(inertDevice())).toFixed(0)} bytes`);
process.exit(0);
