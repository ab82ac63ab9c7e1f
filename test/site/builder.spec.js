import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Gltf, pngOf } from '../support/model-files.js';
import { ball, objOf, ring } from '../support/triangles.js';
import { appOf } from './apps.js';
import { BUILDER, copyLink, downloadPage, enter, expectToy, snippetOf, warningsIn } from './builder.js';
import { paste, statusesIn, TOY, visit } from './host.js';

const AWKWARD = `"a" 'b' <i>&amp; {{ 1 }} \${c} \\n </script></template> 🎂`;
const USUAL_PARTS = 'heading caption hint tools settings readouts notes status reset sound';
const NO_PARTS = Object.fromEntries(USUAL_PARTS.split(' ').map((part) => [`ui-${part}`, false]));

/** What is entered for each toy, and the properties that its element must then have. */
const DESIGNS = {
  'melon-slice': [{}, { variant: 'melon-slice' }],
  'whole-melon': [
    { variety: 'golden', firmness: '0.8' },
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
    { age: '４０', wish: AWKWARD, lang: 'fr', lit: true, backdrop: 'rgb(20 30 40)', accent: 'gold' },
    { age: 40, lit: true, lang: 'fr', slots: [AWKWARD], theme: 'rgb(20 30 40)gold' },
  ],
};

