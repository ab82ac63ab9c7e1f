import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { released } from '../compat/fixtures.js';
import { keep } from '../support/hosts/pictures.js';
import { publishInEditor, reopen } from './editor.js';
import { block, DESKTOP, expectCut, newReader, paragraph, PHONE, read, signIn, site, SLOW_GPU } from './people.js';
import {
  ELEMENTS,
  itLeavesNoPhpWarning,
  publish,
  SCRIPT,
  scriptsOf,
  TAGS,
  toyBlock,
  toysIn,
  toysOf,
  useSiteWithPlugin,
} from './plugin.js';
import { THEMES } from './site.js';

await describe('the WordPress plug-in', () => {
  useSiteWithPlugin();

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

  void it('takes a language, a wish, a width and more colours', async () => {
    const toys = await toysOf(
      '[jelly-cake lang="fr" wish="Bravo !" max-width="600" ink="oklch(0.3 0.1 20)" accent="teal"] [jelly-press wish="No"]',
    );
    const style = 'max-width:600px;--jelly-ink:oklch(0.3 0.1 20);--jelly-accent:teal;';
    expect(toys).to.deep.equal([
      { attributes: { lang: 'fr', style }, slots: { wish: 'Bravo !' } },
      { attributes: {}, slots: {} },
    ]);
  });

  for (const role of ['author', 'editor']) {
    void it(`reads the manual’s escapes, also once an ${role} has opened the post and saved it again`, async () => {
      const value = String.raw`\x5bNew\x5d I \x26lt;3 \x22jelly\x22 \x26gt; a\x5cb \x26amp;copy; & it's`;
      const text = String.raw`[New] I <3 "jelly" > a\b &copy; & it's`;
      const shortcode = String.raw`[jelly-cake alt="${value}" heading="${value}" caption="\x26#8220;Hi”" wish="“Yes” she said" lit]`;
      const expected = [
        { attributes: { alt: text, lit: '' }, slots: { heading: text, caption: '“Hi”', wish: '“Yes” she said' } },
      ];
      for (const content of [shortcode, paragraph(shortcode)])
        expect(await toysOf(content, role)).to.deep.equal(expected);

      const user = await signIn(role);
      const post = await publishInEditor(user, 'Shortcode', 'Shortcode text', shortcode);
      await reopen(user.page, post);
      await user.page.getByRole('textbox', { name: 'Shortcode text' }).press('Control+End');
      await user.page.keyboard.type(' Enjoy.');
      await user.page.getByRole('button', { name: 'Update' }).click();
      await user.page.locator('.components-snackbar', { hasText: 'Post updated.' }).waitFor();
      expect(await toysIn(post)).to.deep.equal(expected);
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

      void it('adds the smallest script that serves a page’s toys, and nothing to a page with none', async () => {
        for (const tag of TAGS)
          expect(await scriptsOf(`[${tag}]\n\n${toyBlock(tag)}`)).to.deep.equal([`${tag}.min.js`]);
        for (const content of ['[jelly-cake] [jelly-press] [jelly-cake]', `${toyBlock('jelly-study')}[jelly-cake]`])
          expect(await scriptsOf(content)).to.deep.equal(['jelly-elements.min.js']);
        expect(await (await fetch((await publish('No toys here.')).link)).text()).not.to.include('jelly-');
      });

      void it('reserves a block’s space from the head of the page, and aligns it', async () => {
        const page = await read(await publish(toyBlock('jelly-press', { height: '300' }, { align: 'full' })));
        expect(await page.locator('head > style[id^="jelly-press"]').count()).to.equal(1);
        expect(await page.locator('jelly-press').boundingBox()).to.include({ x: 0, width: DESKTOP.width, height: 300 });
      });

      void it('adds the model add-on only for a src that may be a model', async () => {
        const addOnsFor = async (content) =>
          (await (await fetch((await publish(content)).link)).text()).match(/jelly-models\.min\.js/g)?.length ?? 0;
        expect(await addOnsFor('[jelly-study src="/bear.GLB?v=2"] [jelly-study src="/bolt.stl"]')).to.equal(1);
        expect(await addOnsFor('[jelly-study src="/files/17"]')).to.equal(1);
        expect(await addOnsFor(toyBlock('jelly-press', { src: '/bear.glb' }))).to.equal(1);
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

  itLeavesNoPhpWarning();
});
