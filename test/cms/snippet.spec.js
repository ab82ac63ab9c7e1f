import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { jellyShown, keep } from '../support/hosts/pictures.js';
import { cutStudy, Toy } from '../support/hosts/play.js';
import { publishInEditor } from './editor.js';
import { block, DESKTOP, expectCut, paragraph, PHONE, read, signIn, site, SLOW_GPU, useSite } from './people.js';
import { THEMES } from './site.js';

const scriptFor = (tag) => `<script src="/jelly/${tag}.min.js" defer></script>`;
const SCRIPT = scriptFor('jelly-study');
const SNIPPET = `${SCRIPT}\n<jelly-study variant="whole-melon" ${SLOW_GPU}></jelly-study>`;
const TAGS = ['jelly-study', 'jelly-press', 'jelly-cake'];

const iframeOf = (address) =>
  `<iframe src="${address}?variety=golden&clock=manual&quality=low" title="A jelly melon to cut" loading="lazy"\n  style="display: block; width: 100%; height: 600px; border: 0"></iframe>`;
const upload = (user, name, mimeType) =>
  user.send('media', {
    multipart: { file: { name: name.split('/').at(-1), mimeType, buffer: readFileSync(`dist/${name}`) } },
  });

await describe('WordPress without the plug-in', () => {
  useSite();

  void it('publishes the snippet from a Custom HTML block, and a reader cuts the melon', async () => {
    const post = await publishInEditor(await signIn('administrator'), 'Custom HTML', 'HTML', SNIPPET);
    const page = await read(post);
    const study = await expectCut(page);
    const png = await page.screenshot();
    keep('cms/snippet-cut', png);
    expect(await jellyShown(study, png)).to.be.above(0.6);
  });

  void it('keeps an Editor’s snippet working in classic content, where it adds line breaks and curls quotes', async () => {
    const editor = await signIn('editor');
    const messages = { caption: `It's "ripe" -- cut & eat...` };
    const inside = `\n  <span slot="heading">Zoë's melon</span>\n</jelly-study>`;
    const snippet = `${SCRIPT}\n<jelly-study variant=”Whole-Melon”\n  ${SLOW_GPU} messages='${JSON.stringify(messages).replace("'", '&#39;')}'>${inside}`;
    const page = await read(await editor.publish(`Before.\n\n${snippet}\n\nAfter.`));
    expect(await page.locator('p > jelly-study > br').count()).to.be.above(0);
    const study = await expectCut(page);
    expect(await study.run((element) => [element.variant, element.messages, element.textContent.trim()])).to.deep.equal(
      ['whole-melon', messages, 'Zoë’s melon'],
    );
  });

  void it('takes a standalone page into the Media Library, but not the script, and the page is cut in an iframe', async () => {
    const editor = await signIn('editor');
    expect((await upload(editor, 'jelly-elements.min.js', 'text/javascript')).message).to.include(
      'not allowed to upload this file type',
    );
    const { source_url: address } = await upload(editor, 'standalone/whole-melon.html', 'text/html');
    const page = await read(await editor.publish(paragraph('Before.') + block('html', iframeOf(address))));
    const iframe = await page.$('iframe');
    await iframe.scrollIntoViewIfNeeded();
    expect((await iframe.boundingBox()).x).to.equal((await page.getByText('Before.').boundingBox()).x);
    const frame = await iframe.contentFrame();
    await frame.waitForSelector('jelly-study');
    const study = await Toy.find(page, 'jelly-study', { frame, corner: await iframe.boundingBox() });
    await cutStudy(study);
    keep('cms/iframe-cut', await page.screenshot());
    expect((await study.heard()).map(([type]) => type)).to.deep.equal(['jelly-cut']);
    expect(await study.run((element) => element.variety)).to.equal('golden');
  });

  void describe('for a user whose markup it filters', () => {
    const LINK = '<a href="/jelly/standalone/whole-melon.html">Cut a melon</a>';
    const EVERYTHING = `${SNIPPET}\n${iframeOf('/jelly/standalone/whole-melon.html')}\n${LINK}`;

    for (const role of ['author', 'contributor']) {
      void it(`strips the script, the tag and the iframe, keeps a link, and refuses an upload (${role})`, async () => {
        const user = await signIn(role);
        for (const content of [block('html', EVERYTHING), EVERYTHING]) {
          const draft = await user.save('posts', { content });
          expect(draft.content.raw)
            .to.include(LINK)
            .and.not.to.match(/<script|<jelly|<iframe/);
        }
        expect((await upload(user, 'standalone/whole-melon.html', 'text/html')).message).to.include('not allowed');
      });
    }

    void it('strips a snippet that an Editor added, when the Author next saves the post', async () => {
      const [author, editor] = [await signIn('author'), await signIn('editor')];
      const { id } = await author.publish(paragraph('Mine.'));
      const { content } = await editor.save(`posts/${id}`, { content: block('html', SNIPPET) });
      expect(content.raw).to.include(SNIPPET);
      const again = await author.save(`posts/${id}`, { content: content.raw + paragraph('And more.') });
      expect(again.content.raw).not.to.include('jelly');
    });

    void it('shows an Editor’s reusable block in an Author’s post', async () => {
      const [author, editor] = [await signIn('author'), await signIn('editor')];
      const { id } = await editor.save('blocks', {
        title: 'Melon',
        content: block('html', SNIPPET),
        status: 'publish',
      });
      await expectCut(await read(await author.publish(`<!-- wp:block {"ref":${id}} /-->`)));
    });
  });

  for (const theme of THEMES) {
    for (const [screen, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
      void it(`shows each toy as wide as the text, under ${theme} on a ${screen}`, async () => {
        site.useTheme(theme);
        const editor = await signIn('editor');
        const toys = TAGS.map(
          (tag) =>
            paragraph(`A line of the post, and then a ${tag}.`) +
            block('html', `${scriptFor(tag)}\n<${tag} ${SLOW_GPU}></${tag}>`),
        );
        const page = await read(await editor.publish(toys.join('')), viewport);
        const column = await page.locator('.entry-content > p').first().boundingBox();
        for (const tag of TAGS) {
          const toy = await Toy.find(page, tag);
          const png = await page.screenshot();
          keep(`cms/${theme}-${screen}-${tag}`, png);
          expect(await toy.handle.boundingBox(), tag).to.include({ x: column.x, width: column.width });
          expect(await jellyShown(toy, png), tag).to.be.above(0.6);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).to.be.at.most(viewport.width);
      });
    }
  }
});
