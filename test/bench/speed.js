import { cpus } from 'node:os';
import { FRUITS } from '../../src/toys/press/catalogue.ts';
import { SPECIMENS } from '../../src/toys/study/catalogue.ts';
import { cakeCutFrames, cakeFrame, meltingFrame } from './cake.js';
import { cubes } from './cubes.js';
import { busyFrame, cutFrames, nullDevice, startUpFrames } from './frames.js';
import { burstFrames, piecesFrame, pressingFrame } from './press.js';
import { median, race } from './timing.js';

const device = await nullDevice();
const toys = Object.keys(SPECIMENS).map((variant) => ({ variant, cuts: [] }));
// Start-up and the first cut come first, while the code is nearly as cold as a visitor finds it.
for (const toy of toys) {
  toy.startUp = startUpFrames(toy.variant);
  for (const angle of [0.3, 0.7, 1.1, 1.5, 1.9, 2.3, 2.7, 0.3]) toy.cuts.push(await cutFrames(device, toy.variant, angle));
}

const cakeCuts = await cakeCutFrames(device);
const bursts = {};
for (const fruit of FRUITS) bursts[fruit] = await burstFrames(device, fruit);

const cube = await cubes();
const contenders = Object.fromEntries(['jolt', 'joltSimd', 'simd', 'cells', 'scalar', 'large'].map((name) => [name, cube[name].step]));
for (const { variant } of toys) {
  contenders[variant] = await busyFrame(device, variant, false);
  contenders[`${variant} at the cap`] = await busyFrame(device, variant, true);
}
for (const fruit of FRUITS) {
  contenders[fruit] = await pressingFrame(device, fruit);
  contenders[`${fruit} in pieces`] = await piecesFrame(device, fruit);
}
Object.assign(contenders, { cake: await cakeFrame(device, false), melting: await meltingFrame(device), slices: await cakeFrame(device, true) });
const ms = race(contenders);

function row(what, milliseconds, budget) {
  const jolts = milliseconds / ms.jolt;
  const verdict = budget ? `≤ ${budget} J  ${jolts <= budget ? 'met' : 'MISSED'}` : '';
  console.log(`  ${what.padEnd(60)}${milliseconds.toFixed(2).padStart(7)} ms${jolts.toFixed(2).padStart(7)} J   ${verdict}`);
}

const tets = (shape) => shape.tets.length / 4;
const percent = (share) => `${(share * 100).toFixed(2)}%`;
console.log(`${cpus()[0].model}, Node ${process.version}. J is one step of Jolt's default build on the cube.`);
console.log(`Cube of ${cube.shape.masses.length} nodes and ${tets(cube.shape)} tets. Sag: Jolt ${percent(cube.joltSag)}, tets ${percent(cube.simd.sag)}, cells ${percent(cube.cells.sag)}.`);
row('Jolt', ms.jolt);
row('Jolt, SIMD build', ms.joltSimd);
row('Tets, SIMD', ms.simd, 0.7);
row('Tets, scalar', ms.scalar);
row('Cells, SIMD', ms.cells, 0.35);
row(`${(tets(cube.largeShape) / tets(cube.shape)).toFixed(1)} times the tets, in ${(ms.large / ms.simd).toFixed(1)} times the time`, ms.large);
for (const { variant, startUp, cuts: [first, ...later] } of toys) {
  const atCap = contenders[`${variant} at the cap`];
  console.log(variant);
  row('Frame, uncut and awake', ms[variant], 1.25);
  row(`Frame, ${atCap.pieces} pieces awake, with ${atCap.contacts()} contacts`, ms[`${variant} at the cap`], 2.5);
  row(`Slowest frame of a cut, median of ${later.length} (${median(later.map((times) => times.length))} frames; 67 if on time)`, median(later.map((times) => Math.max(...times))), 4);
  row(`Slowest frame of the first cut (${first.length} frames)`, Math.max(...first), 4);
  row(`Slowest frame of meshing at start-up (${startUp.length} frames)`, Math.max(...startUp), 4);
}
for (const fruit of FRUITS) {
  const inPieces = contenders[`${fruit} in pieces`];
  console.log(`press, ${fruit}`);
  row('Frame, at half its height', ms[fruit], 1.25);
  row(`Frame, ${inPieces.pieces} pieces awake, with ${inPieces.contacts()} contacts`, ms[`${fruit} in pieces`], 2.5);
  row(`Frame of the burst, median of ${bursts[fruit].length - 1}`, median(bursts[fruit].slice(1)), 4);
  row('Frame of the first burst', bursts[fruit][0], 4);
}
console.log('cake');
row('Frame, whole, lit and awake', ms.cake, 1.25);
row('Frame, melting, with drips and sprinkles', ms.melting, 1.25);
row(`Frame, ${contenders.slices.pieces} pieces awake, with ${contenders.slices.contacts()} contacts`, ms.slices, 2.5);
row(`Slowest frame of a cut, median of ${cakeCuts.length - 1}`, median(cakeCuts.slice(1)), 4);
row('Slowest frame of the first cut', cakeCuts[0], 4);
process.exit(0);
