// What a visitor meets once, while the code is cold. Each sample needs a process of its own.
import { execFileSync } from 'node:child_process';
import { rainbowCake } from '../../src/specimens/rainbow-cake/index.ts';
import { castSculpture } from '../../src/specimens/sculpture/index.ts';
import { meshSpecimen } from '../../src/specimens/specimen.ts';
import { meshAll } from '../../src/geometry/props/lazy-mesh.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { CAKE_PROPS, CAKE_PROGRAMS } from '../../src/toys/cake/catalogue.ts';
import { GUMMIES, PRESS_PROGRAMS } from '../../src/toys/press/catalogue.ts';
import { PLATEN } from '../../src/toys/press/constants.ts';
import { fitUnderPlaten } from '../../src/toys/press/fitting.ts';
import { machinePartsFor } from '../../src/toys/press/machine-model.ts';
import { SPECIMENS, STUDY_PROPS, STUDY_PROGRAMS } from '../../src/toys/study/catalogue.ts';
import { cakeGeometry, makeCake } from '../support/cake.js';
import { gummyGeometry, makePress } from '../support/press.js';
import { SHAPES } from '../support/sculptures.js';
import { makeStudy, wholeGeometry } from '../support/study.js';
import { cakeCutFrames } from './cake.js';
import { castFrames, drawnWords } from './custom.js';
import { cutFrames, jobFrames, rendererOn } from './frames.js';
import { burstFrames } from './press.js';
import { median, sum, time } from './timing.js';

const PROCESSES = 5;

const startUpRow = (job, props) => [
  'Slowest frame of meshing at start-up',
  Math.max(...jobFrames(job).times, ...jobFrames(meshAll(props)).times),
  4,
];
const cutRow = (times) => ['Slowest frame of the first cut', Math.max(...times), 4];

/** `mesh` makes what the toy needs beforehand. */
async function setUpRows(device, programs, { anatomy }, mesh, make) {
  const renderer = await rendererOn(device, anatomy, programs),
    kernel = await simdKernel();
  mesh();
  const start = performance.now(),
    toy = await make(kernel),
    setUp = performance.now() - start;
  return [
    ['Setting the toy up', setUp, 4],
    ['Its first picture', time(() => renderer.draw(toy.describe(1))), 4],
  ];
}

async function firstWordRows(device) {
  const { times, casting } = await castFrames(device, drawnWords()[0]);
  return [
    ['The first word: all work to its first frame', sum(times), 200],
    ['The first word: slowest frame', Math.max(...times), 4],
    cutRow(await cutFrames(device, { casting }, 0.3)),
  ];
}

async function firstSculptureRows(device) {
  const { times, result: casting } = jobFrames(castSculpture(SHAPES.animal()));
  return [
    ['Casting it: all work', sum(times), 200],
    ['Casting it: slowest frame', Math.max(...times), 4],
    cutRow(await cutFrames(device, { casting }, 0.3)),
  ];
}

/** Rows as in speed.js, from this process. */
export async function firstTimes(subject, device) {
  globalThis.gc();
  if (subject === 'custom') return firstWordRows(device);
  if (subject === 'sculpture') return firstSculptureRows(device);
  if (subject === 'press') {
    return [
      startUpRow(fitUnderPlaten(GUMMIES.watermelon), machinePartsFor(PLATEN)),
      ...(await setUpRows(
        device,
        PRESS_PROGRAMS,
        GUMMIES.watermelon,
        () => gummyGeometry('watermelon'),
        (kernel) => makePress({ fruit: 'watermelon', kernel }),
      )),
      ['Frame of the first burst', (await burstFrames(device, 'watermelon', 1))[0], 4],
    ];
  }
  if (subject === 'cake') {
    return [
      startUpRow(meshSpecimen(rainbowCake), CAKE_PROPS),
      ...(await setUpRows(device, CAKE_PROGRAMS, rainbowCake, cakeGeometry, (kernel) => makeCake({ kernel }))),
      cutRow((await cakeCutFrames(device, [0.2])).slice(0, 1)),
    ];
  }
  return [
    startUpRow(meshSpecimen(SPECIMENS[subject]), STUDY_PROPS),
    ...(await setUpRows(
      device,
      STUDY_PROGRAMS,
      SPECIMENS[subject],
      () => wholeGeometry(subject),
      (kernel) => makeStudy({ variant: subject }, kernel),
    )),
    cutRow(await cutFrames(device, { variant: subject }, 0.3)),
  ];
}

/** The same rows, each the median of several fresh processes. */
export function medianFirstTimes() {
  const runs = Array.from({ length: PROCESSES }, () =>
    JSON.parse(execFileSync(process.execPath, [...process.execArgv, ...process.argv.slice(1), 'first'])),
  );
  return runs[0].map(([label, , budget], row) => [label, median(runs.map((run) => run[row][1])), budget]);
}
