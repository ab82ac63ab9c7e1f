import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { it } from 'node:test';
import axe from 'axe-core';
import { createJiti } from 'jiti';
import { SITE, TOY, visit } from './host.js';

const { brokenLinksIn } = await createJiti(import.meta.url).import('../../scripts/site/links.ts');

for (const name of readdirSync('site').filter((file) => file.endsWith('.html'))) {
  void it(`${name} has live toys, no error, no sideways scroll at 390px, and nothing for axe`, async (test) => {
    const { page, problems } = await visit(test, SITE + name, { viewport: { width: 390, height: 800 } });
    for (const toy of await page.locator(TOY).all()) {
      await toy.evaluate((each) => each.scrollIntoView());
      assert.equal(
        await toy.evaluate((each) =>
          customElements
            .whenDefined(each.localName)
            .then(() => each.ready)
            .then(() => each.status),
        ),
        'live',
      );
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await page.evaluate(axe.source);
    assert.deepEqual(
      await page.evaluate(async () =>
        (await window.axe.run()).violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ),
      [],
    );
    assert.deepEqual(problems, []);
  });
}

void it('the front page moves its jelly within 400 kB, from a server that does not compress', async (test) => {
  const { page, responses } = await visit(test, SITE, { viewport: { width: 1440, height: 900 } });
  await page.waitForFunction(() => document.querySelector('jelly-study').getState().time > 0);
  const bytes = (await Promise.all(responses.map((response) => response.body()))).reduce(
    (sum, { length }) => sum + length,
    0,
  );
  assert.ok(bytes > 200_000 && bytes <= 400_000, `${bytes} bytes`);
  await page.getByRole('button', { name: 'Copy' }).click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '<script src="jelly-elements.min.js" defer></script>\n<jelly-study></jelly-study>',
  );
});

const opacitiesInHero = (page) =>
  page.$$eval('.hero :is(.word, jelly-study)', async (parts) => {
    await Promise.all(parts.flatMap((part) => part.getAnimations()).map(({ finished }) => finished));
    return parts.map((part) => getComputedStyle(part).opacity);
  });

void it('the front page’s heading is text until its jelly is ready, which the reader can cut and stop', async (test) => {
  const plain = await visit(test, SITE, { javaScriptEnabled: false });
  assert.equal(await plain.page.locator('.word').evaluate((word) => getComputedStyle(word).opacity), '1');
  const { page } = await visit(test, SITE);
  await page.getByRole('heading', { name: 'One tag, and it wobbles' }).waitFor();
  const settings = () => page.$eval('.hero jelly-study', ({ tool, idle }) => [tool, idle]);
  for (const expected of [
    ['knife', 'still'],
    ['hand', 'wobble'],
  ]) {
    for (const name of ['use the knife', 'hold it still']) await page.getByRole('button', { name }).click();
    assert.deepEqual(await settings(), expected);
  }
  assert.deepEqual(await opacitiesInHero(page), ['0', '1']);
});

void it('the scrolling recipe nudges its word when the page moves', async (test) => {
  const { page } = await visit(test, `${SITE}recipes.html`);
  const energy = await page.$eval('#sway', async (study) => {
    study.clock = 'manual';
    await study.advance(8);
    const resting = study.getState().kineticEnergy;
    scrollBy(0, 200);
    await new Promise((resolve) => addEventListener('scroll', resolve));
    await study.advance(0.05);
    return study.getState().kineticEnergy - resting;
  });
  assert.ok(energy > 0, `${energy} J`);
});

void it('each recipe answers its event, and the log shows it', async (test) => {
  const { page } = await visit(test, `${SITE}recipes.html`);
  await page.evaluate(async () => {
    const [cake, press, logo] = ['#cake', '#press', '#logo'].map((selector) => document.querySelector(selector));
    for (const toy of [cake, press, logo]) await toy.advance(2);
    cake.blow();
    press.press();
    logo.cut(0, logo.offsetHeight * 0.65, logo.offsetWidth, logo.offsetHeight * 0.65);
    for (const toy of [cake, press, logo]) await toy.advance(toy === press ? 8 : 2);
  });
  assert.match(
    (await page.locator('#card, #score, #sorry').allTextContents()).join('|'),
    /^Happy birthday.*\|[1-9]\d+\|\d pieces/,
  );
  assert.match(
    (await page.locator('.log').allTextContents()).join('|'),
    /jelly-wish \{"candles":7\}.*\|.*jelly-burst.*\|.*jelly-cut /,
  );
});

void it('a link to no file, to no id or from the root is found broken', () => {
  const links = ['cms.html#wordpress', 'gone.html', 'cms.html#gone', '#here', '#there', '/cms.html'];
  assert.deepEqual(brokenLinksIn(`<p id="here">${links.map((link) => `<a href="${link}">`).join('')}`, 'site'), [
    'gone.html',
    'cms.html#gone',
    '#there',
    '/cms.html',
  ]);
});
