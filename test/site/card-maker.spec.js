import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../package/support.js';
import { advance, assertAccessible, breathe, button, DESKTOP, MAKER, open, PHONE } from './cards.js';
import { visit } from './host.js';

const NAME = `</title><i>"Zoë" $& {name}`;
const MESSAGE = `</script></noscript><img src=x onerror=alert(1)> <!-- $' &amp; 100%41\n\n#to=x 👩‍🚀`;

async function enter(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
}

for (const [where, address] of Object.entries({
  'from a server': MAKER,
  'from disk': pathToFileURL('site/card-maker.html').href,
})) {
  void it(`downloads a card that opens offline with its text as text, ${where}`, async (test) => {
    const { page, problems } = await open(test, address, DESKTOP);
    assert.ok(await page.getByText('The link only works on this computer.').isVisible());
    await enter(page, { 'Their name': NAME, 'Their age': '７', 'Your message': MESSAGE, 'Your name': NAME });
    await page.getByLabel('Card’s language').selectOption('Español');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    assert.equal(download.suggestedFilename(), 'Feliz-cumpleaños-title-i-Zoë-name.html');
    const file = join(scratchFolder(), 'card.html');
    await download.saveAs(file);
    await page.close();

    const recipient = await open(test, pathToFileURL(file).href, { ...PHONE, offline: true });
    await advance(recipient.page, 1);
    await breathe(recipient, 1.2);
    assert.equal(await recipient.page.$eval('jelly-cake', ({ age }) => age), 7);
    const scriptless = await visit(test, pathToFileURL(file).href, { ...PHONE, javaScriptEnabled: false });
    for (const card of [recipient.page, scriptless.page]) {
      assert.equal(await card.title(), `¡Feliz cumpleaños, ${NAME}!`);
      assert.equal(await card.locator('.message').innerText(), MESSAGE);
      assert.ok(await card.locator('.message').isVisible());
      assert.equal(await card.locator('body > :is(main, noscript) :is(i, img):not(jelly-cake *)').count(), 0);
    }
    assert.deepEqual([...problems, ...recipient.problems], []);
  });
}

void it('refuses a field that is past its limit, and says why', async (test) => {
  const { page } = await open(test, MAKER, PHONE);
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  for (const [label, text, reason] of [
    ['Their name', 'a'.repeat(43), /3 over the limit of 40 characters/],
    ['Their age', '121', /from 1 to 120/],
    ['Your message', '👩‍🚀'.repeat(401), /1 over the limit of 400 characters/],
  ]) {
    await enter(page, { [label]: text });
    for (const action of ['Copy link', 'Download']) {
      await button(page, action).tap();
      assert.match(await page.getByRole('status').innerText(), reason);
    }
    assert.match(await page.locator(':focus[aria-invalid="true"] + small').innerText(), reason);
    await enter(page, { [label]: '' });
  }
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), 'untouched');
});

void it('starts in the browser’s language, and keeps the draft in its address', async (test) => {
  const { page } = await open(test, `${MAKER}?fbclid=1`, { ...PHONE, locale: 'fr-CA' });
  await page.frameLocator('iframe').getByText('Fais un vœu.').waitFor();
  const steps = await page.evaluate(() => history.length);
  await enter(page, { 'Their name': NAME, 'Their age': '400', 'Your message': MESSAGE });
  await page.getByLabel('Pastel').check();
  await page.waitForURL(/pastel/);
  await page.reload();
  const values = await page.$eval('form', (form) => Object.fromEntries(new FormData(form)));
  assert.deepEqual(values, { to: NAME, age: '400', message: MESSAGE, from: '', lang: 'fr', palette: 'pastel' });
  assert.equal(await page.evaluate(() => history.length), steps);
  await assertAccessible(page);

  await page.goto(page.url().slice(0, -20));
  await page.getByRole('alert').getByText('Missing or incomplete: your message.').waitFor();
  assert.equal(await page.getByLabel('Their name').inputValue(), NAME);
});

void it('shares only where the browser can, and shows the link where it cannot copy', async (test) => {
  const without = await open(test, `${MAKER}#to=Anna`, PHONE, () => {
    delete Navigator.prototype.share;
    delete Navigator.prototype.clipboard;
  });
  assert.equal(await button(without.page, 'Share').count(), 0);
  assert.equal(await without.page.getByLabel('The card’s link').isVisible(), false);
  await button(without.page, 'Copy link').tap();
  const link = await without.page.getByLabel('The card’s link').inputValue();
  assert.match(link, /\/some\/folder\/standalone\/card\.html#.*to=Anna/);

  const { page } = await open(test, `${MAKER}#to=Anna`, PHONE, () => {
    navigator.share = async (data) => void (window.shared = data);
  });
  await button(page, 'Share').tap();
  assert.deepEqual(await page.evaluate(() => window.shared), { title: 'Happy birthday, Anna!', url: link });
});

void it('keeps the form, the preview and the buttons within reach on a phone', async (test) => {
  const { page } = await open(test, MAKER, PHONE);
  const { height } = PHONE.viewport;
  const [name, preview, copy] = await Promise.all(
    [page.getByLabel('Their name'), page.locator('iframe'), button(page, 'Copy link')].map((each) =>
      each.boundingBox(),
    ),
  );
  assert.ok(name.y < height / 2 && copy.y + copy.height <= height);
  assert.ok(preview.y - name.y < height);
  await button(page, 'Preview').tap();
  const [shown, bar] = await Promise.all(['iframe', '.send'].map((part) => page.locator(part).boundingBox()));
  assert.ok(shown.y >= 0 && shown.y + shown.height <= bar.y && bar.y + bar.height <= height + 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});
