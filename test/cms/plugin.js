// What the plug-in's suites share.
import { readFileSync } from 'node:fs';
import { before, it } from 'node:test';
import { expect } from 'chai';
import { newReader, signIn, site, useSite } from './people.js';

export const ELEMENTS = JSON.parse(readFileSync('custom-elements.json', 'utf8'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);
export const TAGS = ELEMENTS.map(({ tagName }) => tagName);
export const SCRIPT = '**/jelly-*.min.js*';

export const toyBlock = (tag, options, more) =>
  `<!-- wp:jelly-elements/toy ${JSON.stringify({ tag, options, ...more })} /-->\n\n`;

/** Starts a site, on which the Administrator uploads the plug-in. */
export function useSiteWithPlugin() {
  useSite();
  before(async () => {
    const { page } = await signIn('administrator');
    await page.goto('/wp-admin/plugin-install.php?tab=upload');
    await page.locator('#pluginzip').setInputFiles('dist/wordpress/jelly-elements.zip');
    await page.getByRole('button', { name: 'Install Now' }).click();
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
  });
}

export function itLeavesNoPhpWarning() {
  void it('has given PHP nothing to warn of', () => {
    expect(site.log().filter((line) => line.includes('plugins/jelly-elements'))).to.deep.equal([]);
  });
}

export async function publish(content, role = 'author') {
  return (await signIn(role)).publish(content);
}

/** The toys in a post, as the browser parses them. The script is left out, so that nothing else changes them. */
export async function toysIn({ link }) {
  const page = await newReader();
  await page.route(SCRIPT, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(link);
  return page.$$eval(TAGS.join(), (elements) =>
    elements.map((element) => ({
      attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      slots: Object.fromEntries([...element.querySelectorAll('*')].map((child) => [child.slot, child.textContent])),
    })),
  );
}

export const toysOf = async (content, role) => toysIn(await publish(content, role));

/** The plug-in's scripts that a post with this content loads, in alphabetical order. */
export async function scriptsOf(content) {
  const source = await (await fetch((await publish(content)).link)).text();
  return [...source.matchAll(/plugins\/jelly-elements\/([^?'"]+)/g)].map(([, file]) => file).toSorted();
}
