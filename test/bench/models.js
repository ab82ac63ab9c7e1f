// From a model's file to its first picture. Each run has a process of its own, so that its code is as cold as a page's.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PlatformIO } from '@gltf-transform/core';
import { OBJLoader } from 'three/examples/jsm/loaders/OBJLoader.js';
import { STLLoader } from 'three/examples/jsm/loaders/STLLoader.js';
import { readModel } from '../../components/models/read-model.ts';
import { meshAll } from '../../src/geometry/props/lazy-mesh.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { castSculpture, SCULPTURE_ANATOMY } from '../../src/specimens/sculpture/index.ts';
import { STUDY_PROPS } from '../../src/toys/study/catalogue.ts';
import { Gltf, pngOf } from '../support/model-files.js';
import { IMAGE_GLOBALS, requestFor } from '../support/model-request.js';
import { makeStudy } from '../support/study.js';
import { berry, binaryStl, objOf } from '../support/triangles.js';
import { nullDevice, rendererOn } from './frames.js';
import { median, time } from './timing.js';

/** Ten times this makes an STL or OBJ that the elements would refuse for its size, which the add-on does not check. */
const TRIANGLES = 100_000;
const BUDGETS = { total: 1500, task: 50, growth: 10 };
const RUNS = 3;

const stripes = pngOf(256, 256, (column) => (column & 32 ? [240, 60, 60] : [250, 200, 40]));
const textured = (triangles) => new Gltf(berry(triangles)).texture(stripes);
const FILES = [
  ['GLB, textured', 'glb', (triangles) => textured(triangles).glb()],
  ['GLB, textured, Draco', 'glb', (triangles) => textured(triangles).compress('draco').glb()],
  ['STL', 'stl', (triangles) => binaryStl(berry(triangles))],
  ['OBJ', 'obj', (triangles) => objOf(berry(triangles))],
];

/** Milliseconds: in all, in the library's parse, and in the longest other step. */
async function timeOnce(format) {
  Object.assign(globalThis, IMAGE_GLOBALS);
  const request = requestFor(format, readFileSync(0));
  const renderer = await rendererOn(await nullDevice(), SCULPTURE_ANATOMY);
  const kernel = await simdKernel();
  const figures = { parse: 0, task: 0 };
  for (const [{ prototype }, name] of [
    [PlatformIO, 'readJSON'],
    [OBJLoader, 'parse'],
    [STLLoader, 'parse'],
  ]) {
    const parse = prototype[name];
    prototype[name] = function (source) {
      let result;
      figures.parse += time(() => (result = parse.call(this, source)));
      return result;
    };
  }
  request.run = async (job) => {
    for (let step; ;) {
      const parsed = figures.parse;
      figures.task = Math.max(figures.task, time(() => (step = job.next())) - (figures.parse - parsed));
      if (step.done) return step.value;
    }
  };
  const start = performance.now();
  const casting = await request.run(castSculpture(await readModel(request)));
  await request.run(meshAll(STUDY_PROPS));
  renderer.draw((await makeStudy({ casting }, kernel)).describe(1));
  return { ...figures, total: performance.now() - start };
}

function medians(format, input) {
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [...process.execArgv, process.argv[1], format], { input })),
  );
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));
}

function printRow(label, figure, unit, budget) {
  const verdict = budget ? `≤ ${budget}  ${figure <= budget ? 'met' : 'MISSED'}` : '';
  console.log(`  ${label.padEnd(66)}${figure.toFixed(1).padStart(8)} ${unit.padEnd(5)}${verdict}`);
}

async function report() {
  console.log('models');
  for (const [name, format, write] of FILES) {
    const { total, parse, task } = medians(format, await write(TRIANGLES));
    printRow(`${name}: ${TRIANGLES} triangles to the first frame`, total, 'ms', BUDGETS.total);
    printRow(`${name}: the library's parse`, parse, 'ms');
    printRow(`${name}: the longest other step`, task, 'ms', BUDGETS.task);
    const larger = medians(format, await write(10 * TRIANGLES));
    printRow(`${name}: ten times the triangles`, larger.total / total, '×', BUDGETS.growth);
  }
}

if (process.argv[2]) console.log(JSON.stringify(await timeOnce(process.argv[2])));
else await report();
process.exit(0);
