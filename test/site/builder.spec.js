import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../package/support.js';
import { Gltf, pngOf } from '../support/model-files.js';
import { ball, objOf, ring } from '../support/triangles.js';
import { appOf } from './apps.js';
import { paste, SITE, statusesIn, TOY, visit } from './host.js';

const BUILDER = `${SITE}builder.html`;
const AWKWARD = `"a" 'b' <i>&amp; {{ 1 }} \${c} \\n </script></template> 🎂`;

/** What is entered for each toy, and the properties that its element must then have. */
const DESIGNS = {
  'melon-slice': [{}, { variant: 'melon-slice' }],
  'whole-melon': [
    { variety: 'golden', firmness: '0,8' },
    { variant: 'whole-melon', variety: 'golden', firmness: 0.8 },
  ],
  'whole-orange': [
    { tool: 'knife', 'slow-motion': true, height: '500px' },
    { variant: 'whole-orange', tool: 'knife', slowMotion: true, offsetHeight: 500 },
  ],
  'gummy-bear': [{ color: '32cd32' }, { variant: 'gummy-bear', color: '#32cd32' }],
  custom: [
    { text: '<"{&😀', color: 'ff8800', heading: AWKWARD, caption: AWKWARD, alt: AWKWARD },
    { text: '<"{&😀', color: '#ff8800', alt: AWKWARD, slots: [AWKWARD, AWKWARD] },
  ],
  press: [
    { fruit: 'fig', muted: true, 'max-width': '480' },
    { fruit: 'fig', muted: true, offsetWidth: 480 },
  ],
  cake: [
    { candles: '9', lit: true, backdrop: 'rgb(20 30 40)', accent: 'gold' },
    { candles: 9, lit: true, theme: 'rgb(20 30 40)gold' },
  ],
};

async function enter(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = page.locator(`:is(input, select)[name="${name}"]`);
    if (typeof value === 'boolean') await field.setChecked(value);
    else if (await field.evaluate((each) => each.matches('select'))) await field.selectOption(value);
    else await field.fill(value);
  }
}

async function snippetOf(page, format) {
  await page.getByRole('button', { name: format, exact: true }).click();
  return page.locator('.code code').textContent();
}

