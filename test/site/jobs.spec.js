// Whole jobs, done as the screens say, by someone whose browser has only WebGL2 and whose own site starts empty.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { after, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createJiti } from 'jiti';
import { chromium } from 'playwright';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { scratchFolder } from '../package/support.js';
import { skipDrawing } from '../support/gpu.js';
import { SITE } from './host.js';

const { chromiumOptions } = await createJiti(import.meta.url).import('../../scripts/chromium.ts');
const { executablePath, args } = chromiumOptions();
const browser = await chromium.launch({
  executablePath,
  args: [...args.filter((flag) => !/webgpu|vulkan/i.test(flag)), '--enable-unsafe-swiftshader'],
});
after(() => browser.close());

const DEVICES = {
  'a phone': { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  'a desktop': { viewport: { width: 1440, height: 860 } },
};

/** A software GPU takes seconds for a frame, so a toy that is really drawn moves only when it is told to. */
function stopClocks() {
  const stop = () => document.querySelector('jelly-study:not([clock])')?.setAttribute('clock', 'manual');
  new MutationObserver(stop).observe(document, { subtree: true, childList: true });
}

async function visitor(test, device, locale) {
  const context = await browser.newContext({ ...device, locale, permissions: ['clipboard-read', 'clipboard-write'] });
  const folder = scratchFolder();
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  test.after(() => context.close().then(() => server.close()));
  const press = (control) => (device.hasTouch ? control.tap() : control.click());
  const open = async (address, script) => {
    for (const other of context.pages()) await other.close();
    const page = await context.newPage();
    await page.addInitScript(`(${script})()`);
    await page.goto(address);
    return page;
  };
  return {
    press,
    browse: () => open(SITE, skipDrawing),
    openOnSite: (path) => open(`http://127.0.0.1:${server.address().port}${path}`, stopClocks),
    openOnDisk: (path) => open(pathToFileURL(join(folder, path)).href, stopClocks),
    /** Saves a link's file under the name that the browser offers. */
    async download(link, into) {
      const [file] = await Promise.all([link.page().waitForEvent('download'), press(link)]);
      await file.saveAs(join(folder, into, file.suggestedFilename()));
      return file.suggestedFilename();
    },
    async copy(area) {
      await press(area.getByRole('button', { name: 'Copy', exact: true }));
      await area.getByText('Copied').waitFor();
      return area.page().evaluate(() => navigator.clipboard.readText());
    },
    write(path, text) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    },
    async drag(page, points) {
      if (!device.hasTouch) {
        await page.mouse.move(points[0].x, points[0].y);
        await page.mouse.down();
        for (const { x, y } of points) await page.mouse.move(x, y);
        return page.mouse.up();
      }
      const session = await context.newCDPSession(page);
      const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      for (const [index, point] of points.entries()) await send(index === 0 ? 'touchStart' : 'touchMove', [point]);
      return send('touchEnd', []);
    },
  };
}

/** Checks that red jelly is drawn with WebGL2, and gives its place in the window. */
async function expectJelly(page) {
  const { renderer, picture, own, spot } = await page.locator('jelly-study').evaluate(async (toy) => {
    await toy.advance(2);
    const point = toy.project(toy.getPieces()[0].center);
    scrollBy(0, toy.getBoundingClientRect().y + point.y - innerHeight / 2);
    const box = toy.getBoundingClientRect();
    const bytes = [...new Uint8Array(await (await toy.toBlob()).arrayBuffer())];
    return { ...toy.getState(), picture: bytes, own: box.width, spot: { x: box.x + point.x, y: box.y + point.y } };
  });
  const { data } = PNG.sync.read(Buffer.from(picture));
  let red = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at] > 150 && data[at + 1] < 90) red++;
  assert.equal(renderer, 'webgl2');
  assert.ok(red > data.length / 4 / 100, `${red} red pixels`);
  return { ...spot, reach: Math.min(own * 0.45, 300) };
}

async function expectCut(user, page, knife) {
  await user.press(page.getByRole('button', { name: knife }));
  const { x, y, reach } = await expectJelly(page);
  await user.drag(
    page,
    [-1, -0.5, 0, 0.5, 1].map((share) => ({ x: x + share * reach, y })),
  );
  // A stroke across the bear may take off a paw as well.
  assert.ok((await page.$eval('jelly-study', (toy) => toy.advance(2).then(() => toy.getState().pieces))) >= 2);
}

const pageWith = (language, body) =>
  `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<article style="max-width: 680px; margin: auto">${body}</article>`;

for (const [name, device] of Object.entries(DEVICES)) {
  void it(`on ${name}, the front page’s steps give a melon to cut, in any folder of a site`, async (test) => {
    const user = await visitor(test, device, 'en');
    const steps = (await user.browse()).getByRole('region', { name: 'Put it on your page' }).getByRole('listitem');
    await user.download(steps.nth(0).getByRole('link'), await steps.nth(1).locator('code').textContent());
    user.write('blog/2026/melon.html', pageWith('en', await user.copy(steps.nth(2))));
    await expectCut(user, await user.openOnSite('/blog/2026/melon.html'), 'Knife');
  });

  void it(`on ${name}, the front page gives a snippet and a page that work from the disk`, async (test) => {
    const user = await visitor(test, device, 'en');
    const page = await user.browse();
    const aside = page.getByRole('complementary', { name: 'in a file on your computer' });
    await user.download(page.getByRole('link', { name: 'jelly-study.min.js' }), 'Downloads');
    user.write('Downloads/melon.html', await user.copy(aside));
    const ready = await user.download(aside.getByRole('link'), 'Desktop');
    for (const path of ['Downloads/melon.html', `Desktop/${ready}`]) await expectJelly(await user.openOnDisk(path));
  });

  void it(`on ${name}, the builder puts a toy in a German article`, async (test) => {
    const user = await visitor(test, device, 'de-DE');
    const page = await user.browse();
    await user.press(page.getByRole('link', { name: 'Make it yours' }));
    await user.press(page.getByRole('radio', { name: 'Gummy bear' }));
    assert.equal(await page.getByLabel('Language').inputValue(), 'de');
    await user.press(page.getByLabel('Heading', { exact: true }));
    await page.keyboard.type('Süße Grüße');
    await page.getByRole('button', { name: 'Messer' }).waitFor();
    if (device.hasTouch) await user.press(page.getByRole('button', { name: 'Get the snippet' }));

    const steps = page.getByRole('region', { name: 'Put it on your page' }).getByRole('listitem');
    const addresses = await steps.nth(1).locator('code').allTextContents();
    for (const [index, link] of (await steps.nth(0).getByRole('link').all()).entries())
      await user.download(link, dirname(addresses[index]));
    user.write('essen/baeren.html', pageWith('de', `<h1>Gummibären</h1>${await user.copy(steps.nth(2))}<p>Ende.</p>`));

    const article = await user.openOnSite('/essen/baeren.html');
    await article.getByText('Süße Grüße').waitFor();
    await expectCut(user, article, 'Messer');
    assert.equal(await article.getByText(/\b(Knife|Reset|Firmness|Pieces)\b/i).count(), 0);
    assert.equal(await article.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
  });
}
