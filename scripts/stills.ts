// npm run stills [-- NAME...]: renders the named scenes, or all of them, into stills/.
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright';
import { chromiumOptions } from './chromium.ts';
import { Director } from './stills/director.ts';
import { type Scene, SCENES } from './stills/scenes.ts';

/** A software GPU takes seconds over a full frame. */
const PATIENCE_MILLISECONDS = 300_000;

async function shoot(browser: Browser, name: string, scene: Scene): Promise<void> {
  const [width, height] = scene.size ?? [1050, 700];
  const page = await browser.newPage({ viewport: { width, height }, hasTouch: scene.touch, isMobile: scene.touch });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  page.on('console', (message) => console.log(`  ${message.text()}`));
  page.on('pageerror', (error) => console.log(`  ${error.message}`));
  const file = pathToFileURL(`dist/standalone/${scene.page ?? 'melon-jelly-knife'}.html`);
  await page.goto(`${file.href}?clock=manual&quality=low&${scene.query ?? ''}`);
  const director = new Director(page);
  await director.advance(6);
  await scene.play?.(director);
  await director.element().evaluate((toy) => toy.setAttribute('quality', 'high'));
  await director.advance(0);
  await page.screenshot({ path: `stills/${name}.png`, fullPage: true });
  await page.close();
  console.log(`stills/${name}.png`);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const unknown = names.filter((name) => !Object.hasOwn(SCENES, name));
if (unknown.length > 0)
  throw new Error(`No scene is called ${unknown.join(', ')}. There are: ${Object.keys(SCENES).join(', ')}.`);

mkdirSync('stills', { recursive: true });
const browser = await chromium.launch(chromiumOptions());
try {
  for (const name of names) await shoot(browser, name, SCENES[name]);
} finally {
  await browser.close();
}