async function expectToy({ page, problems }, expected) {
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

for (const [toy, [values, expected]] of Object.entries(DESIGNS)) {
  void it(`${toy} is the same in the preview, its address, every format and the offline file`, async (test) => {
    const builder = await visit(test, BUILDER),
      { page } = builder;
    await enter(page, { toy, ...values });
    const snippets = {};
    for (const format of ['HTML', 'iframe', 'React', 'Vue']) snippets[format] = await snippetOf(page, format);
    const file = join(scratchFolder(), 'toy.html');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    await download.saveAs(file);
    await page.waitForURL(
      (url) =>
        [...new URLSearchParams(url.hash.slice(1))].length ===
          Object.keys(values).length + Number(toy !== 'melon-slice') + 1 && url.hash.endsWith('format=Vue'),
    );
    const shared = page.url();
    await expectToy(builder, expected);
    await expectToy(await visit(test, shared), expected);
    await expectToy(await paste(test, snippets.HTML), expected);
    await expectToy(await paste(test, snippets.iframe), expected);
    await expectToy(await paste(test, await appOf('tsx', snippets.React)), expected);
    await expectToy(await paste(test, await appOf('vue', snippets.Vue)), expected);
    await expectToy(await visit(test, pathToFileURL(file).href, { offline: true }), expected);
  });
}

const DIRECTED = {
  text: 'Hi',
  pose: 'stand',
  colors: '#f26, rgb(255, 153, 0)',
  idle: 'wobble',
  hover: 'poke',
  restore: 2.5,
  tools: 'knife',
  ui: '',
  cameraOrbit: '-20deg 75deg auto',
  disableOrbit: true,
  disableZoom: true,
  theme: 'transparent400',
};

void it('a directed word, with an empty ui, is the same in the preview, its address and every format', async (test) => {
  const builder = await visit(test, `${BUILDER}#toy=custom`),
    { page } = builder;
  await enter(page, {
    text: 'Hi',
    pose: 'stand',
    colors: 'f26 rgb(255, 153, 0)',
    idle: 'wobble',
    hover: 'poke',
    restore: '2,5',
    'tools-hand': false,
    ui: true,
    'camera-orbit': '-20 75',
    'disable-orbit': true,
    'disable-zoom': true,
    transparent: true,
    'font-weight': '400',
  });
  assert.match(await page.locator('.preview').evaluate((each) => getComputedStyle(each).backgroundImage), /gradient/);
  const snippets = {};
  for (const format of ['HTML', 'iframe', 'React', 'Vue']) snippets[format] = await snippetOf(page, format);
  await page.waitForURL(/&ui=&.*format=Vue$/);
  const shared = page.url();
  await expectToy(builder, DIRECTED);
  await expectToy(await visit(test, shared), DIRECTED);
  await expectToy(await paste(test, snippets.HTML), DIRECTED);
  await expectToy(await paste(test, snippets.iframe), DIRECTED);
  await expectToy(await paste(test, await appOf('tsx', snippets.React)), DIRECTED);
  await expectToy(await paste(test, await appOf('vue', snippets.Vue)), DIRECTED);
});

void it('writes lists from tick boxes, colours from swatches and the view from sliders', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=custom`);
  const attributes = async () => /variant="custom"(.*?)>/.exec(await snippetOf(page, 'HTML'))[1];
  await enter(page, { ui: true, 'ui-hint': true, 'ui-heading': true, 'tools-knife': false });
  // The last tool stays.
  await page.locator('[name="tools-hand"]').click();
  assert.equal(await attributes(), ' tools="hand" ui="heading hint"');
  await enter(page, { ui: false, 'tools-knife': true });
  assert.equal(await attributes(), '');
  for (const name of ['Add', 'Add', 'Add', 'Remove']) await page.getByLabel(`${name} a colour`).click();
  await page.getByLabel('Pick: colour 1').fill('#112233');
  await page.getByLabel('Tilt').fill('70');
  assert.equal(await attributes(), ' colors="#112233, #ff9900" camera-orbit="auto 70deg auto"');
  await enter(page, { colors: 'red, var(--ours)', 'camera-orbit': '10px' });
  assert.equal(await attributes(), '');
  assert.equal(await page.locator('[aria-invalid="true"]').count(), 2);
});

void it('only what differs from the defaults appears, and a faulty value is named and left out', async (test) => {
  const { page } = await visit(test, BUILDER);
  await enter(page, {
    variety: 'rose',
    firmness: '0.50',
    height: 'tall',
    backdrop: 'red; top: 0',
    script: 'https://example.org/a b/"j".js',
  });
  await enter(page, { variety: 'crimson' });
  assert.equal(
    await snippetOf(page, 'HTML'),
    '<script src="https://example.org/a b/&quot;j&quot;.js" defer></script>\n<jelly-study></jelly-study>',
  );
  assert.deepEqual((await page.locator('.field small').allTextContents()).filter(Boolean), [
    'A CSS colour, such as hotpink or #ff69b4.',
    'A whole number from 160 to 2000.',
  ]);
});

void it('follows the toy’s own panel, and previews at three widths', async (test) => {
  const { page } = await visit(test, BUILDER, { viewport: { width: 1400, height: 1000 } });
  await page.getByRole('button', { name: 'Golden' }).click();
  assert.match(await snippetOf(page, 'HTML'), /<jelly-study variety="golden">/);
  const widths = [];
  for (const name of ['Phone', 'Column', 'Full']) {
    await page.getByRole('button', { name }).click();
    widths.push(await page.locator(TOY).evaluate(({ offsetWidth }) => offsetWidth));
  }
  assert.deepEqual(widths, [390, 700, 1264]);
});

void it('keeps the spaces of a word typed in the toy, frames a page beside the script, and says what cannot be embedded', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=custom`);
  await page.locator('#words').pressSequentially('I l');
  assert.match(await snippetOf(page, 'iframe'), /src="\/jelly\/custom.html\?text=I\+l"/);
  await page.locator('jelly-study [type="file"]').setInputFiles('docs/logo.svg');
  await page.getByText('cannot hold a file').waitFor();
  await enter(page, { text: 'x'.repeat(25), src: 'gone.png' });
  await page.locator('.notice', { hasText: '404' }).waitFor();
  assert.equal(await page.locator('#text-fault').textContent(), 'At most 24 characters.');
});

