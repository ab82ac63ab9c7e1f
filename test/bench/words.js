// Node has no canvas, so Chromium draws each word with the element's own code, and times it. The other benchmarks read
// the file.
import { writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { chromium } from 'playwright';
import { build } from 'vite';
import { chromiumOptions } from '../../scripts/chromium.ts';

const WORDS = ['Jelly', 'SALE', 'Hello world', 'Happy Birthday to you'];

const [{ output }] = await build({
  logLevel: 'warn',
  build: { write: false, lib: { entry: 'components/custom/lettering.ts', formats: ['iife'], name: 'lettering' } },
});
const browser = await chromium.launch(chromiumOptions()),
  page = await browser.newPage(),
  drawn = [];
await page.addScriptTag({ content: output[0].code });
// By the time that a word is asked for, the page has been drawn and has its fonts.
await page.setContent('<b style="font-family: P052, serif">Jelly</b>');
await page.screenshot();
for (const text of WORDS) {
  const { milliseconds, pixels, ...artwork } = await page.evaluate(async (word) => {
    const start = performance.now();
    const {
      pixels: { width, height, data },
      ...rest
    } = await window.lettering.drawWords(word, { family: 'P052, serif' });
    return { milliseconds: performance.now() - start, pixels: { width, height, data: data.join() }, ...rest };
  }, text);
  drawn.push({
    text,
    milliseconds,
    artwork: { ...artwork, pixels: { ...pixels, data: new Uint8ClampedArray(pixels.data.split(',')) } },
  });
}
await browser.close();
writeFileSync('node_modules/.cache/jelly-words/words.bin', serialize(drawn));
