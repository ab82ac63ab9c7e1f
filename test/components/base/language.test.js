import { expect } from 'chai';
import { de } from '../../../components/locales/de.ts';
import { register } from '../../../components/locales/translation.ts';
import { page } from '../../../components/page/page.ts';
import '../../../components/locales/all.ts';
import { create, find, FULL, mount, part, place, textOf } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { afterTest, logged } from '../../support/stubs.js';
import { frames } from '../../support/waiting.js';

/** An element far below the fold, which renders its words and never starts. */
async function worded(attributes, parent) {
  const toy = place(create({ ...FULL, style: 'width: 700px; margin-top: 900vh', ...attributes }), parent);
  await toy.updateComplete;
  return toy;
}

const box = (lang, parent) => place(Object.assign(document.createElement('div'), { lang }), parent);
const caption = (toy) => textOf(find(toy, '.caption'));
const knife = (toy) => textOf(find(toy, '[value="knife"] span'));
const marks = (toy) => ['lang', 'dir'].map((name) => find(toy, '.frame').getAttribute(name));

function withoutGerman() {
  page().locales.delete('de');
  afterTest(() => register('de', de));
}

describe('lang', () => {
  before(() => skipDrawing());

  it('is the nearest one, through shadow roots, and follows every change', async () => {
    const outer = box('de');
    const inner = place(document.createElement('div'), outer);
    const study = await worded({}, inner.attachShadow({ mode: 'open' }));
    const after = async (change) => {
      change();
      await frames();
      return knife(study);
    };
    expect(knife(study)).to.equal('Messer');
    expect(await after(() => (outer.lang = 'fr'))).to.equal('Couteau');
    expect(await after(() => (inner.lang = 'es'))).to.equal('Cuchillo');
    expect(await after(() => (study.lang = 'ja'))).to.equal('ナイフ');
    expect(await after(() => (study.lang = ''))).to.equal('Knife');
    expect(await after(() => study.removeAttribute('lang'))).to.equal('Cuchillo');
    expect(await after(() => box('pt').append(study))).to.equal('Faca');
  });

  it('shows its own new lang by the next updateComplete', async () => {
    const study = await worded();
    study.lang = 'de';
    await study.updateComplete;
    expect(knife(study)).to.equal('Messer');
  });

  it('reads a tag as people write it, and is English for any other', async () => {
    for (const lang of ['DE', 'de-AT', 'de_DE', ' de ', '“de”', 'de_DE_formal', 'de-', 'de-DE-x'])
      expect(knife(await worded({ lang })), lang).to.equal('Messer');
    for (const lang of ['sv', 'x', '123', 'constructor', 'del', '"><'])
      expect([knife(await worded({ lang })), ...marks(await worded({ lang }))], lang).to.eql(['Knife', 'en', 'ltr']);
  });

  it('takes up a language that is registered later, and casts the default word again', async () => {
    withoutGerman();
    const study = await mount({ ...FULL, lang: 'de', variant: 'custom' });
    expect([knife(study), ...marks(study)]).to.eql(['Knife', 'en', 'ltr']);
    register('de', de);
    await study.ready;
    await study.updateComplete;
    expect([knife(study), ...marks(study)]).to.eql(['Messer', 'de', 'ltr']);
    expect(part(study, 'stage').ariaLabel).to.include('„Gelee“');
  });

  it('gives way to messages, and leaves their language to the page', async () => {
    const messages = '{"knife": "Kniv"}';
    const german = await worded({ lang: 'de', messages });
    expect([knife(german), textOf(find(german, '.primary'))]).to.eql(['Kniv', 'Anstupsen']);
    expect(marks(await worded({ lang: 'sv', messages }))).to.eql(['sv', 'ltr']);
  });

  it('marks Arabic as right to left, and English on an Arabic page as left to right', async () => {
    const parent = Object.assign(box('ar'), { dir: 'rtl' });
    expect(marks(await worded({}, parent))).to.eql(['ar', 'rtl']);
    expect(marks(await worded({ lang: 'fa' }, parent))).to.eql(['en', 'ltr']);
  });

  it('writes numbers as the language shown does', async () => {
    const study = await mount({ ...FULL, firmness: '0.7' });
    const figures = async (lang) => {
      study.lang = lang;
      await frames();
      return [textOf(study.shadowRoot.querySelectorAll('dd')[1]).split(' ')[0], find(study, '#firmness').ariaValueText];
    };
    expect(await figures('en')).to.eql(['100.0', '70%']);
    expect(await figures('de')).to.eql(['100,0', '70\u00A0%']);
    expect(textOf(find(study, '.footnote'))).to.match(/\d,\d+ g\/cm³/);
    expect(await figures('de-CH')).to.eql(['100.0', '70%']);
    expect(await figures('sv')).to.eql(['100.0', '70%']);
    expect((await figures('ar-EG'))[0]).to.equal('١٠٠٫٠');
    const press = await worded({ tag: 'jelly-press', lang: 'ar-EG' });
    expect(find(press, '.gauge').ariaValueText).to.equal('٠ بار');
  });

  it('reads numbers as Arabic, Persian and Japanese keyboards type them', () => {
    for (const age of ['٤٠', '۴۰', '４０']) expect(create({ tag: 'jelly-cake', age }).age).to.equal(40);
    for (const firmness of ['٠٫٧', '٧٠٪', '７０％']) expect(create({ firmness }).firmness).to.equal(0.7);
  });

  it('makes the noun agree with the candles', async () => {
    const captions = { 1: 'شمعة واحدة.', 2: 'شمعتان.', 3: 'ثلاث شموع.', 10: 'عشر شموع.', 11: 'إحدى عشرة شمعة.' };
    for (const [candles, words] of Object.entries(captions))
      expect(caption(await worded({ tag: 'jelly-cake', lang: 'ar', candles }))).to.include(words);
    expect(caption(await worded({ tag: 'jelly-cake', lang: 'pt', candles: 2 }))).to.include('Duas velas.');
  });

  it('says "both" of two candles, and counts the digits of an age', async () => {
    const hint = async (attributes) =>
      textOf(part(await worded({ tag: 'jelly-cake', tool: 'blow', lit: '', ...attributes }), 'hint'));
    expect(await hint({ candles: 2 })).to.equal('Hold to blow. Both in one breath?');
    expect(await hint({ age: 40 })).to.equal('Hold to blow. Both in one breath?');
    expect(await hint({ age: 7 })).to.equal('Hold to blow. Make a wish.');
    expect(await hint({ age: 100, lang: 'de' })).to.equal('Zum Pusten halten. Alle drei auf einmal?');
    expect(await hint({ candles: 2, messages: '{"blowHint": "Alla {count}?", "numbers": "ett, två"}' })).to.equal(
      'Alla två?',
    );
  });

  it('words an age, unless the author has worded the caption', async () => {
    const cake = { tag: 'jelly-cake', lang: 'de', age: 40 };
    expect(caption(await worded(cake))).to.include('zum 40. Geburtstag');
    expect(caption(await worded({ ...cake, messages: '{"caption": "Endlich {age}"}' }))).to.equal('Endlich 40');
  });

  it('gives an author’s own language its plural forms', async () => {
    const messages = JSON.stringify({ captionOne: 'świeczka', captionFew: 'świeczki', caption: 'świeczek' });
    for (const [candles, word] of Object.entries({ 1: 'świeczka', 2: 'świeczki', 4: 'świeczki', 5: 'świeczek' }))
      expect(caption(await worded({ tag: 'jelly-cake', lang: 'pl', candles, messages }))).to.equal(word);
    // Filipino's rules put five with one.
    expect(caption(await worded({ tag: 'jelly-cake', lang: 'fil' }))).to.include('Five candles');
  });

  it('takes every real key without a warning', async () => {
    const warnings = logged('warn');
    const tables = { 'jelly-study': 'custom', 'jelly-press': 'press', 'jelly-cake': 'cake' };
    for (const [tag, name] of Object.entries(tables))
      await worded({ tag, messages: JSON.stringify(page().locales.get('ar').tables[name]) });
    expect(warnings).to.eql([]);
  });

  it('warns once of a mistyped key, names the nearest, and applies the rest', async () => {
    const warnings = logged('warn');
    const messages = { knife: 'Blade', rest: 'Again', Pause: 'Wait', zzzzzz: '', announceCutFew: '' };
    const study = await worded({ messages: JSON.stringify(messages) });
    study.messages = { ...messages };
    await study.updateComplete;
    expect(knife(study)).to.equal('Blade');
    expect(warnings).to.eql([
      '<jelly-study>: messages has no key "rest" (did you mean "reset"?), "Pause" (did you mean "pause"?), "zzzzzz". The rest applies.',
    ]);
  });
});