void it('puts a logo inside the offline file', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=custom&src=logo.svg`),
    file = join(scratchFolder(), 'toy.html');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  await download.saveAs(file);
  await expectToy(await visit(test, pathToFileURL(file).href, { offline: true }), { variant: 'custom' });
});

const GREEN = pngOf(1, 1, () => [0, 200, 0]);

/** For each toy, its tag and a model in several files. The first is the model itself. */
const UPLOADS = {
  custom: {
    tag: 'jelly-study',
    async write() {
      const { json, resources } = await new Gltf(ring()).texture(GREEN).compress('draco').files();
      return { 'my ring.gltf': JSON.stringify(json), ...resources };
    },
  },
  press: {
    tag: 'jelly-press',
    write: async () => ({
      'ball.obj': `mtllib ball.mtl\nusemtl skin\nvt 0 0\n${objOf(ball()).replaceAll(/ (\d+)(?= |$)/gm, ' $1/1')}`,
      'ball.mtl': 'newmtl skin\nmap_Kd -s 1 1 1 maps\\2 green.png',
      '2 green.png': GREEN,
    }),
  },
};

for (const [toy, { tag, write }] of Object.entries(UPLOADS)) {
  void it(`shows the visitor’s own model as ${toy}, and puts all its files in the offline file`, async (test) => {
    const files = await write(),
      [name] = Object.keys(files);
    const builder = await visit(test, `${BUILDER}#toy=${toy}`),
      { page } = builder;
    const chosen = Object.entries(files).map(([each, contents]) => ({
      name: each,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(contents),
    }));
    await page.locator('[name="upload"]').setInputFiles(chosen);
    await page.getByText(`put ${name}`).waitFor();
    assert.equal(
      (await snippetOf(page, 'HTML')).replace(/^.*\n/, ''),
      `<script src="/jelly/jelly-models.min.js" defer></script>\n<${tag} src="/jelly/${encodeURI(name)}"></${tag}>`,
    );
    await page.getByRole('link', { name: 'jelly-models.min.js' }).waitFor();
    for (const format of ['React', 'Vue'])
      assert.match(await snippetOf(page, format), /import 'jelly-elements\/models';/);
    const file = join(scratchFolder(), 'toy.html');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    await download.saveAs(file);
    for (const shown of [builder, await visit(test, pathToFileURL(file).href, { offline: true })]) {
      await statusesIn(shown.page);
      assert.equal(await shown.page.$eval(TOY, (each) => each.getPieces().length), 1);
      assert.equal(await shown.page.locator('.notice:not(:empty)', { hasText: /\w/ }).count(), 0);
      await expectToy(shown, {});
    }
  });
}

void it('adds the add-on for a model whose address has no ending, and not for a logo', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=custom&src=logo.svg`);
  assert.doesNotMatch(await snippetOf(page, 'HTML'), /jelly-models/);
  await page.route('**/files/17', (route) => route.fulfill({ body: objOf(ball()) }));
  await enter(page, { src: 'files/17' });
  await page.locator('.code', { hasText: 'jelly-models.min.js' }).waitFor();
});

for (const fragment of [
  'toy=trifle',
  'toy=cake&candles=99',
  'heading=caf%C3',
  'toy=press&frui',
  'script=javascript:0',
  'ui=heading+footer',
  'toy=custom&colors=red,nope',
]) {
  void it(`the damaged address #${fragment} gives the defaults and a notice`, async (test) => {
    const { page, problems } = await visit(test, `${BUILDER}#${fragment}`);
    assert.match(await page.locator('.notice').textContent(), /damaged/);
    assert.deepEqual(
      [await snippetOf(page, 'HTML'), problems],
      ['<script src="/jelly/jelly-elements.min.js" defer></script>\n<jelly-study></jelly-study>', []],
    );
  });
}
