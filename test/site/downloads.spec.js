// What the guides and their snippets name, a reader of the site can have.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { it } from 'node:test';
import { globSync } from 'tinyglobby';
import { SITE, visit } from './host.js';

/** Every file that is built for a reader to host, by its name. */
const FILES = new Map(
  globSync(['dist/*.min.js', 'dist/{locales,standalone,wordpress}/*.{js,html,zip}', 'docs/logo.svg']).map((path) => [
    basename(path),
    path,
  ]),
);
const GUIDES = readdirSync('docs').filter((name) => name.endsWith('.md'));

/** The files that a page's download links give, by name. */
async function downloadsOn(page) {
  const addresses = new Set(await page.$$eval('a[download]', (links) => links.map(({ href }) => href)));
  const bodyOf = async (address) => [basename(address), await (await page.request.get(address)).body()];
  return new Map(await Promise.all([...addresses].map(bodyOf)));
}

const missingFrom = (offered, names) =>
  names.filter((name) => !offered.get(name)?.equals(readFileSync(FILES.get(name))));

void it('the downloads page has every built file', async (test) => {
  const { page } = await visit(test, `${SITE}downloads.html`, { javaScriptEnabled: false });
  const names = [...FILES.keys()];
  assert.ok(
    ['de.js', 'card.html', 'jelly-elements.zip'].every((name) => names.includes(name)),
    names.join(),
  );
  assert.deepEqual(missingFrom(await downloadsOn(page), names), []);
});

for (const guide of GUIDES) {
  void it(`${guide} links each file that it names, and its snippets load the smallest scripts from /jelly/`, async (test) => {
    const { page } = await visit(test, SITE + guide.replace('.md', '.html'), { javaScriptEnabled: false });
    const words = (await page.locator('article code:not(pre code)').allTextContents()).filter(
      (word) => !/\s/.test(word),
    );
    const snippets = (await page.locator('pre code').allTextContents()).filter((text) => text.startsWith('<'));
    const sources = snippets.flatMap((text) => text.match(/(?<=src=")[^"]+/g) ?? []);
    const named = [...words, ...sources].map((word) => basename(word.replace(/[?#].*/, '')));
    assert.deepEqual(
      missingFrom(
        await downloadsOn(page),
        named.filter((name) => FILES.has(name)),
      ),
      [],
    );

    for (const text of snippets.filter((each) => /<jelly-/.test(each) && !each.includes('<template>'))) {
      const tags = [...new Set(text.match(/(?<=<)jelly-\w+/g))];
      const languages = new Set(text.match(/(?<= lang=")(?!en)[a-z]+/g));
      assert.deepEqual(text.match(/(?<=<script src=")[^"]+/g), [
        `/jelly/${tags.length > 1 ? 'jelly-elements' : tags[0]}.min.js`,
        ...(/\.(glb|gltf|stl|obj)"/.test(text) ? ['/jelly/jelly-models.min.js'] : []),
        ...[...languages]
          .filter((language) => FILES.has(`${language}.js`))
          .map((language) => `/jelly/locales/${language}.js`),
      ]);
    }
  });
}