for (const [toy, [values, expected]] of Object.entries(DESIGNS)) {
  void it(`${toy} is the same in the preview, its address, every format and the offline file`, async (test) => {
    const builder = await visit(test, BUILDER),
      { page } = builder;
    await enter(page, { toy, ...values });
    const snippets = {};
    for (const format of ['HTML', 'iframe', 'React', 'Vue']) snippets[format] = await snippetOf(page, format);
    const file = await downloadPage(page);
    await page.waitForURL(
      (url) =>
        [...new URLSearchParams(url.hash.slice(1))].length === Object.keys(values).length + 2 &&
        url.hash.endsWith('format=Vue'),
    );
    const shared = page.url();
    await expectToy(builder, expected);
    await expectToy(await visit(test, shared), expected);
    await expectToy(await paste(test, snippets.HTML), expected);
    await expectToy(await paste(test, snippets.iframe), expected);
    await expectToy(await paste(test, await appOf('tsx', snippets.React)), expected);
    await expectToy(await paste(test, await appOf('vue', snippets.Vue)), expected);
    await expectToy(await visit(test, file, { offline: true }), expected);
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
    ...NO_PARTS,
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
  await enter(page, { ui: true });
  assert.equal(await attributes(), ` ui="${USUAL_PARTS}"`);
  await enter(page, { ...NO_PARTS, 'ui-hint': true, 'ui-heading': true, 'tools-knife': false });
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
    firmness: '0.5',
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
  assert.deepEqual(await warningsIn(page), [
    '“Backdrop” is left out of the snippet, the link and the download. A CSS colour, such as hotpink or #ff69b4.',
    '“Height, px” is left out of the snippet, the link and the download. A whole number from 160 to 2000.',
  ]);
});

void it('follows the toy’s own panel, and previews at three widths', async (test) => {
  const { page } = await visit(test, BUILDER, { viewport: { width: 1440, height: 1000 } });
  await page.getByRole('button', { name: 'Golden' }).click();
  for (const name of [/mesh/i, /pause/i]) await page.locator(TOY).getByText(name).first().click();
  assert.match(await snippetOf(page, 'HTML'), /<jelly-study variety="golden" paused show-mesh>/);
  const widths = [];
  for (const name of ['Phone', 'Column', 'Full']) {
    await page.getByRole('button', { name }).click();
    widths.push(await page.locator(TOY).evaluate(({ offsetWidth }) => offsetWidth));
  }
  assert.deepEqual(widths, [390, 700, 1374]);
});

void it('keeps the spaces of a word typed in the toy, frames a page beside the script, and says what cannot be embedded', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=custom`);
  await page.locator('#words').pressSequentially('I l');
  assert.match(await snippetOf(page, 'iframe'), /src="\/jelly\/custom.html\?text=I\+l"/);
  await page.locator('jelly-study [type="file"]').setInputFiles('docs/logo.svg');
  await page.getByText('cannot hold a file').waitFor();
  await enter(page, { text: 'x'.repeat(25), src: 'gone.png' });
  await page.locator('.warnings', { hasText: /does not show what the snippet asks for.*404/ }).waitFor();
  await page.getByRole('button', { name: 'Download as one page' }).click();
  await page.getByText(/Nothing was downloaded.*404/).waitFor();
  assert.equal(await page.locator('#text-fault').textContent(), 'At most 24 characters.');
});

void it('puts a logo inside the offline file', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=custom&src=logo.svg`);
  const file = await downloadPage(page);
  await expectToy(await visit(test, file, { offline: true }), { variant: 'custom' });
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
    await page.getByText(`Put ${name}`).waitFor();
    assert.equal(
      (await snippetOf(page, 'HTML')).replace(/^.*\n/, ''),
      `<script src="/jelly/jelly-models.min.js" defer></script>\n<${tag} src="/jelly/${encodeURI(name)}"></${tag}>`,
    );
    await page.getByRole('link', { name: 'jelly-models.min.js' }).waitFor();
    for (const format of ['React', 'Vue'])
      assert.match(await snippetOf(page, format), /import 'jelly-elements\/models';/);
    const file = await downloadPage(page);
    for (const shown of [builder, await visit(test, file, { offline: true })]) {
      await statusesIn(shown.page);
      assert.equal(await shown.page.$eval(TOY, (each) => each.getPieces().length), 1);
      assert.equal(await shown.page.getByText('does not show').count(), 0);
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

const SCRIPT = '<script src="/jelly/jelly-study.min.js" defer></script>\n';

/** Each link also has a height, which it must keep. */
const DAMAGED = {
  'toy=trifle': 'Toy',
  'firmness=99': 'Firmness',
  'heading=caf%C3': 'Heading',
  frui: 'frui',
  'script=javascript:0': 'The folder on your site',
  'ui=heading+footer': 'Parts to show',
  'lang=tlh': 'Language',
  'fbclid=IwAR2x': null,
  'utm_source=news&utm_medium=email': null,
};

void it('a damaged link keeps its good fields and names the others, and a tracker does it no harm', async (test) => {
  const { page, problems } = await visit(test, BUILDER);
  const ends = [...Object.entries(DAMAGED).map(([pair, lost]) => [`&${pair}`, lost]), ['?fbclid=IwAR2x', null]];
  for (const [index, [end, lost]] of ends.entries()) {
    await page.goto(`${BUILDER}#height=${500 + index}${end}`);
    await page.locator('.code', { hasText: `${500 + index}px` }).waitFor();
    assert.deepEqual(
      [await page.locator('.notice').textContent(), await page.locator('.code code').textContent()],
      [
        lost ? `That link was damaged. It lost “${lost}”, and kept the rest.` : '',
        `${SCRIPT}<jelly-study style="display: block; height: ${500 + index}px"></jelly-study>`,
      ],
    );
  }
  assert.deepEqual(problems, []);
});

void it('starts in the reader’s language, unless a link has been made', async (test) => {
  const german = `${SCRIPT}<script src="/jelly/locales/de.js" defer></script>\n<jelly-study lang="de"></jelly-study>`;
  const english = `${SCRIPT}<jelly-study></jelly-study>`;
  const snippetAt = async (address, locale = 'de-AT') => {
    const { page } = await visit(test, address, { locale });
    return snippetOf(page, 'HTML').finally(() => page.close());
  };
  assert.equal(await snippetAt(BUILDER), german);
  assert.equal(await snippetAt(`${BUILDER}#toy=melon-slice&lang=auto`), german);
  assert.equal(await snippetAt(`${BUILDER}#toy=melon-slice`), english);
  assert.equal(await snippetAt(BUILDER, 'fi'), english);
  const { page } = await visit(test, BUILDER, { locale: 'de' });
  await enter(page, { lang: 'en' });
  assert.equal(await snippetAt(await copyLink(page)), english);
});

void it('every format and the download speak the language of the preview', async (test) => {
  const { page } = await visit(test, `${BUILDER}#lang=de`);
  const file = await downloadPage(page);
  const shown = [() => visit(test, file, { offline: true })];
  for (const [format, language] of [['HTML'], ['iframe'], ['React', 'tsx'], ['Vue', 'vue']]) {
    const snippet = await snippetOf(page, format);
    shown.push(async () => paste(test, language ? await appOf(language, snippet) : snippet));
  }
  for (const show of [() => ({ page }), ...shown]) {
    const { page: each } = await show();
    await statusesIn(each);
    await each.frames().at(-1).getByRole('button', { name: 'Messer' }).waitFor();
    await each.close();
  }
});

void it('writes a shortcode, with the escapes that WordPress needs', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=cake`);
  await enter(page, { age: '40', lit: true, wish: '«[New]» I <3 "R&D" &copy; \\', height: '560' });
  await enter(page, { backdrop: 'color-mix(in srgb, red 100%, blue)', ink: 'white' });
  assert.equal(
    await snippetOf(page, 'WordPress'),
    String.raw`[jelly-cake age="40" lit wish="\x26#171;\x5bNew\x5d» I \x26lt;3 \x22R&D\x22 \x26amp;copy; \x5c" backdrop="#ff0000" ink="white" height="560px" lang="en"]`,
  );
  assert.equal(await page.locator('.steps .file').getAttribute('href'), 'wordpress/jelly-elements.zip');
});

void it('takes a folder, however it is written, or a script’s own address', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=cake&lang=de`);
  for (const [script, folder, file = 'jelly-cake.min.js'] of [
    ['/toys', '/toys/'],
    ['toys/', '/toys/'],
    ['https://example.org', 'https://example.org/'],
    ['cdn.example.org/v1.2', 'https://cdn.example.org/v1.2/'],
    ['/toys/jelly-study.min.js', '/toys/'],
    ['/toys/all.js?v=2', '/toys/', 'all.js?v=2'],
  ]) {
    await enter(page, { script });
    const sources = (await snippetOf(page, 'HTML')).match(/(?<=src=")[^"]+/g);
    assert.deepEqual(sources, [folder + file, `${folder}locales/de.js`]);
    assert.deepEqual(await page.locator('.address').allTextContents(), sources);
    assert.ok((await snippetOf(page, 'iframe')).includes(`"${folder}rainbow-jelly-cake.html?lang=de"`), script);
  }
});

