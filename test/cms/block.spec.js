import { describe, it } from 'node:test';
import { expect } from 'chai';
import { PNG } from 'pngjs';
import { jellyShown, keep } from '../support/hosts/pictures.js';
import { blowOutCake, cutStudy, Toy } from '../support/hosts/play.js';
import { BLOCK, insert, newPost, pressPublish, reopen, sidebarOf } from './editor.js';
import { paragraph, PHONE, read, signIn } from './people.js';
import { ELEMENTS, itLeavesNoPhpWarning, toyBlock, toysIn, toysOf, useSiteWithPlugin } from './plugin.js';

const TEXT = `<b>Zoë</b> & "Al" <3 [jelly-press] &copy;`;

/** Waits until the preview holds a toy that matches, and until that is drawn. */
async function previewed(page, selector, frame = page) {
  await frame.locator(`${BLOCK} ${selector}`).waitFor();
  const corner = frame === page ? undefined : await (await frame.frameElement()).boundingBox();
  return Toy.find(page, `${BLOCK} ${selector}`, { frame, corner });
}

async function expectDrawn(page, toy, name) {
  const png = await page.screenshot();
  keep(`cms/${name}`, png);
  expect(await jellyShown(toy, png), name).to.be.above(0.5);
}

/** Publishes a post, and opens it in the editor as its Author. */
async function edit(content) {
  const author = await signIn('author');
  await reopen(author.page, await author.publish(content));
  return author.page;
}

const savedBlocks = (page) =>
  page.evaluate(() =>
    wp.data
      .select('core/block-editor')
      .getBlocks()
      .map(({ name, attributes, isValid }) => ({ name, attributes, isValid })),
  );

/** A pink ring on nothing. */
function logo() {
  const png = new PNG({ width: 200, height: 200 });
  for (let pixel = 0; pixel < 200 * 200; pixel++) {
    const radius = Math.hypot((pixel % 200) - 100, pixel / 200 - 100);
    png.data.set([255, 30, 110, radius > 40 && radius < 95 ? 255 : 0], 4 * pixel);
  }
  return { name: 'ring.png', mimeType: 'image/png', buffer: PNG.sync.write(png) };
}

