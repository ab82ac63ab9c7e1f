import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { meshAll } from '../../src/geometry/props/lazy-mesh.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { cast } from '../../src/specimens/custom/index.ts';
import { STUDY_PROPS } from '../../src/toys/study/catalogue.ts';
import { makeStudy } from '../support/study.js';
import { jobFrames, rendererOn } from './frames.js';
import { time } from './timing.js';

/** Each has its `text`, its `artwork`, and the `milliseconds` that drawing took: see words.js. */
export const drawnWords = () => deserialize(readFileSync('node_modules/.cache/jelly-words/words.bin'));

/** Each frame's milliseconds from a new word to its first picture, and what was cast. */
export async function castFrames(device, { milliseconds, artwork }) {
  const renderer = await rendererOn(device, 'custom'),
    kernel = await simdKernel(),
    { times, result: casting } = jobFrames(cast(artwork));
  times.push(...jobFrames(meshAll(STUDY_PROPS)).times);
  const start = performance.now(),
    study = await makeStudy({ casting }, kernel);
  return {
    times: [milliseconds, ...times, performance.now() - start, time(() => renderer.draw(study.describe(1)))],
    casting,
  };
}
