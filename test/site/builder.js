// Works the builder's form, and reads what it gives.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../package/support.js';
import { downloadFrom, SITE, statusesIn, TOY } from './host.js';

export const BUILDER = `${SITE}builder.html`;

export async function enter(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = page.locator(`:is(input, select)[name="${name}"]`);
    if (name === 'toy') await field.and(page.locator(`[value="${value}"]`)).check();
    else if (typeof value === 'boolean') await field.setChecked(value);
    else if (await field.evaluate((each) => each.matches('select'))) await field.selectOption(value);
    else await field.fill(value);
  }
}

export async function snippetOf(page, format) {
  await page.getByRole('button', { name: format, exact: true }).click();
  return page.locator('.code code').textContent();
}

export async function expectToy({ page, problems }, expected) {
  assert.deepEqual(await statusesIn(page), ['live']);
  const found = await page
    .frames()
    .at(-1)
    .$eval(
      TOY,
      (toy, names) => {
        const slots = [...toy.children].map(({ textContent }) => textContent),
          theme = ['backdrop', 'accent', 'font-weight']
            .map((name) => getComputedStyle(toy).getPropertyValue(`--jelly-${name}`))
            .join('');
        return Object.fromEntries(names.map((name) => [name, { slots, theme }[name] ?? toy[name]]));
      },
      Object.keys(expected),
    );
  assert.deepEqual([found, problems], [expected, []]);
  await page.close();
}

export const warningsIn = (page) => page.locator('.warnings p').allTextContents();

/** Downloads the design as one page, and gives the file's address. */
export async function downloadPage(page) {
  const button = page.getByRole('button', { name: 'Download as one page' });
  return pathToFileURL(await downloadFrom(button, join(scratchFolder(), 'toy.html'))).href;
}

export async function copyLink(page) {
  await page.getByRole('button', { name: 'Copy link' }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}
