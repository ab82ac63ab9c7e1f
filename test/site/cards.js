// The two screens that a card is tried on, and what its sender and its recipient do there.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { SITE, visit } from './host.js';

export const MAKER = `${SITE}card-maker.html`;
export const cardAt = (fields) => `${SITE}standalone/card.html#${new URLSearchParams(fields).toString()}`;
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 860 } };

/** Leaves only WebGL2, and stops the cake's clock so that no result depends on the machine's speed. */
function prepare() {
  delete Navigator.prototype.gpu;
  new MutationObserver(() =>
    document.querySelector('jelly-cake:not([clock])')?.setAttribute('clock', 'manual'),
  ).observe(document, { childList: true, subtree: true });
}

/** Opens an address, and gives the page with a finger or a mouse for it. `script` runs before the page's own. */
export async function open(test, address, screen, script) {
  const { page, problems } = await visit(test, 'about:blank', screen);
  await page.addInitScript(prepare);
  if (script) await page.addInitScript(script);
  await page.goto(address);
  return { page, problems, hand: screen.hasTouch ? await fingerOn(page) : mouseOn(page) };
}

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    tap: (locator) => locator.tap(),
    down: (point) => touch('touchStart', point),
    move: (point) => touch('touchMove', point),
    up: () => touch('touchEnd'),
  };
}

const mouseOn = ({ mouse }) => ({
  tap: (locator) => locator.click(),
  down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
  move: ({ x, y }) => mouse.move(x, y),
  up: () => mouse.up(),
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const advance = (page, seconds) => page.$eval('jelly-cake', (cake, time) => cake.advance(time), seconds);
export const stateOf = (page) =>
  page.$eval('jelly-cake', (cake) => ({ ...cake.getState(), lightsOff: cake.lightsOff, age: cake.age }));

/** Waits for the words to arrive and the cake to make room for them. */
export async function settle(page) {
  await page.$eval('jelly-cake', async (cake) => {
    const animations = [...document.getAnimations(), ...cake.shadowRoot.getAnimations()];
    await Promise.allSettled(animations.map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
    await cake.advance(0);
  });
}

/** Presses on the instruction itself, as someone who has just read it would. */
export async function breathe({ page, hand }, seconds) {
  const { x, y, width, height } = await page.locator('.how').boundingBox();
  await hand.down({ x: x + width / 2, y: y + height / 2 });
  await advance(page, seconds);
  await hand.up();
  await advance(page, 0.5);
}

/** Lists the words and buttons that leave the screen, spill sideways, or lie on each other or on the cake. */
export const layoutFaults = (page) =>
  page.$eval('jelly-cake', (cake) => {
    const parts = [...document.querySelectorAll('.salute, .name, .note, .cue, .how, .hint, .actions button, .damage')];
    const boxes = parts.map((part) => ({
      name: part.className || part.textContent,
      box: part.getBoundingClientRect(),
    }));
    // From the tips of the flames to the front of the bottom tier.
    const [top, left, right, bottom] = [
      [0, 4, 0],
      [-1.6, 1, 0],
      [1.6, 1, 0],
      [0, 0, 1.6],
    ].map((point) => cake.project(point));
    boxes.push({ name: 'cake', box: { top: top.y, left: left.x, right: right.x, bottom: bottom.y } });
    boxes.push({ name: 'sound', box: cake.shadowRoot.querySelector('.sound .icon').getBoundingClientRect() });
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [
      ...(bottom.y - top.y < 100 ? ['the cake is tiny'] : []),
      ...parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map(({ className }) => `${className} spills`),
      ...parts.filter((part) => part.matches('.note') && part.clientHeight < 70).map(() => 'the note is squashed'),
      ...boxes.flatMap(({ name, box }, index) => [
        ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
          ? [`${name} is off`]
          : []),
        ...boxes.slice(index + 1).flatMap((other) => (overlap(box, other.box) ? `${name} on ${other.name}` : [])),
      ]),
    ];
  });

export async function assertAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}
