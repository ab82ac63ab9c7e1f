// One subject per process, as on a page with one toy. Its start-up and first cut run while the code is as cold as a visitor finds it.
import { cpus } from 'node:os';
import { FRUITS } from '../../src/toys/press/catalogue.ts';
import { cakeCutFrames, cakeFrame, meltingFrame } from './cake.js';
import { cubes } from './cubes.js';
import { castFrames, drawInChromium } from './custom.js';
import { busyFrame, cutFrames, nullDevice, startUpFrames } from './frames.js';
import { burstFrames, piecesFrame, pressingFrame } from './press.js';
import { median, race } from './timing.js';

const [subject] = process.argv.slice(2);
const device = await nullDevice();
const tets = (shape) => shape.tets.length / 4;
const percent = (share) => `${(share * 100).toFixed(2)}%`;
const touching = (frame) => `${frame.pieces} pieces awake, with ${frame.contacts()} contacts`;

// A row is its label, its milliseconds or a function to race, and its budget in J.

function cubeRows(cube) {
  console.log(`${cpus()[0].model}, Node ${process.version}. J is one step of Jolt's default build on the cube.`);
  console.log(`Cube of ${cube.shape.masses.length} nodes and ${tets(cube.shape)} tets. Sag: Jolt ${percent(cube.joltSag)}, tets ${percent(cube.simd.sag)}, cells ${percent(cube.cells.sag)}.`);
  return [
    ['Jolt, SIMD build', cube.joltSimd.step],
    ['Tets, SIMD', cube.simd.step, 0.7],
    ['Tets, scalar', cube.scalar.step],
    ['Cells, SIMD', cube.cells.step, 0.35],
    [`${(tets(cube.largeShape) / tets(cube.shape)).toFixed(1)} times the tets, SIMD`, cube.large.step],
  ];
}

async function playRows(jelly) {
  const cuts = [];
  for (const angle of [0.3, 0.7, 1.1, 1.5, 1.9, 2.3, 2.7, 0.3]) cuts.push(await cutFrames(device, jelly, angle));
  const [first, ...later] = cuts, atCap = await busyFrame(device, jelly, true);
  return [
    ['Frame, uncut and awake', await busyFrame(device, jelly, false), 1.25],
    [`Frame, ${touching(atCap)}`, atCap, 2.5],
    [`Slowest frame of a cut, median of ${later.length} (${median(later.map((times) => times.length))} frames; 67 if on time)`, median(later.map((times) => Math.max(...times))), 4],
    [`Slowest frame of the first cut (${first.length} frames)`, Math.max(...first), 4],
  ];
}

async function studyRows(variant) {
  const startUp = startUpFrames(variant);
  return [...(await playRows({ variant })), [`Slowest frame of meshing at start-up (${startUp.length} frames)`, Math.max(...startUp), 4]];
}

async function customRows() {
  const WORDS = ['Jelly', 'OK', 'Größe', 'SALE', 'Hello world', 'Happy Birthday to you'], rows = [], castings = [];
  for (const [index, drawn] of (await drawInChromium(WORDS)).entries()) {
    const { times, casting } = await castFrames(device, drawn), name = `"${WORDS[index]}"${index === 0 ? ', the first word' : ''}`;
    rows.push([`${name}: all work to the first frame`, times.reduce((sum, each) => sum + each), 200], [`${name}: slowest of ${times.length} frames`, Math.max(...times), 4]);
    castings.push(casting);
  }
  for (const index of [3, 5]) for (const [label, ...rest] of await playRows({ casting: castings[index] })) rows.push([`"${WORDS[index].slice(0, 5)}": ${label}`, ...rest]);
  return rows;
}

async function pressRows() {
  const rows = [];
  for (const fruit of FRUITS) {
    const [first, ...later] = await burstFrames(device, fruit), inPieces = await piecesFrame(device, fruit);
    rows.push(
      [`${fruit}: frame, at half its height`, await pressingFrame(device, fruit), 1.25],
      [`${fruit}: frame, ${touching(inPieces)}`, inPieces, 2.5],
      [`${fruit}: frame of the burst, median of ${later.length}`, median(later), 4],
      [`${fruit}: frame of the first burst`, first, 4],
    );
  }
  return rows;
}

async function cakeRows() {
  const [first, ...later] = await cakeCutFrames(device), inPieces = await cakeFrame(device, true);
  return [
    ['Frame, whole, lit and awake', await cakeFrame(device, false), 1.25],
    ['Frame, melting, with drips and sprinkles', await meltingFrame(device), 1.25],
    [`Frame, ${touching(inPieces)}`, inPieces, 2.5],
    [`Slowest frame of a cut, median of ${later.length}`, median(later), 4],
    ['Slowest frame of the first cut', first, 4],
  ];
}

const toyRows = subject === 'cube' ? null : await ({ press: pressRows, cake: cakeRows, custom: customRows }[subject] ?? studyRows)(subject);
const cube = await cubes();
const rows = [['Jolt', cube.jolt.step], ...(toyRows ?? cubeRows(cube))];
const raced = race(Object.fromEntries(rows.filter(([, measure]) => typeof measure === 'function')));
console.log(subject);
for (const [label, measure, budget] of rows) {
  const milliseconds = raced[label] ?? measure, jolts = milliseconds / raced.Jolt;
  const verdict = budget ? `≤ ${budget} J  ${jolts <= budget ? 'met' : 'MISSED'}` : '';
  console.log(`  ${label.padEnd(76)}${milliseconds.toFixed(2).padStart(7)} ms${jolts.toFixed(2).padStart(7)} J   ${verdict}`);
}
process.exit(0);
