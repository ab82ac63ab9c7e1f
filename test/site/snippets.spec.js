import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { createJiti } from 'jiti';
import { CHECKOUT, node, npm, run, scratchFolder } from '../package/support.js';
import { appOf, projectWith } from './apps.js';
import { paste, statusesIn } from './host.js';
import { snippetsOf } from './manual.js';

const jiti = createJiti(import.meta.url);
const { chromiumOptions } = await jiti.import('../../scripts/chromium.ts');
const { withScripts } = await jiti.import('../../scripts/site/snippets.ts');

/**
 * Commands; the policy and the shortcodes, which the browser tests and the CMS suite run; and the editor's setting,
 * whose file is checked here.
 */
const NOT_FOR_A_PAGE = new Set(['sh', 'http', 'text', 'json']);

const PAGES = {
  html: withScripts,
  css: (text) => withScripts(`<style>${text}</style><jelly-study></jelly-study>`),
  ...Object.fromEntries(['ts', 'tsx', 'vue'].map((language) => [language, (text) => appOf(language, text)])),
};

for (const path of [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]) {
  for (const [index, { language, text }] of snippetsOf(path)
    .filter((snippet) => !snippet.file && !NOT_FOR_A_PAGE.has(snippet.language))
    .entries()) {
    void it(`${path}: snippet ${index + 1}, in ${language}, runs in a blank page`, async (test) => {
      const { page, problems } = await paste(test, await PAGES[language](text));
      assert.deepEqual([new Set(await statusesIn(page)), problems], [new Set(['live']), []]);
      if (language !== 'css') return;
      const declarations = await page.evaluate(() =>
        [...document.styleSheets[0].cssRules].map(({ style }) => style.length),
      );
      assert.notDeepEqual(declarations, [], 'The snippet has no rule.');
      assert.equal(declarations.indexOf(0), -1);
    });
  }
}

void it('the editor’s setting names a file that the package has', () => {
  const [path] = JSON.parse(snippetsOf('docs/frameworks.md').find(({ language }) => language === 'json').text)[
    'html.customData'
  ];
  assert.ok(existsSync(join(projectWith({}), path)), `The package has no ${path}.`);
});

void it('the testing guide’s test passes under its configuration', async () => {
  const folder = projectWith(
    Object.fromEntries(
      snippetsOf('docs/testing.md')
        .filter(({ file }) => file)
        .map(({ file, text }) => [file, text]),
    ),
  );
  process.env.CHROME_PATH = chromiumOptions().executablePath;
  assert.match(await node(folder, join(CHECKOUT, 'node_modules/@web/test-runner/dist/bin.js')), /1 passed, 0 failed/);
});

function patched(source, diff) {
  return diff.split('\n...\n').reduce((text, hunk) => {
    const without = (mark) =>
      hunk
        .split('\n')
        .filter((line) => !line.startsWith(mark) && !line.startsWith('//'))
        .map((line) => line.slice(1))
        .join('\n');
    assert.equal(text.split(without('+')).length, 2, `one place for: ${hunk}`);
    return text.replace(without('+'), () => without('-'));
  }, source);
}

void it('the specimen guide, followed in a copy of the repository, gives a lemon that can be cut', async (test) => {
  const copy = scratchFolder();
  for (const file of (await run(CHECKOUT, 'git', 'ls-files', '-co', '--exclude-standard')).split('\n'))
    if (existsSync(file)) cpSync(file, join(copy, file));
  symlinkSync(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'));
  for (const { language, text, file } of snippetsOf('docs/specimens.md').filter((snippet) => snippet.file)) {
    const path = join(copy, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, language === 'diff' ? patched(readFileSync(path, 'utf8'), text) : text);
  }
  for (const script of ['manifest', 'typecheck', 'build']) await npm(copy, 'run', script);
  const { page, problems } = await paste(
    test,
    `<script src="data:text/javascript;base64,${readFileSync(join(copy, 'dist/jelly-study.min.js'), 'base64')}"></script><jelly-study variant="lemon" clock="manual"></jelly-study>`,
  );
  const state = await page.$eval('jelly-study', async (study) => {
    await study.advance(4);
    const { x, y } = study.project(study.getPieces()[0].center);
    study.cut(x, y - 200, x, y + 200);
    await study.advance(8);
    return study.getState();
  });
  const { pieces, asleep, invertedTets } = state;
  assert.deepEqual(
    { pieces, asleep, invertedTets, problems },
    { pieces: 2, asleep: true, invertedTets: 0, problems: [] },
  );
});
