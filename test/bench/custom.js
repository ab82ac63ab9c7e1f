import { chromium } from 'playwright';
import { build } from 'vite';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { cast } from '../../src/specimens/custom/index.ts';
import { makeStudy } from '../support/study.js';
import { rendererOn, workForAFrame } from './frames.js';
import { time } from './timing.js';

/** Node has no canvas, so Chromium draws each word with the element's own code, and times it. */
export async function drawInChromium(words) {
  const [{ output }] = await build({ logLevel: 'warn', build: { write: false, lib: { entry: 'components/study/custom/lettering.ts', formats: ['iife'], name: 'lettering' } } });
  const browser = await chromium.launch(chromiumOptions()), page = await browser.newPage(), drawn = [];
  await page.addScriptTag({ content: output[0].code });
  // By the time that a word is asked for, the page has been drawn and has its fonts.
  await page.setContent('<b style="font-family: P052, serif">Jelly</b>');
  await page.screenshot();
  for (const word of words) {
    const { milliseconds, pixels, ...artwork } = await page.evaluate(async (text) => {
      const start = performance.now();
      const { pixels: { width, height, data }, ...rest } = await window.lettering.drawWords(text, 'P052, serif');
      return { milliseconds: performance.now() - start, pixels: { width, height, data: data.join() }, ...rest };
    }, word);
    drawn.push({ milliseconds, artwork: { ...artwork, pixels: { ...pixels, data: new Uint8ClampedArray(pixels.data.split(',')) } } });
  }
  await browser.close();
  return drawn;
}

/** Each frame's milliseconds from a new word to its first picture, and what was cast. */
export async function castFrames(device, { milliseconds, artwork }) {
  const renderer = await rendererOn(device), kernel = await simdKernel(), job = cast(artwork), times = [milliseconds];
  let step;
  do {
    const start = performance.now();
    workForAFrame(() => !(step = job.next()).done);
    times.push(performance.now() - start);
  } while (!step.done);
  const start = performance.now(), study = await makeStudy({ casting: step.value }, kernel);
  return { times: [...times, performance.now() - start, time(() => renderer.draw(study.describe(1)))], casting: step.value };
}