await describe('the WordPress block', () => {
  useSiteWithPlugin();

  void it('lets an Author insert a cake, set it up, publish it and open it again, and a reader gets the wish', async () => {
    const author = await signIn('author');
    const { page } = author;
    const sidebar = sidebarOf(page);
    await newPost(author);
    await insert(page, 'cake', 'Rainbow cake');
    const cake = await previewed(page, 'jelly-cake');
    expect(await cake.state()).to.include({ candlesLit: 0 });

    await sidebar.getByLabel('Heading', { exact: true }).fill('Mia is 40');
    await sidebar.getByLabel('Message after the last candle').fill(TEXT);
    await sidebar.getByLabel('Age').and(page.getByRole('spinbutton')).fill('40');
    await sidebar.getByLabel('Candles lit').check();
    await sidebar.getByRole('button', { name: 'Size and view' }).click();
    await sidebar.getByLabel('Height in pixels').fill('640');
    await page.getByRole('button', { name: 'Align', exact: true }).click();
    await page.getByRole('menuitemradio', { name: 'Wide width' }).click();
    const changed = await previewed(page, 'jelly-cake[age="40"][lit][style*="640px"]');
    expect(await changed.state()).to.include({ candlesLit: 2 });
    expect(await changed.handle.textContent()).to.equal(`Mia is 40${TEXT}`);
    await expectDrawn(page, changed, 'block-cake');

    const [saved] = await savedBlocks(page);
    const post = await pressPublish(page);
    await reopen(page, post);
    await page.locator(BLOCK).click();
    expect((await savedBlocks(page))[0]).to.deep.equal({ ...saved, isValid: true });
    expect(await page.locator('.block-editor-warning').count()).to.equal(0);
    expect(await sidebar.getByLabel('Message after the last candle').inputValue()).to.equal(TEXT);
    await page.close();

    expect((await toysIn(post)).map(({ slots }) => slots)).to.deep.equal([{ heading: 'Mia is 40', wish: TEXT }]);
    const reader = await read(post);
    const published = await Toy.find(reader, 'jelly-cake');
    expect(await published.handle.boundingBox()).to.include({ width: 1200, height: 640 });
    expect(await reader.getByText(TEXT).isVisible()).to.equal(false);
    await blowOutCake(published);
    await reader.getByText(TEXT).waitFor();
    keep('cms/block-wish', await reader.screenshot());
  });

  void it('starts with a choice of toys, and casts a logo from the Media Library', async () => {
    const author = await signIn('author');
    const { page } = author;
    await newPost(author);
    await insert(page, 'jelly', 'Jelly toy');
    await page.locator(`${BLOCK} img`).evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
    keep('cms/block-choice', await page.screenshot());
    await page.locator(BLOCK).getByRole('button', { name: 'Your word or logo' }).click();
    await sidebarOf(page).getByRole('button', { name: 'Logo from the Media Library' }).click();
    await page.locator('.media-modal input[type=file], .moxie-shim input').last().setInputFiles(logo());
    await page.getByRole('button', { name: 'Select', exact: true }).click();
    await expectDrawn(page, await previewed(page, 'jelly-study[src$="ring.png"]'), 'block-logo');
    const post = await pressPublish(page);
    await page.close();

    const reader = await read(post, PHONE);
    const study = await Toy.find(reader, 'jelly-study[src$="ring.png"]');
    expect(await study.heard()).to.deep.equal([]);
    await expectDrawn(reader, study, 'block-logo-phone');
  });

  void it('is selected, moved and removed like any block, and is played only after "Try it"', async () => {
    const page = await edit(paragraph('Before.') + toyBlock('jelly-study', { height: '560' }));
    const study = await previewed(page, 'jelly-study');
    await study.choose('Knife');
    expect(await study.run((element) => element.tool)).to.equal('hand');
    await page.getByRole('button', { name: 'Move up' }).click();
    const [saved, after] = await savedBlocks(page);
    expect([saved.name, after.name]).to.deep.equal(['jelly-elements/toy', 'core/paragraph']);

    await page.getByRole('button', { name: 'Try it' }).click();
    const played = await previewed(page, 'jelly-study');
    await cutStudy(played);
    expect(await played.state()).to.include({ pieces: 2 });
    keep('cms/block-played', await page.screenshot());
    await page.getByText('Before.').click();
    expect(await (await previewed(page, 'jelly-study')).state()).to.include({ pieces: 1 });
    expect((await savedBlocks(page))[0]).to.deep.equal(saved);

    await page.locator(BLOCK).click();
    await page.keyboard.press('Backspace');
    expect(await savedBlocks(page)).to.deep.equal([after]);
  });

  void it('is previewed in the iframe of the phone view, and in the site editor’s', async () => {
    const page = await edit(toyBlock('jelly-study', { variant: 'gummy-bear', controls: 'minimal' }));
    const canvasOf = async (editor) => (await editor.waitForSelector('iframe[name=editor-canvas]')).contentFrame();
    await page.getByRole('button', { name: 'Preview', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Mobile' }).click();
    await page.keyboard.press('Escape');
    const frame = await canvasOf(page);
    await frame.locator(BLOCK).click();
    await sidebarOf(page).getByRole('button', { name: 'Whole orange' }).click();
    await expectDrawn(page, await previewed(page, '[variant=whole-orange][controls=minimal]', frame), 'block-iframe');
    await page.close();

    const { page: admin } = await signIn('administrator');
    await admin.goto('/wp-admin/site-editor.php');
    const canvas = await canvasOf(admin);
    await canvas.locator('[data-block]').first().waitFor();
    await insert(admin, 'gummy bear', 'Gummy bear');
    await canvas.locator(BLOCK).scrollIntoViewIfNeeded();
    await expectDrawn(admin, await previewed(admin, 'jelly-study', canvas), 'block-site-editor');
  });

  void it('offers every setting in the manifest, and keeps across toys those that both take', async () => {
    const page = await edit(toyBlock('jelly-study', { heading: 'Kept', variety: 'golden', tools: 'knife' }));
    const sidebar = sidebarOf(page);
    await page.locator(BLOCK).click();
    for (const name of ['Interface', 'Size and view']) await sidebar.getByRole('button', { name }).click();
    const toys = { 'jelly-study': 'Your word or logo', 'jelly-cake': 'Rainbow cake', 'jelly-press': 'Hydraulic press' };
    for (const [tag, name] of Object.entries(toys)) {
      await sidebar.getByRole('button', { name }).click();
      const labels = sidebar.locator('label, legend, [class*=color-name]');
      const { attributes } = ELEMENTS.find(({ tagName }) => tagName === tag);
      const wanted = attributes.flatMap(({ control }) => control?.label ?? []);
      // WordPress's colour panel adds a new row a moment after the rest.
      for (const label of wanted) await labels.filter({ hasText: label }).first().waitFor({ state: 'attached' });
      expect(await labels.allTextContents()).to.include.members(wanted);
    }
    expect((await savedBlocks(page))[0].attributes).to.deep.equal({ tag: 'jelly-press', options: { heading: 'Kept' } });
  });

  void it('writes each kind of setting, and lets a word replace the press’s fruit and logo', async () => {
    const page = await edit(toyBlock('jelly-press', { fruit: 'fig', src: '/logo.png' }));
    const sidebar = sidebarOf(page);
    await page.locator(BLOCK).click();
    for (const name of ['Interface', 'Size and view']) await sidebar.getByRole('button', { name }).click();
    await sidebar.getByLabel('a word to crush').fill('SALE');
    await sidebar.getByLabel('When left alone').selectOption('Wobble');
    await sidebar.getByLabel('Let the page show through').check();
    await sidebar.getByRole('button', { name: 'Jelly', exact: true }).click();
    await page.getByRole('button', { name: 'Color: Primary' }).click();
    await page.keyboard.press('Escape');
    await sidebar.getByLabel('Choose them one by one').check();
    for (const box of await sidebar.locator('.jelly-ticks input').all()) await box.uncheck();
    await sidebar.getByRole('spinbutton', { name: 'Turn' }).fill('20');
    await sidebar.getByLabel('Height in pixels').fill('99999');
    await page.keyboard.press('Tab');
    await sidebar.getByLabel('Height in pixels').and(page.locator('[value="2000"]')).fill('480');
    const press = await previewed(page, 'jelly-press[style="height:480px;--jelly-backdrop:transparent;"]');
    expect(
      await press.run(({ fruit, text, idle, color, ui, cameraOrbit }) => [fruit, text, idle, color, ui, cameraOrbit]),
    ).to.deep.equal(['custom', 'SALE', 'wobble', '#9DFF20', '', '20deg auto auto']);
    expect(await press.handle.getAttribute('src')).to.equal(null);
    keep('cms/block-settings', await page.screenshot());
  });

  void it('says why a logo cannot be cast, and why the preview is out of date', async () => {
    const page = await edit(toyBlock('jelly-study', { variant: 'custom', src: '/wp-content/gone.png' }));
    const notice = page.locator(`${BLOCK} .components-notice`);
    await notice.waitFor();
    keep('cms/block-refused', await page.screenshot());
    await page.locator(BLOCK).click();
    await sidebarOf(page).getByLabel('address of a logo').fill('');
    await notice.waitFor({ state: 'detached' });
    await page.route(/block-renderer/, (route) => route.abort());
    await sidebarOf(page).getByLabel('Heading', { exact: true }).fill('Offline');
    await notice.getByText('The preview could not be updated.').waitFor();
  });

  for (const role of ['author', 'editor']) {
    void it(`renders only toys and their own options from an ${role}’s edited block`, async () => {
      const options = {
        onclick: 'hello()',
        alt: 'a" id="b',
        lit: ['x'],
        poster: 'javascript:hello()',
        height: '1;top:0',
      };
      const content = [toyBlock('div', {}), toyBlock(), toyBlock(['jelly-cake']), toyBlock('jelly-press', 'none')];
      const slowGpu = { clock: 'manual', quality: 'low' };
      expect(await toysOf(content.join('') + toyBlock('jelly-cake', options), role)).to.deep.equal([
        { attributes: slowGpu, slots: {} },
        { attributes: { ...slowGpu, alt: 'a" id="b', poster: '' }, slots: {} },
      ]);
    });
  }

  itLeavesNoPhpWarning();
});
