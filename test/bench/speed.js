import { cpus } from 'node:os';
import { cubes } from './cubes.js';
import { busyFrame, cutFrames, nullDevice, startUpFrames } from './frames.js';
import { median, race } from './timing.js';

// Start-up and the first cut come first, while the code is as cold as a visitor finds it.
const startUp = startUpFrames();
const device = await nullDevice();
const firstCut = await cutFrames(device, 0.3);
const laterCuts = [];
for (const angle of [0.7, 1.1, 1.5, 1.9, 2.3, 2.7, 0.3]) laterCuts.push(await cutFrames(device, angle));

const cube = await cubes();
const whole = await busyFrame(device, false);
const atCap = await busyFrame(device, true);
const ms = race({ jolt: cube.jolt.step, joltSimd: cube.joltSimd.step, simd: cube.simd.step, scalar: cube.scalar.step, large: cube.large.step, whole, atCap });

function row(what, milliseconds, budget) {
  const jolts = milliseconds / ms.jolt;
  const verdict = budget ? `≤ ${budget} J  ${jolts <= budget ? 'met' : 'MISSED'}` : '';
  console.log(`${what.padEnd(58)}${milliseconds.toFixed(2).padStart(7)} ms${jolts.toFixed(2).padStart(7)} J   ${verdict}`);
}

const tets = (shape) => shape.tets.length / 4;
const percent = (share) => `${(share * 100).toFixed(2)}%`;
console.log(`${cpus()[0].model}, Node ${process.version}. J is one step of Jolt's default build on the cube.`);
console.log(`Cube: ${cube.shape.masses.length} nodes, ${tets(cube.shape)} tets, ${cube.shape.edges.length / 2} edges. Sag: Jolt ${percent(cube.joltSag)}, ours ${percent(cube.sag)}.\n`);
row('Cube: Jolt', ms.jolt);
row('Cube: Jolt, SIMD build', ms.joltSimd);
row('Cube: our SIMD solver', ms.simd, 0.7);
row('Cube: our scalar solver', ms.scalar);
row(`Cube with ${(tets(cube.largeShape) / tets(cube.shape)).toFixed(1)} times the tets (${(ms.large / ms.simd).toFixed(1)} times the time)`, ms.large);
row('Frame: whole slice, awake', ms.whole, 1.25);
row(`Frame: ${atCap.pieces} pieces, awake, ${atCap.contacts()} contacts`, ms.atCap, 2.5);
row(`Slowest frame of a cut (median of ${laterCuts.length} cuts)`, median(laterCuts.map((times) => Math.max(...times))), 4);
row(`Slowest frame of the first cut (${firstCut.length} frames; 67 if not late)`, Math.max(...firstCut), 4);
row(`Slowest frame of meshing at start-up (${startUp.length} frames)`, Math.max(...startUp), 4);
process.exit(0);
