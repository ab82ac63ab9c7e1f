import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { released } from '../compat/fixtures.js';
import { keep } from '../support/hosts/pictures.js';
import {
  block,
  DESKTOP,
  expectCut,
  newReader,
  paragraph,
  PHONE,
  publishInEditor,
  read,
  signIn,
  site,
  SLOW_GPU,
  useSite,
} from './people.js';
import { THEMES } from './site.js';

const ELEMENTS = JSON.parse(readFileSync('custom-elements.json', 'utf8'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);
const TAGS = ELEMENTS.map(({ tagName }) => tagName);
const SCRIPT = '**/jelly-elements.min.js*';

async function publish(content, role = 'author') {
  return (await signIn(role)).publish(content);
}

/**
 * The toys in a published post, as the browser parses them. The script is left out, so that nothing else changes them.
 */
async function toysOf(content, role) {
  const post = await publish(content, role);
  const page = await newReader();
  await page.route(SCRIPT, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(post.link);
  return page.$$eval(TAGS.join(), (elements) =>
    elements.map((element) => ({
      attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      slots: Object.fromEntries([...element.querySelectorAll('*')].map((child) => [child.slot, child.textContent])),
    })),
  );
}

await describe('the WordPress plug-in', () => {
  useSite();

  before(async () => {
    const { page } = await signIn('administrator');
    await page.goto('/wp-admin/plugin-install.php?tab=upload');
    await page.locator('#pluginzip').setInputFiles('dist/wordpress/jelly-elements.zip');
    await page.getByRole('button', { name: 'Install Now' }).click();
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
  });

  void it('lets an Author publish a melon from a Shortcode block, which a reader cuts', async () => {
    const shortcode = `[jelly-study variant="whole-melon" heading="Cut me" align="wide" ${SLOW_GPU}]`;
    const page = await read(await publishInEditor(await signIn('author'), 'Shortcode', 'Shortcode text', shortcode));
    const study = await expectCut(page);
    keep('cms/shortcode-cut', await page.screenshot());
    expect((await study.handle.boundingBox()).width).to.be.above(1000);
  });

  void it('works in classic content, and in a Contributor’s post once it is approved', async () => {
    const { id } = await (
      await signIn('contributor')
    ).save('posts', { content: `Before.\n\n[jelly-study ${SLOW_GPU}]\n\nAfter.`, status: 'pending' });
    await expectCut(await read(await (await signIn('editor')).save(`posts/${id}`, { status: 'publish' })));
  });

  for (const [version, shortcodes] of released('shortcodes.json')) {
    void it(`gives the released markup for the shortcodes of ${version}`, () => {
      for (const [shortcode, { html }] of Object.entries(shortcodes))
        expect(site.php(`echo do_shortcode(base64_decode('${Buffer.from(shortcode).toString('base64')}'));`)).to.equal(
          html,
        );
    });
  }

  void it('passes on every attribute in the manifest', async () => {
    const written = ELEMENTS.map(({ attributes }) =>
      Object.fromEntries(attributes.map(({ name }) => [name, `/${name}`])),
    );
    const shortcodes = TAGS.map(
      (tag, index) =>
        `[${tag} ${Object.entries(written[index])
          .map(([name, value]) => `${name}="${value}"`)
          .join(' ')}]`,
    );
    expect((await toysOf(shortcodes.join('\n\n'))).map(({ attributes }) => attributes)).to.deep.equal(written);
  });

  void it('reads flags, any letter case, curly quotes, JSON and its own options', async () => {
    const toys = await toysOf(
      [
        `[jelly-cake LIT Candles=7 heading=“Happy lit birthday, Zoë!” palette=”pastel” muted messages='{"wish": "Hip & hooray"}']`,
        '[jelly-press height="480" backdrop="#223" caption="Stand back" poster="/fig.jpg?a=1&b=2"]',
        '[jelly-study]',
      ]
        .map(paragraph)
        .join(''),
    );
    expect(toys).to.deep.equal([
      {
        attributes: { lit: '', candles: '7', palette: 'pastel', muted: '', messages: '{"wish": "Hip & hooray"}' },
        slots: { heading: 'Happy lit birthday, Zoë!' },
      },
      {
        attributes: { poster: '/fig.jpg?a=1&b=2', style: 'height:480px;--jelly-backdrop:#223;' },
        slots: { caption: 'Stand back' },
      },
      { attributes: {}, slots: {} },
    ]);
  });

  void it('keeps an empty ui, a list of colours, a transparent backdrop and a weight', async () => {
    const toys = await toysOf(
      [
        '[jelly-study ui="" colors="#f26, #f90" backdrop="transparent" font-weight="400" disable-orbit]',
        '[jelly-study ui=“” camera-orbit=“-20deg 75deg 90%” font-weight="400;inset:0"]',
      ]
        .map(paragraph)
        .join(''),
    );
    const style = '--jelly-backdrop:transparent;--jelly-font-weight:400;';
    expect(toys.map(({ attributes }) => attributes)).to.deep.equal([
      { ui: '', colors: '#f26, #f90', 'disable-orbit': '', style },
      { ui: '', 'camera-orbit': '-20deg 75deg 90%' },
    ]);
  });

  void it('drops every other attribute, and styles and addresses that it does not know', async () => {
    const shortcode =
      '[jelly-press onclick="hello()" onfocus style="position:fixed" class="x" id="y" variant="whole-melon" height="9px;position:fixed" backdrop="red;inset:0" align="left x" poster="javascript:hello()"]';
    expect(await toysOf(block('shortcode', shortcode))).to.deep.equal([{ attributes: { poster: '' }, slots: {} }]);
  });

  // An Editor's text reaches the plug-in unfiltered. WordPress turns \x3c and the like into their letters after any
  // filter.
  for (const role of ['author', 'editor']) {
    void it(`keeps an ${role}’s text as text`, async () => {
      const shortcode = String.raw`[jelly-study alt='a" onclick="hello()' heading="<b>Bold</b> \x3cimg src=x onerror=hello()\x3e" caption="\x5bjelly-cake\x5d"]`;
      expect(await toysOf(block('shortcode', shortcode), role)).to.deep.equal([
        {
          attributes: { alt: 'a" onclick="hello()' },
          slots: { heading: '<b>Bold</b> <img src=x onerror=hello()>', caption: '[jelly-cake]' },
        },
      ]);
    });
  }

  void it('loses nothing before a closing tag', async () => {
    const post = await publish('[jelly-study]\n\nBetween. [jelly-press]\n\n[jelly-study][/jelly-study]');
    expect(post.content.rendered).to.include('Between.');
    expect(post.content.rendered.match(/<jelly-\w+/g)).to.deep.equal(['<jelly-study', '<jelly-press', '<jelly-study']);
  });

  for (const theme of THEMES) {
    void describe(`under ${theme}`, () => {
      before(() => site.useTheme(theme));
      after(() => site.useTheme(THEMES[0]));

      void it('adds its script once to a page with toys, and nothing to any other', async () => {
        const sourceOf = async (content) => (await fetch((await publish(content)).link)).text();
        expect(
          (await sourceOf('[jelly-cake] [jelly-cake] [jelly-press]')).match(/jelly-elements\.min\.js/g),
        ).to.have.length(1);
        expect(await sourceOf('No toys here.')).not.to.include('jelly-');
      });

      void it('adds the model add-on only for a src that may be a model', async () => {
        const addOnsFor = async (content) =>
          (await (await fetch((await publish(content)).link)).text()).match(/jelly-models\.min\.js/g)?.length ?? 0;
        expect(await addOnsFor('[jelly-study src="/bear.GLB?v=2"] [jelly-study src="/bolt.stl"]')).to.equal(1);
        expect(await addOnsFor('[jelly-study src="/files/17"]')).to.equal(1);
        expect(await addOnsFor('[jelly-study src="/logo.svg"] [jelly-study] [jelly-cake src="/a.glb"]')).to.equal(0);
      });

      void it('fills the window when aligned full', async () => {
        const page = await read(await publish(block('shortcode', `[jelly-press align="full" ${SLOW_GPU}]`)));
        expect(await page.locator('jelly-press').boundingBox()).to.include({ x: 0, width: DESKTOP.width });
      });

      void it('reserves each toy’s space from the head of the page, so that nothing moves when the script arrives', async () => {
        const options = [
          '',
          'heading="Hello"',
          'controls="minimal"',
          'controls="None"',
          'ui=""',
          'ui="Heading, tools readouts"',
          'height="400"',
          'align="wide"',
        ];
        const post = await publish(
          TAGS.flatMap((tag) => options.map((each) => block('shortcode', `[${tag} ${each} ${SLOW_GPU}]`))).join(''),
        );
        for (const viewport of [DESKTOP, PHONE]) {
          const page = await newReader(viewport);
          const held = new Promise((resolve) => void page.route(SCRIPT, resolve));
          await page.goto(post.link, { waitUntil: 'commit' });
          const request = await held;
          await page
            .locator(TAGS.join())
            .nth(TAGS.length * options.length - 1)
            .waitFor({ state: 'attached' });
          const boxes = () =>
            page.$$eval(TAGS.join(), (elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
          const reserved = await boxes();
          await request.continue();
          await page.waitForFunction(
            (tags) => [...document.querySelectorAll(tags)].every((element) => element.hasUpdated),
            TAGS.join(),
          );
          expect(await boxes()).to.deep.equal(reserved);
          expect(await page.locator('head > style[id^="jelly-"]').count()).to.equal(TAGS.length);
          await page.close();
        }
      });
    });
  }

  void it('has given PHP nothing to warn of', () => {
    expect(site.log().filter((line) => line.includes('plugins/jelly-elements'))).to.deep.equal([]);
  });
});
