// One subject per process, as on a page with one toy. A row is its label, its milliseconds or a function to race, and
// its budget as a ratio to Jolt.
import { cpus } from 'node:os';
import { finish } from '../../src/math/job.ts';
import { cast } from '../../src/specimens/custom/index.ts';
import { FRUITS } from '../../src/toys/press/catalogue.ts';
import { fitMeshed } from '../../src/toys/press/fitting.ts';
import { castShape } from '../support/sculptures.js';
import { cakeCutFrames, cakeFrame, meltingFrame } from './cake.js';
import { CROWD, crowdStep } from './crowd.js';
import { castFrames, drawnWords } from './custom.js';
import { firstTimes, medianFirstTimes } from './first-times.js';
import { busyFrame, cutFrames, nullDevice } from './frames.js';
import { burstFrames, piecesFrame, pressingFrame } from './press.js';
import { median, race, sum } from './timing.js';

const [subject, isFirstTime] = process.argv.slice(2);
const device = await nullDevice();
const tets = (shape) => shape.tets.length / 4;
const percent = (share) => `${(share * 100).toFixed(2)}%`;
const touching = (frame) => `${frame.pieces} pieces awake, with ${frame.contacts()} contacts`;

async function cubeRows(cube) {
  console.log(
    `${cpus()[0].model}, Node ${process.version}. Ratios are to one step of Jolt's default build on the cube.`,
  );
  console.log(
    `Cube of ${cube.shape.masses.length} nodes and ${tets(cube.shape)} tets. Sag: Jolt ${percent(cube.joltSag)}, tets ${percent(cube.simd.sag)}, cells ${percent(cube.cells.sag)}.`,
  );
  const rows = [
    ['Jolt, SIMD build', cube.joltSimd.step],
    ['Tets, SIMD', cube.simd.step, 0.7],
    ['Tets, scalar', cube.scalar.step],
    ['Cells, SIMD', cube.cells.step, 0.3],
    [`${(tets(cube.largeShape) / tets(cube.shape)).toFixed(1)} times the tets, SIMD`, cube.large.step],
  ];
  for (const pairs of [0, 16, 32]) {
    const step = await crowdStep(pairs);
    rows.push([`${CROWD} small cubes, ${pairs} pairs touching, with ${step.contacts()} contacts`, step]);
  }
  return rows;
}

async function playRows(jelly) {
  const cuts = [];
  for (const angle of [0.3, 0.7, 1.1, 1.5, 1.9, 2.3, 2.7, 0.3]) cuts.push(await cutFrames(device, jelly, angle));
  const [, ...later] = cuts,
    atCap = await busyFrame(device, jelly, true);
  return [
    ['Frame, uncut and awake', await busyFrame(device, jelly, false), 1.25],
    [`Frame, ${touching(atCap)}`, atCap, 2.5],
    [
      `Slowest frame of a cut (${median(later.map((times) => times.length))} frames; 83 if on time)`,
      median(later.map((times) => Math.max(...times))),
      4,
    ],
  ];
}

const sculptureRows = () => playRows({ casting: castShape('animal') });

async function customRows() {
  const [first, ...words] = drawnWords(),
    rows = [];
  await castFrames(device, first);
  for (const word of words) {
    const casts = [await castFrames(device, word), await castFrames(device, word), await castFrames(device, word)];
    const own = [
      ['All work to the first frame', median(casts.map(({ times }) => sum(times))), 200],
      ['Its slowest frame', median(casts.map(({ times }) => Math.max(...times))), 4],
      ...(await playRows({ casting: casts[0].casting })),
    ];
    const standing = await busyFrame(device, { casting: finish(cast(word.artwork, 'stand')) }, false);
    own.push(['Frame, standing and awake', standing, 1.25]);
    rows.push(...own.map(([label, ...rest]) => [`"${word.text.slice(0, 5)}": ${label}`, ...rest]));
  }
  return rows;
}

async function pressRows() {
  const rows = [];
  const words = drawnWords().filter(({ text }) => text === 'SALE' || text.length > 20);
  for (const [fruit, jelly] of [
    ...[...FRUITS, 'gummy-bear'].map((name) => [name, { fruit: name }]),
    ...words.map(({ text, artwork }) => [
      text,
      { fruit: 'custom', fitting: finish(fitMeshed(finish(cast(artwork, 'stand')))) },
    ]),
  ]) {
    const [, ...later] = await burstFrames(device, jelly, 6),
      inPieces = await piecesFrame(device, jelly);
    rows.push(
      [`${fruit}: frame, at half its height`, await pressingFrame(device, jelly), 1.25],
      [`${fruit}: frame, ${touching(inPieces)}`, inPieces, 2.5],
      [`${fruit}: frame of the burst`, median(later), 4],
    );
  }
  return rows;
}

async function cakeRows() {
  const [, ...later] = await cakeCutFrames(device, [0.2, -0.6, 0.9, -0.1]),
    inPieces = await cakeFrame(device, true);
  return [
    ['Frame, whole, lit and awake', await cakeFrame(device, false), 1.25],
    ['Frame, melting, with drips and sprinkles', await meltingFrame(device), 1.25],
    [`Frame, ${touching(inPieces)}`, inPieces, 2.5],
    ['Slowest frame of a cut', median(later), 4],
  ];
}

async function report() {
  const toyRows =
    subject === 'cube'
      ? null
      : [
          ...medianFirstTimes(),
          ...(await (
            { press: pressRows, cake: cakeRows, custom: customRows, sculpture: sculptureRows }[subject] ?? playRows
          )({
            variant: subject,
          })),
        ];
  // Loaded late, so that its memory does not lengthen the garbage collector's pauses above.
  const cube = await (await import('./cubes.js')).cubes();
  const rows = [['Jolt', cube.jolt.step], ...(toyRows ?? (await cubeRows(cube)))];
  const raced = race(Object.fromEntries(rows.filter(([, measure]) => typeof measure === 'function')));
  console.log(subject);
  for (const [label, measure, budget] of rows) {
    const milliseconds = raced[label] ?? measure,
      jolts = milliseconds / raced.Jolt;
    const verdict = budget ? `≤ ${budget}  ${jolts <= budget ? 'met' : 'MISSED'}` : '';
    console.log(
      `  ${label.padEnd(66)}${milliseconds.toFixed(2).padStart(8)} ms${jolts.toFixed(2).padStart(8)} × Jolt   ${verdict}`,
    );
  }
}

if (isFirstTime) console.log(JSON.stringify(await firstTimes(subject, device)));
else await report();
process.exit(0);
