// A browser, the built site under a sub-path, and blank fixtures beside it.
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { createJiti } from 'jiti';
import { chromium } from 'playwright';
import sirv from 'sirv';
import { skipDrawing } from '../support/gpu.js';

const jiti = createJiti(import.meta.url);
const { chromiumOptions } = await jiti.import('../../scripts/chromium.ts');
const { Gltf } = await jiti.import('../support/model-files.js');
const { berry } = await jiti.import('../support/triangles.js');

const BASE = '/some/folder/';
const TYPES = { js: 'text/javascript', html: 'text/html; charset=utf-8', svg: 'image/svg+xml' };
const site = sirv('site', { dev: true });
/** The files that the manual's snippets expect a reader to have. */
const READERS_FILES = {
  '/still.webp': readFileSync('demo/posters/whole-melon.webp'),
  '/bear.glb': await new Gltf(berry(2000)).glb(),
};
/** It is two folders down, where a path that depends on its page would fail. */
const FIXTURE = '/news/today/fixture.html';
let fixture = '';

const server = createServer((request, response) => {
  if (request.url.startsWith(BASE))
    return site(Object.assign(request, { url: request.url.slice(BASE.length - 1) }), response);
  // The reader has put our files in the folder that every snippet names, and nowhere else.
  const { pathname } = new URL(request.url, 'http://site');
  const [, name] = /^\/jelly\/(.+)/.exec(pathname) ?? [];
  const file = name && [`site/standalone/${name}`, `site/${name}`].find((path) => existsSync(path));
  response.setHeader('content-type', TYPES[pathname.split('.').at(-1)] ?? 'text/plain');
  if (pathname === FIXTURE) return response.end(fixture);
  if (pathname in READERS_FILES) return response.end(READERS_FILES[pathname]);
  return file ? createReadStream(file).pipe(response) : response.writeHead(404).end();
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await chromium.launch(chromiumOptions());
after(() => browser.close().then(() => server.close()));

const ORIGIN = `http://127.0.0.1:${server.address().port}`;
export const SITE = ORIGIN + BASE;

/**
 * A page that simulates but does not draw, and is closed after the test. `problems` lists errors, warnings and requests
 * that leave the server.
 */
export async function visit(test, address, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 1100, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const problems = [],
    responses = [];
  test.after(() => page.close());
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()));
  page.on(
    'request',
    (request) => /^https?:/.test(request.url()) && !request.url().startsWith(ORIGIN) && problems.push(request.url()),
  );
  page.on('response', (response) => responses.push(response));
  await page.addInitScript(`(${skipDrawing})()`);
  await page.goto(address);
  return { page, problems, responses };
}

export function paste(test, markup, options) {
  fixture = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body>${markup}`;
  return visit(test, ORIGIN + FIXTURE, options);
}

export const TOY = ':is(jelly-study, jelly-press, jelly-cake)';

/** Each toy's status once it is ready, in the page or in its frame. */
export async function statusesIn(page) {
  const frame = page.frames().at(-1);
  await frame.waitForFunction((selector) => document.querySelector(`${selector}:defined`), TOY);
  return frame.$$eval(TOY, (toys) => Promise.all(toys.map((toy) => toy.ready.then(() => toy.status))));
}

/** Presses a link or a button, and saves what it downloads. */
export async function downloadFrom(control, path) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  await download.saveAs(path);
  return path;
}
