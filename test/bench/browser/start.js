// A cold start, beside model-viewer's.
import { median } from '../timing.js';
import { gpuOf, markupOf, visit } from './pages.js';

/** A back end, a throttling rate, and the budgets for the first picture and the freeze, as shares of model-viewer's. */
const CONDITIONS = [
  ['webgl2', 1, 1, 0.6],
  ['webgpu', 1, 0.5, 0.6],
  ['webgl2', 4, 1.5, undefined],
];

/** Runs in the page. The picture counts as live on the fourth frame after the element says that it is. */
export function watchStart() {
  const AFTERWARDS_MILLISECONDS = 1500;
  let framesLeft = Infinity;
  let last;
  const times = { picture: Infinity, freeze: 0, laterFreeze: 0 };
  const onReady = ({ target }) => target.id === 'toy' && (framesLeft = 4);
  for (const type of ['load', 'jelly-ready', 'jelly-error']) document.addEventListener(type, onReady, true);
  window.started = new Promise((resolve) => {
    last = performance.now();
    requestAnimationFrame(function frame() {
      const now = performance.now();
      const gap = now > times.picture ? 'laterFreeze' : 'freeze';
      times[gap] = Math.max(times[gap], now - last);
      last = now;
      if (--framesLeft === 0) times.picture = now;
      if (now < times.picture + AFTERWARDS_MILLISECONDS) requestAnimationFrame(frame);
      else resolve({ ...times, renderer: document.querySelector('#toy').getState?.().renderer });
    });
  });
}

async function timeStart(subject, renderer, throttling) {
  const markup = markupOf(subject, 'width: 700px; height: 600px');
  return visit({ markup, renderer, throttling, scripts: [watchStart] }, async (page) => ({
    ...(await page.evaluate(() => window.started)),
    gpu: await gpuOf(page, renderer),
  }));
}

/** The median of the runs that drew with the back end that was asked for. */
async function medianStart(subject, renderer, throttling, runs) {
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await timeStart(subject, renderer, throttling));
  const valid = all.filter((each) => subject === 'model-viewer' || each.renderer === renderer);
  const of = (key) => median(valid.map((each) => each[key])) ?? NaN;
  return { picture: of('picture'), freeze: of('freeze'), laterFreeze: of('laterFreeze'), gpu: valid[0]?.gpu };
}

function cell(milliseconds, reference, budget) {
  const ratio = milliseconds / reference;
  const verdict = budget === undefined ? '' : `≤ ${budget} ${ratio <= budget ? 'met' : 'MISSED'}`;
  return `${milliseconds.toFixed(0).padStart(6)} ms ${ratio.toFixed(2)} × ${verdict}`.padEnd(32);
}

export async function reportStarts(subjects, runs) {
  const references = {};
  for (const [renderer, throttling, pictureBudget, freezeBudget] of CONDITIONS) {
    const reference = (references[throttling] ??= await medianStart('model-viewer', 'webgl2', throttling, runs));
    console.log(`\nCold start on ${renderer}, CPU throttled ${throttling} times`);
    console.log(
      `${''.padEnd(16)}${'First live picture'.padEnd(32)}${'Longest freeze'.padEnd(32)}Longest in the next 1.5 s`,
    );
    for (const subject of ['model-viewer', ...subjects]) {
      const isOurs = subject !== 'model-viewer';
      const { picture, freeze, laterFreeze, gpu } = isOurs
        ? await medianStart(subject, renderer, throttling, runs)
        : reference;
      const cells = [
        cell(picture, reference.picture, isOurs ? pictureBudget : undefined),
        cell(freeze, reference.freeze, isOurs ? freezeBudget : undefined),
      ];
      console.log(`  ${subject.padEnd(14)}${cells.join('')}${laterFreeze.toFixed(0).padStart(6)} ms   ${gpu}`);
    }
  }
}
