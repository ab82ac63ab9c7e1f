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

void it('the reference defines every type that it names, and links each name to its definition', async (test) => {
  const { page } = await visit(test, `${SITE}reference.html`);
  const named = [...new Set((await page.locator('article').innerText()).match(/\bJelly[A-Z]\w+/g))];
  assert.ok(named.includes('JellyErrorReason') && named.includes('JellyState'), named.join());
  const definitions = await page.$$eval('#types ~ h3', (headings) =>
    Object.fromEntries(headings.map(({ id, nextElementSibling }) => [id, nextElementSibling.textContent])),
  );
  assert.deepEqual(named.toSorted(), Object.keys(definitions).toSorted());
  assert.match(definitions.JellyErrorReason, /'insecure-context'.*'internal';/s);
  assert.match(definitions.JellyState, /in grams.*mass: number.*asleep: boolean;\n}/s);
  await page.getByRole('link', { name: 'JellyErrorReason' }).first().click();
  assert.equal(await page.locator(':target').textContent(), 'JellyErrorReason');
});

void it('a live example logs its events', async (test) => {
  const { page } = await visit(test, `${SITE}recipes.html`);
  await page.$eval('#cake', async (cake) => {
    await cake.advance(1);
    cake.blow();
    await cake.advance(2);
  });
  assert.match(await page.locator('.example:has(#cake) .log').textContent(), /jelly-wish \{"candles":2\}/);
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
