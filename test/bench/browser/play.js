// Real play on a phone's screen, with a slow CPU.
import { bringToCap, timeFirstCut } from './cuts.js';
import { markupOf, visit } from './pages.js';

const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const THROTTLING = 4;
const PULLS = 5;
const BUDGETS = { fps: 58, cutMilliseconds: 500 };

/** Runs in the page: shakes every piece, and gives the place of one to pull. */
function stir(toy, turn) {
  toy.nudge?.();
  toy.drop?.();
  const points = toy.getPieces().map(({ center }) => toy.project(center));
  const inView = points.filter(({ x, y }) => x > 20 && x < 370 && y > 150 && y < 520);
  return inView[turn % inView.length] ?? { x: 120, y: 380 };
}

function countFrames() {
  window.frameTimes = [];
  window.startTime = document.querySelector('#toy').getState().time;
  requestAnimationFrame(function frame(time) {
    window.frameTimes.push(time);
    requestAnimationFrame(frame);
  });
}

/** Drags a piece through the others for a second, with a real finger. */
async function pull(session, { x, y }) {
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (let step = 1; step <= 20; step++) {
    const moved = touch('touchMove', [{ x: x + ((390 - 2 * x) * step) / 20, y: y - 30 * Math.sin(step / 6) }]);
    await Promise.all([moved, new Promise((resolve) => setTimeout(resolve, 50))]);
  }
  await touch('touchEnd', []);
}

async function play(page, session) {
  const toy = page.locator('#toy');
  await toy.evaluate((element) => customElements.whenDefined(element.localName).then(() => element.ready));
  const cut = await toy.evaluate(timeFirstCut);
  await toy.evaluate(bringToCap);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  for (let turn = 0; turn <= PULLS; turn++) {
    // The first pull is not counted: `auto` is still finding its quality.
    if (turn === 1) await page.evaluate(countFrames);
    await pull(session, await toy.evaluate(stir, turn));
  }
  const [times, startTime] = await page.evaluate(() => [window.frameTimes, window.startTime]);
  const { pieces, renderer, time } = await toy.evaluate((element) => element.getState());
  const seconds = (times.at(-1) - times[0]) / 1000;
  return { cut, pieces, renderer, fps: (times.length - 1) / seconds, pace: (time - startTime) / seconds };
}

export async function reportPlay(subjects) {
  console.log(`\nPlay at 390 px: the first cut at full speed, then pulls at the cap, throttled ${THROTTLING} times`);
  for (const subject of subjects) {
    const markup = markupOf(subject, 'height: 700px').replace('id="toy"', 'id="toy" seed="1"');
    const { cut, pieces, renderer, fps, pace } = await visit(
      { markup, renderer: 'webgl2', throttling: 1, screen: PHONE },
      play,
    );
    const cutCell = Number.isNaN(cut)
      ? ''
      : `breaks in ${cut.toFixed(0)} ms ${cut <= BUDGETS.cutMilliseconds ? 'met' : 'MISSED'}`;
    const fpsCell = `${fps.toFixed(1)} fps ${fps >= BUDGETS.fps ? 'met' : 'MISSED'}`;
    console.log(
      `  ${subject.padEnd(14)}${cutCell.padEnd(28)}${fpsCell.padEnd(18)}at ${(100 * pace).toFixed(0)}% of real time, in ${pieces} pieces, on ${renderer}`,
    );
  }
}
