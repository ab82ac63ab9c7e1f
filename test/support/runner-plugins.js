// The Node side of the browser tests: real input, and the built files exactly as they are on disk.
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';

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
    const page = own.context().pages().findLast((each) => each.url().includes('/dist/')) ?? own;
    await DEVICES[payload.device](page, payload.method, payload.args);
    return true;
  },
};

/** Vite would transform what it serves. */
export async function builtFiles(context, next) {
  if (!context.path.startsWith('/dist/') || context.path.includes('..')) return next();
  context.type = extname(context.path);
  context.body = await readFile(`.${context.path}`);
  return undefined;
}
