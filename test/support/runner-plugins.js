// The Node side of the browser tests: real input, and the built files exactly as they are on disk.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { minifySync } from 'vite';

const sessions = new WeakMap();

async function devtools(page) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  return sessions.get(page);
}

const DEVICES = {
  mouse: (page, method, args) => page.mouse[method](...args),
  keyboard: (page, method, args) => page.keyboard[method](...args),
  devtools: async (page, method, [parameters]) => (await devtools(page)).send(method, parameters),
};

/** Answers input.js. Input goes to the window that the test opened, if there is one. */
export const realInput = {
  name: 'real-input',
  async executeCommand({ command, payload, session }) {
    if (command !== 'real-input') return undefined;
    const own = session.browser.getPage(session.id);
    const page =
      own
        .context()
        .pages()
        .findLast((each) => each.url().includes('/dist/')) ?? own;
    return (await DEVICES[payload.device](page, payload.method, payload.args)) ?? true;
  },
};

/** Answers `inFrame` of windows.js. */
export const otherFrames = {
  name: 'other-frames',
  async executeCommand({ command, payload, session }) {
    if (command !== 'in-frame') return undefined;
    const frame = await (await session.browser.getPage(session.id).$('iframe')).contentFrame();
    return { value: await frame.evaluate(payload) };
  },
};

/** Serves dist/ and site/ untouched: the runner would add its own script to a page. */
export async function builtFiles(context, next) {
  if (context.path === '/cache/site-1f3a.js') {
    // What a site's optimiser makes of it.
    context.type = '.js';
    context.body = minifySync(
      'site.js',
      `window.before = function () {}\n${await readFile('dist/jelly-study.min.js', 'utf8')}\n(window.after = true)`,
    ).code;
    return undefined;
  }
  if (!/^\/(dist|site)\//.test(context.path) || context.path.includes('..')) return next();
  context.type = extname(context.path);
  if (existsSync(`.${context.path}`)) context.body = await readFile(`.${context.path}`);
  else context.status = 404;
  return undefined;
}