void it('a logo typed by its name works from any folder, and one from an old link is kept with a warning', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=custom`);
  await enter(page, { src: './logo.svg' });
  for (const format of ['HTML', 'iframe'])
    await expectToy(await paste(test, await snippetOf(page, format)), { src: '/jelly/logo.svg' });
  assert.deepEqual(await warningsIn(page), []);
  const old = await visit(test, `${BUILDER}#toy=custom&src=logo.svg`);
  assert.match(await snippetOf(old.page, 'HTML'), /src="logo.svg"/);
  assert.match((await warningsIn(old.page)).join(), /fails in another folder/);
});

for (const [picker, selector] of Object.entries({ form: '[name="upload"]', toy: 'jelly-study [type="file"]' })) {
  void it(`a logo chosen in the ${picker} is in the snippet and the download`, async (test) => {
    const { page } = await visit(test, `${BUILDER}#toy=custom&text=Hello`);
    const dots =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 4"><circle cx="2" cy="2" r="2"/><circle cx="7" cy="2" r="2"/></svg>';
    await statusesIn(page);
    await page
      .locator(selector)
      .setInputFiles({ name: 'our mark.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(dots) });
    await page.getByText('Put our mark.svg').waitFor();
    await statusesIn(page);
    assert.match(await snippetOf(page, 'HTML'), /src="\/jelly\/our%20mark.svg"/);
    const { page: opened } = await visit(test, await downloadPage(page), { offline: true });
    for (const each of [page, opened]) {
      await statusesIn(each);
      assert.equal(await each.$eval(TOY, (toy) => toy.getPieces().length), 2);
    }
  });
}

void it('a word typed beside the pictures changes the toy, and a share is set by its slider', async (test) => {
  const { page } = await visit(test, BUILDER);
  await page.getByLabel('Or type a word').click();
  await page.keyboard.type('Hi you');
  await page.locator('.form').getByRole('slider', { name: 'Firmness' }).press('End');
  assert.equal(await snippetOf(page, 'HTML'), `${SCRIPT}<jelly-study firmness="1" text="Hi you"></jelly-study>`);
  assert.equal(await page.getByRole('radio', { name: 'Your word or logo' }).isChecked(), true);
});

for (const toy of ['melon-slice', 'press', 'cake']) {
  void it(`the iframe of ${toy} shows its caption at every width, or the builder says that it does not`, async (test) => {
    const caption = 'Take a slice, and tell us what you think of it.';
    const { page } = await visit(test, `${BUILDER}#toy=${toy}&heading=Fresh+today&caption=${caption}`);
    const { page: article } = await paste(test, await snippetOf(page, 'iframe'));
    await statusesIn(article);
    for (const width of [360, 716, 1200]) {
      await article.setViewportSize({ width, height: 1200 });
      await article
        .frames()
        .at(-1)
        .$eval(TOY, (each) => each.advance(0.1));
      assert.equal(await article.frames().at(-1).getByText(caption).isVisible(), true, `${width} px`);
    }
    assert.deepEqual(await warningsIn(page), []);
    await enter(page, { height: '300' });
    await page.getByText('The caption does not show').waitFor();
  });
}

void it('the downloaded page fills a tall window, and shares its backdrop with a toy of a set size', async (test) => {
  const { page } = await visit(test, `${BUILDER}#toy=cake`);
  const { page: filled } = await visit(test, await downloadPage(page), { viewport: { width: 900, height: 1300 } });
  assert.deepEqual(await filled.locator('.frame').boundingBox(), { x: 0, y: 0, width: 900, height: 1300 });
  await enter(page, { height: '400', 'max-width': '500', backdrop: 'navy' });
  const { page: sized } = await visit(test, await downloadPage(page));
  assert.deepEqual(await sized.locator(TOY).boundingBox(), { x: 300, y: 200, width: 500, height: 400 });
  assert.equal(await sized.$eval('html', (root) => getComputedStyle(root).backgroundColor), 'rgb(0, 0, 128)');
});

for (const [width, height] of [
  [1440, 860],
  [1024, 768],
  [700, 900],
  [390, 844],
]) {
  void it(`at ${width} × ${height} the jelly is in sight beside the first field and the last`, async (test) => {
    const { page } = await visit(test, BUILDER, { viewport: { width, height } });
    await page.$eval(TOY, (toy) => toy.advance(2));
    const isOnTop = (field) => {
      const toy = document.querySelector('jelly-study');
      const [box, own] = [toy.getBoundingClientRect(), field.getBoundingClientRect()];
      const { x, y } = toy.project(toy.getPieces()[0].center);
      return [
        document.elementFromPoint(box.x + x, box.y + y) === toy,
        document.elementFromPoint(own.x + own.width / 2, own.y + own.height / 2) === field,
      ];
    };
    const [first, last] = [page.locator('.form input').first(), page.locator('.form input').last()];
    assert.deepEqual(await first.evaluate(isOnTop), [true, true]);
    await last.focus();
    assert.deepEqual(await last.evaluate(isOnTop), [true, true]);
  });
}
