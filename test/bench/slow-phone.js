// The built elements in Chromium, with the CPU throttled. It times the whole of each animation frame's callback.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { bringToCap, timeFirstCut } from './browser/cuts.js';
import { median } from './timing.js';

const THROTTLING = 4;
const BUDGET_MILLISECONDS = 16;
const FRAMES = { warmUp: 180, timed: 135 };
/** The tag, its attributes, and the method that keeps it awake. */
const TOYS = [
  ...['melon-slice', 'whole-melon', 'whole-orange', 'gummy-bear'].map((variant) => [
    'jelly-study',
    `variant="${variant}"`,
    'nudge',
  ]),
  ['jelly-study', 'variant="custom" text="SALE"', 'nudge'],
  ['jelly-study', 'text="WOBBLE" pose="stand"', 'nudge'],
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

async function open(browser, [tag, attributes], isScalar) {
  const page = await browser.newPage();
  await page.addInitScript(paceFrames, isScalar);
  await page.route('**/*', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<${tag} id="toy" ${attributes} seed="1" quality="low" renderer="webgpu" style="width: 390px; height: 600px"></${tag}>`,
    }),
  );
  await page.goto('http://localhost/');
  await page.addScriptTag({ content: readFileSync('dist/jelly-elements.min.js', 'utf8') });
  const { solver } = await page.locator('#toy').evaluate((toy) => toy.ready.then(() => toy.getState()));
  if (solver !== (isScalar ? 'scalar' : 'simd')) throw new Error(`The ${solver} solver ran.`);
  return page;
}

/** The median frame with the CPU throttled. */
async function frameTime(page, wake) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  const times = await play(page, wake, FRAMES.timed);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return median(times);
}

async function measure(browser, subject) {
  const wake = subject[2];
  const page = await open(browser, subject, false),
    toy = page.locator('#toy');
  await play(page, wake, FRAMES.warmUp);
  const whole = await frameTime(page, wake);
  await toy.evaluate((element) => element.reset());
  const cut = await toy.evaluate(timeFirstCut);
  await toy.evaluate(bringToCap);
  const atCap = await frameTime(page, wake);
  const { pieces } = await toy.evaluate((element) => element.getState());
  await page.close();
  const scalarPage = await open(browser, subject, true);
  await play(scalarPage, wake, FRAMES.warmUp);
  const scalar = await frameTime(scalarPage, wake);
  await scalarPage.close();
  return { whole, atCap, pieces, scalar, cut };
}

const judged = (time) => `${time.toFixed(1).padStart(5)} ${time <= BUDGET_MILLISECONDS ? 'met   ' : 'MISSED'}`;

const browser = await chromium.launch(chromiumOptions());
console.log(
  `slow-phone: Chromium ${browser.version()}, throttled ${THROTTLING} times. Milliseconds, of ${BUDGET_MILLISECONDS}.`,
);
for (const subject of TOYS) {
  const { whole, atCap, pieces, scalar, cut } = await measure(browser, subject);
  const firstCut = Number.isNaN(cut) ? '' : `; at full speed, breaks open in ${cut.toFixed(0)}`;
  console.log(
    `  ${subject.slice(0, 2).join(' ').padEnd(44)}whole ${judged(whole)} in ${pieces} pieces ${judged(atCap)} scalar, whole ${scalar.toFixed(1)}${firstCut}`,
  );
}
await browser.close();
