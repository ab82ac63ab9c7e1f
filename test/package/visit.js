import { join } from 'node:path';
import { expect } from 'chai';
import { build } from 'vite';
import { CHECKOUT } from './support.js';

const [
  {
    output: [gpuSupport],
  },
] = await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry: join(CHECKOUT, 'test/support/gpu.js'), formats: ['iife'], name: 'gpuSupport' } },
});

const settingsOf = ({ tool, paused, slowMotion, firmness, shadowRoot }) => ({
  tool,
  paused,
  slowMotion,
  firmness,
  alt: shadowRoot.querySelector('[part~="stage"]').ariaLabel,
});

/** The ends of a stroke through the middle of the jelly, in the window. */
function strokeOf(study) {
  const [{ center, min, max }] = study.getPieces(),
    { left, top } = study.getBoundingClientRect();
  return [min[0] - 0.1, max[0] + 0.1]
    .map((x) => study.project([x, max[1], center[2]]))
    .map(({ x, y }) => [left + x, top + y]);
}

async function play(page, address) {
  const study = page.locator('jelly-study');
  await page.goto(address);
  await page.waitForSelector('.mounted');
  if (address.endsWith('?late')) {
    expect(await study.evaluate((element) => element.matches(':defined'))).to.be.false;
    await page.click('#load');
  }
  await page.waitForSelector('jelly-study:defined');
  await study.evaluate((element) => element.advance(1.5));
  const wanted = { tool: 'knife', paused: false, slowMotion: true, firmness: 0.7, alt: 'A melon' };
  expect(await study.evaluate(settingsOf)).to.deep.equal(wanted);

  const [from, to] = await study.evaluate(strokeOf);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
  await study.evaluate((element) => element.advance(1.6));
  expect(await study.evaluate((element) => element.getState())).to.include({ solver: 'simd', pieces: 2 });
  // Each `jelly-cut` appends its count of pieces, so a doubled listener shows.
  expect(await page.textContent('output:not(:empty)')).to.equal('2');

  for (const paused of [true, false]) {
    await page.click('#pause');
    expect(await study.evaluate(settingsOf)).to.deep.equal({ ...wanted, paused, slowMotion: !paused });
  }
}

/**
 * Cuts the melon of one of the apps with the mouse, and checks what the app set and heard. With `?late`, the app
 * renders before the script loads.
 */
export async function visit(browser, address, { draws = false } = {}) {
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  if (!draws) await page.addInitScript(`${gpuSupport.code}; gpuSupport.skipDrawing();`);
  const complaints = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type()) && !message.text().startsWith('Lit is in dev mode'))
      complaints.push(message.text());
  });
  try {
    await play(page, address);
  } finally {
    await page.close();
    // A complaint explains a failure better than the timeout that follows it.
    expect(complaints).to.deep.equal([]);
  }
}
