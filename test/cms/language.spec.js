import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createJiti } from 'jiti';
import { jellyShown, keep } from '../support/hosts/pictures.js';
import { Toy } from '../support/hosts/play.js';
import { BLOCK, insert, newPost, pressPublish, sidebarOf } from './editor.js';
import { DESKTOP, newReader, PHONE, signIn, site } from './people.js';
import { itLeavesNoPhpWarning, scriptsOf, toyBlock, toysOf, useSiteWithPlugin } from './plugin.js';

const { LANGUAGES } = await createJiti(import.meta.url).import('../../components/locales/languages.ts');

const withoutWebGpu = (page) => page.addInitScript(() => delete Navigator.prototype.gpu);

await describe('the WordPress plug-in’s language', () => {
  useSiteWithPlugin();

  void it('is German in a German site’s article, in the editor and for readers with only WebGL2', async () => {
    site.useLocale('de_DE');
    const author = await signIn('author');
    const { page } = author;
    await withoutWebGpu(page);
    await newPost(author);
    await page.keyboard.type('Die Blutorangengötterspeise ist fertig. Schneiden Sie sie an!');
    await insert(page, 'orange', 'Whole orange');
    const preview = page.locator(BLOCK);
    const language = sidebarOf(page).getByLabel('Language');
    await preview.getByRole('button', { name: 'Messer' }).waitFor();
    await language.selectOption('Français');
    await preview.getByRole('button', { name: 'Couteau' }).waitFor();
    await language.selectOption('English');
    await preview.getByRole('button', { name: 'Knife' }).waitFor();
    await language.selectOption('The site’s language');
    const post = await pressPublish(page);
    await page.close();

    for (const [screen, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
      const reader = await newReader(viewport);
      await withoutWebGpu(reader);
      await reader.goto(post.link);
      const study = await Toy.find(reader, 'jelly-study');
      await study.choose('Messer');
      const [{ center, min, max }] = await study.run((element) => element.getPieces());
      await study.drag(
        await study.project([min[0], center[1], center[2]]),
        await study.project([max[0], center[1], center[2]]),
      );
      await study.advance(3);
      expect(await study.state()).to.include({ renderer: 'webgl2', pieces: 2 });
      await study.choose('Hand');
      await study.advance(1);
      const png = await reader.screenshot({ animations: 'disabled' });
      keep(`cms/german-${screen}`, png);
      expect(await jellyShown(study, png)).to.be.above(0.6);
      expect(await reader.evaluate(() => document.documentElement.scrollWidth)).to.be.at.most(viewport.width);
      await reader.close();
    }
  });

  void it('follows the site’s locale, and is English for one that has no translation', async () => {
    const tags = { de_CH_informal: 'de-CH', pt_PT_ao90: 'pt-PT', ja: 'ja', en_GB: undefined, nl_NL: undefined };
    for (const [locale, tag] of Object.entries(tags)) {
      site.useLocale(locale);
      expect((await toysOf('[jelly-cake lang=""]'))[0].attributes.lang, locale).to.equal(tag);
      const locales = tag ? [`locales/${tag.slice(0, 2)}.js`] : [];
      expect(await scriptsOf('[jelly-cake]'), locale).to.deep.equal(['jelly-cake.min.js', ...locales]);
    }
  });

  void it('follows a page’s own locale, as a multilingual plug-in sets it', () => {
    site.useLocale('de_DE');
    expect(site.php(`add_filter('locale', fn() => 'fr_CA'); echo do_shortcode('[jelly-cake]');`)).to.equal(
      '<jelly-cake lang="fr-CA"></jelly-cake>',
    );
  });

  void it('is a toy’s own lang, however it is written, in place of the site’s', async () => {
    site.useLocale('de_DE');
    expect(await scriptsOf(`[jelly-cake lang=" PT_br"]\n\n${toyBlock('jelly-cake', { lang: 'ja' })}`)).to.deep.equal([
      'jelly-cake.min.js',
      'locales/ja.js',
      'locales/pt.js',
    ]);
    expect(await scriptsOf('[jelly-cake lang="en"] [jelly-cake lang="tlh"]')).to.deep.equal(['jelly-cake.min.js']);
  });

  void it('can be any language that ships', async () => {
    for (const language of Object.keys(LANGUAGES).filter((each) => each !== 'en')) {
      const [, file] = await scriptsOf(`[jelly-cake lang="${language}"]`);
      expect(file).to.equal(`locales/${language}.js`);
      expect((await fetch(`${site.url}/wp-content/plugins/jelly-elements/${file}`)).ok).to.equal(true);
    }
  });

  itLeavesNoPhpWarning();
});
