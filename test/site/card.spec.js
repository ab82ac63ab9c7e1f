import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  advance,
  assertAccessible,
  breathe,
  button,
  cardAt,
  DESKTOP,
  layoutFaults,
  MAKER,
  open,
  PHONE,
  settle,
  stateOf,
} from './cards.js';

const MESSAGE = 'Forty & fabulous! <3\nDinner is on me. 🎉';
const ANNA = { to: 'Anna', age: 40, from: 'Ben', message: MESSAGE };

async function send(test, screen) {
  const { page, hand, problems } = await open(test, MAKER, screen);
  const typed = { 'Their name': 'Anna', 'Their age': '40', 'Your message': MESSAGE, 'Your name': 'Ben' };
  for (const [label, text] of Object.entries(typed)) {
    await hand.tap(page.getByLabel(label));
    await page.keyboard.type(text);
  }
  await hand.tap(page.getByLabel('Citrus'));
  const preview = page.frameLocator('iframe');
  await hand.tap(button(page, 'Before the wish'));
  await preview.getByText('Make a wish.').waitFor();
  await hand.tap(button(page, 'After'));
  await preview.getByText('— Ben').waitFor();
  assert.equal(await preview.locator('.message').textContent(), MESSAGE);
  await hand.tap(button(page, 'Copy link'));
  await page.getByRole('status').getByText('Link copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(problems, []);
  await page.close();
  return link;
}

async function pullSliceOut({ page, hand }) {
  const slice = () =>
    page.$eval('jelly-cake', (cake) => {
      const [{ center }] = cake.getPieces().toSorted((a, b) => a.volume - b.volume);
      return { reach: Math.hypot(center[0], center[2]), ...cake.project(center) };
    });
  const { x, y, reach } = await slice();
  await hand.down({ x, y });
  for (let step = 1; step <= 10; step++) {
    await hand.move({ x: x + step * 7, y: y + step * 5 });
    await advance(page, 0.1);
  }
  await hand.up();
  await advance(page, 2);
  assert.ok((await slice()).reach > reach + 0.5, 'the slice stayed in the cake');
}

for (const [name, screen] of Object.entries({ 'a phone, by touch': PHONE, 'a desktop': DESKTOP })) {
  void it(`sends a birthday card to someone turning 40, on ${name}`, async (test) => {
    const recipient = await open(test, await send(test, screen), screen);
    const { page, hand, problems } = recipient;
    await advance(page, 2);
    await settle(page);
    assert.equal(await page.title(), 'Happy birthday, Anna!');
    await page.getByRole('heading', { name: /^Happy birthday, Anna ?!$/ }).waitFor();
    const { renderer, age, candlesLit, lightsOff } = await stateOf(page);
    assert.deepEqual([renderer, age, candlesLit, lightsOff], ['webgl2', 40, 2, true]);
    assert.equal(await page.$eval('jelly-cake', ({ palette }) => palette), 'citrus');
    assert.equal(await page.locator('[part~="panel"], [part~="status"], .tiles').count(), 0);

    await breathe(recipient, 0.7);
    assert.equal((await stateOf(page)).candlesLit, 1);
    await page.getByText('Almost! One more breath.').waitFor();
    assert.equal(await page.getByText('fabulous').count(), 0);
    await breathe(recipient, 1);
    const wished = await stateOf(page);
    assert.deepEqual([wished.candlesLit, wished.lightsOff, wished.sprinkles > 0], [0, false, true]);
    await advance(page, 3);
    await settle(page);
    assert.equal(await page.locator('.message').innerText(), MESSAGE);
    assert.deepEqual(await layoutFaults(page), []);

    await hand.tap(button(page, 'Cut the cake'));
    await advance(page, 4);
    assert.equal((await stateOf(page)).pieces, 2);
    await pullSliceOut(recipient);
    assert.ok(await page.getByText('— Ben').isVisible());

    await hand.tap(button(page, 'Light it again'));
    await advance(page, 1);
    const again = await stateOf(page);
    assert.deepEqual([again.pieces, again.candlesLit, again.lightsOff], [1, 2, true]);
    await settle(page);
    await breathe(recipient, 1.2);
    await page.getByText('— Ben').waitFor();
    assert.deepEqual(problems, []);
  });
}

void it('is played by keyboard, and puts the focus on the message', async (test) => {
  const { page } = await open(test, cardAt(ANNA), DESKTOP);
  const focused = () => page.evaluate(() => document.activeElement.innerText);
  await advance(page, 1);
  await settle(page);
  await assertAccessible(page);
  // The cake's own keys for cinema, the lights and pause would leave the reader stranded.
  for (const key of ['Tab', 'c', 'o']) await page.keyboard.press(key);
  assert.deepEqual(await page.$eval('jelly-cake', (cake) => [cake.cinema, cake.lightsOff]), [false, true]);
  await page.keyboard.press('Space');
  await advance(page, 1);
  assert.match(await focused(), /^Forty & fabulous/);
  assert.equal(await page.$eval('jelly-cake', ({ paused }) => paused), false);
  await settle(page);
  await assertAccessible(page);

  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await advance(page, 4);
  assert.equal((await stateOf(page)).pieces, 2);
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  assert.equal(await focused(), 'Blow');
  await page.keyboard.press('Enter');
  await advance(page, 1);
  assert.match(await focused(), /^Forty & fabulous/);
});

void it('offers a button to someone who only taps, and mutes', async (test) => {
  const recipient = await open(test, cardAt({ ...ANNA, age: '' }), PHONE);
  const { page, hand } = recipient;
  await advance(page, 1);
  await breathe(recipient, 0.1);
  await breathe(recipient, 0.1);
  assert.equal((await stateOf(page)).candlesLit, 5);
  await hand.tap(button(page, 'Blow'));
  await advance(page, 1);
  await page.getByText('— Ben').waitFor();
  await hand.tap(page.getByRole('button', { name: 'Sound', pressed: true }));
  assert.equal(await page.$eval('jelly-cake', ({ muted }) => muted), true);
});

void it('gives the message where nothing can be drawn', async (test) => {
  const { page } = await open(test, cardAt(ANNA), PHONE, () => {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, ...rest) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    }
  });
  await page.getByText('can’t show the jelly cake').waitFor();
  assert.equal(await page.locator('.message').innerText(), MESSAGE);
  assert.equal(await page.getByRole('button').count(), 0);
});

