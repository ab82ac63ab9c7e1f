// npm run pictures [-- posters | film | TOY]: renders the gallery's posters and the README's animation from the built
// toys. It needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from 'playwright';
import { TOYS } from '../demo/toys.ts';
import { chromiumOptions } from './chromium.ts';
import { Director } from './stills/director.ts';

const FRAME_SECONDS = 1 / 15;
const TOP = 0.58;

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['posters', 'film'];
const folder = mkdtempSync(join(tmpdir(), 'jelly-pictures-'));
const browser = await chromium.launch(chromiumOptions());

async function open(
  name: string,
  query: string,
  width: number,
  height: number,
  deviceScaleFactor: number,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  page.setDefaultTimeout(300_000);
  await page.goto(
    `${pathToFileURL(`dist/standalone/${name}.html`).href}?clock=manual&quality=medium&renderer=webgl2&${query}`,
  );
  await new Director(page).advance(5);
  return page;
}

/** The stage as the gallery frames it, without the toolbar, which the element draws itself. */
async function poster(id: string, name: string): Promise<void> {
  const page = await open(name, 'controls=minimal', 420, 315, 1.5),
    path = join(folder, 'poster.png');
  await page.addStyleTag({ content: '::part(toolbar) { visibility: hidden }' });
  await page.screenshot({ path });
  execFileSync('convert', [path, '-quality', '78', `demo/posters/${id}.webp`]);
  await page.close();
}

async function film(): Promise<void> {
  const page = await open('melon-jelly-knife', 'controls=none', 520, 320, 1),
    director = new Director(page);
  let frame = 100;
  const roll = async (count: number): Promise<void> => {
    for (let taken = 0; taken < count; taken++) {
      await director.advance(FRAME_SECONDS);
      await page.screenshot({ path: join(folder, `frame-${frame++}.png`) });
    }
  };
  await director.drag([-0.85, TOP, -0.08], [-1.05, 1.3, -0.1], 0);
  await roll(6);
  await director.letGo(0);
  await roll(11);
  await director.cutLargest(-0.6, 0);
  await roll(18);
  await director.nudge(0);
  await roll(15);
  const frames = readdirSync(folder)
    .filter((name) => name.startsWith('frame-'))
    .map((name) => join(folder, name));
  execFileSync('convert', ['-delay', '1x15', '-loop', '0', ...frames, '-quality', '93', 'docs/melon-slice.webp']);
}

try {
  for (const { id, page } of TOYS) if (wanted.includes('posters') || wanted.includes(id)) await poster(id, page);
  if (wanted.includes('film')) await film();
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
