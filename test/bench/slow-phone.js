// The built elements in Chromium, with the CPU throttled. It times the whole of each animation frame's callback.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { median } from './timing.js';

const THROTTLING = 4;
const BUDGET_MILLISECONDS = 16;
const FRAMES = { warmUp: 180, timed: 135 };
/** The tag, its attributes, and the method that keeps it awake. */
const TOYS = [
  ...['melon-slice', 'whole-melon', 'whole-orange'].map((variant) => ['jelly-study', `variant="${variant}"`, 'nudge']),
  ['jelly-study', 'variant="custom" text="SALE"', 'nudge'],
  ['jelly-press', '', 'press'],
  ['jelly-cake', 'lit', 'drop'],
];

/**
 * Commands are encoded and then dropped, since a software GPU would take both cores. By its timestamp, every frame is a
 * sixtieth of a second.
 */
function paceFrames(isScalar) {
  if (isScalar) delete window.WebAssembly;
  const request = requestAnimationFrame;
  let now = 0;
  GPUQueue.prototype.submit = () => {};
  window.times = [];
  window.requestAnimationFrame = (callback) =>
    request(async () => {
      const start = performance.now();
      callback((now += 1000 / 60));
      // Lit renders in a microtask.
      await Promise.resolve();
      window.times.push(performance.now() - start);
      window.onFrame?.();
    });
}

const play = (page, wake, frames) =>
  page.locator('#toy').evaluate(
    (toy, [method, count]) =>
      new Promise((resolve) => {
        window.times = [];
        toy[method]();
        window.onFrame = () => {
          if (window.times.length % 45 === 0) toy[method]();
          if (window.times.length === count) resolve(window.times.slice());
        };
      }),
    [wake, frames],
  );

async function frameTime(browser, [tag, attributes, wake], isScalar) {
  const page = await browser.newPage();
  await page.addInitScript(paceFrames, isScalar);
  await page.route('**/*', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<${tag} id="toy" ${attributes} quality="low" renderer="webgpu" style="width: 390px; height: 600px"></${tag}>`,
    }),
  );
  await page.goto('http://localhost/');
  await page.addScriptTag({ content: readFileSync('dist/jelly-elements.min.js', 'utf8') });
  const { solver } = await page.locator('#toy').evaluate((toy) => toy.ready.then(() => toy.getState()));
  if (solver !== (isScalar ? 'scalar' : 'simd')) throw new Error(`The ${solver} solver ran.`);
  await play(page, wake, FRAMES.warmUp);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  const times = await play(page, wake, FRAMES.timed);
  await page.close();
  return median(times);
}

const browser = await chromium.launch(chromiumOptions());
console.log(`slow-phone: Chromium ${browser.version()}, throttled ${THROTTLING} times`);
for (const toy of TOYS) {
  const simd = await frameTime(browser, toy, false),
    scalar = await frameTime(browser, toy, true);
  console.log(
    `  ${toy.slice(0, 2).join(' ').padEnd(44)}${simd.toFixed(1).padStart(6)} ms   ≤ ${BUDGET_MILLISECONDS} ${simd <= BUDGET_MILLISECONDS ? 'met' : 'MISSED'}   scalar ${scalar.toFixed(1)} ms`,
  );
}
await browser.close();