void it('follows the browser’s language unless the link has one', async (test) => {
  const { page } = await open(test, cardAt({ to: 'Anna' }), { ...PHONE, locale: 'de-AT' });
  assert.equal(await page.title(), 'Alles Gute zum Geburtstag, Anna!');
  await button(page, 'Ton').waitFor();
  await page.goto(cardAt({ to: 'ليلى', lang: 'ar' }));
  await page.locator('html[lang="ar"][dir="rtl"]').getByText('حان وقت الأمنية.').waitFor();
  await page.goto(cardAt({ to: 'Anna', lang: 'tlh' }));
  await page.getByText('Make a wish.').waitFor();
});

void it('keeps a damaged link’s good fields, and says which it lost', async (test) => {
  const link = `${cardAt({})}has=tafm&to=Anna&age=400&from=Ben&message=Dinner+is+on+%F0%9`;
  const recipient = await open(test, link, PHONE);
  const { page, hand, problems } = recipient;
  assert.match(await page.getByRole('alert').innerText(), /Missing or incomplete: your age and the message\./);
  await advance(page, 1);
  await breathe(recipient, 1.2);
  await settle(page);
  assert.equal(await page.locator('.note').innerText(), 'Dinner is on …\n\n— Ben');
  assert.deepEqual(await layoutFaults(page), []);
  await hand.tap(button(page, 'Close'));
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.deepEqual(problems, []);
});

const LONGEST = {
  to: 'Maximiliane-Wilhelmine Wolfeschlegelstei',
  age: 100,
  from: 'W'.repeat(40),
  message: `${'Many happy returns! 🎂\n'.repeat(12)}${'W'.repeat(130)}`,
};
for (const [width, height] of [
  [320, 520],
  [390, 664],
  [667, 320],
  [820, 1100],
  [1440, 860],
]) {
  void it(`keeps every language and the longest texts clear of the cake at ${width} × ${height}`, async (test) => {
    const { page } = await open(test, cardAt(ANNA), { viewport: { width, height }, reducedMotion: 'reduce' });
    const faults = [];
    for (const moment of ['before', 'after']) {
      if (moment === 'after') await page.keyboard.press('Space');
      await advance(page, 2);
      for (const lang of ['en', 'de', 'fr', 'es', 'pt', 'ja', 'zh', 'ar']) {
        for (const fields of [{ ...ANNA, to: 'Christopher' }, LONGEST, {}]) {
          await page.goto(cardAt({ ...fields, age: 40, lang }));
          await settle(page);
          assert.equal(await page.locator('.actions').count(), Number(moment === 'after'));
          faults.push(...(await layoutFaults(page)).map((fault) => `${moment}, ${lang}, ${fields.to}: ${fault}`));
        }
      }
    }
    assert.deepEqual(faults, []);
  });
}
