import { expect } from 'chai';
import { TRANSLATIONS } from '../../../components/locales/all.ts';
import { LANGUAGES } from '../../../components/locales/languages.ts';
import { register } from '../../../components/locales/translation.ts';
import { UI_PARTS } from '../../../components/ui/parts.ts';
import { find, mount, mountLanded, part } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { arrange, shown, TAGS } from '../../support/interface.js';
import { LONG_CAPTION, LONG_HEADINGS, LONG_MESSAGES } from '../../support/long-text.js';
import { textFaults } from '../../support/text-faults.js';
import { frames } from '../../support/waiting.js';

const LANDSCAPE_PHONE = 'width: 844px; height: 390px';
const SIZES = [320, 390, 680, 1100]
  .map((width) => `width: ${width}px`)
  .concat(LANDSCAPE_PHONE, 'width: 390px; height: 500px');
const FULL = { controls: 'full', ui: null };
const LAYOUTS = [FULL, { controls: 'minimal', ui: null }, { ui: UI_PARTS.join(' ') }];
const IN_EVERY_LANGUAGE = Object.keys(LANGUAGES).map((lang) => ({ lang }));

const slotted = (heading, caption = LONG_CAPTION) => ({
  innerHTML: `<h1 slot="heading">${heading}</h1><p slot="caption">${caption}</p>`,
});
const fontSizeOf = (node) => parseFloat(getComputedStyle(node).fontSize);

/** Waits for an update, and for the second one that fitting its words may ask for. No frame is drawn meanwhile. */
async function settle(toy) {
  await toy.updateComplete;
  await toy.updateComplete;
}

const change = (toy, properties) => settle(Object.assign(toy, properties));

function click(toy, button) {
  button.click();
  return settle(toy);
}

/** Tries each text at each size and in each layout, with the sheet open too if there is one. */
async function expectNoFaults(toy, texts, { sizes = SIZES, layouts = LAYOUTS } = {}) {
  const faults = [];
  for (const style of sizes) {
    for (const layout of layouts) {
      await arrange(toy, { style, ...layout });
      for (const [index, text] of texts.entries()) {
        const name = `${text.lang ?? `text ${index}`}, ${style}, ${layout.ui ? 'ui' : layout.controls}`;
        await change(toy, text);
        faults.push(...textFaults(toy).map((fault) => `${name}: ${fault}`));
        const [opener] = shown(toy, '[aria-expanded]');
        if (!opener) continue;
        await click(toy, opener);
        faults.push(...textFaults(toy).map((fault) => `${name}, sheet: ${fault}`));
        await click(toy, opener);
      }
    }
  }
  expect(toy.status).to.not.be.oneOf(['idle', 'loading']);
  expect(faults, `\n${faults.slice(0, 40).join('\n')}\n`).to.be.empty;
}

describe('text of any length', () => {
  before(() => {
    skipDrawing();
    for (const [language, translation] of Object.entries(TRANSLATIONS)) register(language, translation);
  });

  for (const tag of TAGS) {
    describe(`in <${tag}>`, () => {
      it('fits in every language', async () => {
        await expectNoFaults(await mountLanded({ tag }), IN_EVERY_LANGUAGE);
      });

      it('fits in every language while paused', async () => {
        const toy = await mountLanded({ tag, paused: '' });
        await expectNoFaults(toy, IN_EVERY_LANGUAGE, { sizes: ['width: 320px', 'width: 860px'] });
      });

      it('fits an author’s long messages', async () => {
        const toy = await mountLanded({ tag });
        const sizes = [...SIZES, 'width: 600px', 'width: 860px', 'width: 1300px'];
        await expectNoFaults(toy, [{ messages: LONG_MESSAGES[tag] }], { sizes });
      });

      it('fits long names in the slots', async () => {
        const toy = await mountLanded({ tag });
        const texts = LONG_HEADINGS.flatMap((heading) => [slotted(heading), slotted(heading, 'Für dich.')]);
        const layouts = [FULL, { ui: 'heading caption status hint' }];
        await expectNoFaults(toy, texts, { sizes: [...SIZES, 'width: 1300px'], layouts });
      });

      it('grows for a very long caption, and shrinks back', async () => {
        const toy = await mountLanded({ tag, controls: 'full', style: 'width: 320px' });
        const height = toy.offsetHeight;
        await change(toy, slotted('Hallo', `${LONG_CAPTION} `.repeat(6)));
        expect(textFaults(toy)).to.deep.equal([]);
        expect(toy.offsetHeight).to.be.above(height);
        expect(find(toy, '.free').offsetHeight).to.be.at.least(219);
        await change(toy, { innerHTML: '' });
        expect(toy.offsetHeight).to.equal(height);
      });

      it('keeps an author’s height under a very long caption, and the jelly in view', async () => {
        const toy = await mountLanded({ tag, controls: 'full', style: 'width: 320px; height: 960px' });
        await change(toy, slotted('Hallo', `${LONG_CAPTION} `.repeat(20)));
        expect(toy.offsetHeight).to.equal(960);
        expect(textFaults(toy)).to.deep.equal([]);
      });

      it('mirrors the layout in Arabic, with no italics or spacing', async () => {
        const toy = await mountLanded({ tag, controls: 'full', style: 'width: 1100px', lang: 'ar' });
        const { left, width } = toy.getBoundingClientRect();
        const title = new Range();
        title.selectNodeContents(find(toy, '.heading slot'));
        expect(title.getBoundingClientRect().left).to.be.above(left + width / 2);
        expect(part(toy, 'status').getBoundingClientRect().right).to.be.below(left + width / 2);
        const styles = shown(toy, '.fit, .label, [part="hint"], button').map((each) => getComputedStyle(each));
        const looks = new Set(styles.map(({ fontStyle, letterSpacing }) => `${fontStyle} ${letterSpacing}`));
        expect([...looks]).to.deep.equal(['normal normal']);
      });
    });
  }

  for (const variant of ['whole-melon', 'whole-orange', 'gummy-bear', 'custom']) {
    it(`fits the words of the study’s ${variant} in every language`, async () => {
      const sizes = ['width: 320px', 'width: 680px', 'width: 860px', 'width: 1100px', LANDSCAPE_PHONE];
      await expectNoFaults(await mountLanded({ variant, text: 'Jelly' }), IN_EVERY_LANGUAGE, {
        sizes,
        layouts: [FULL],
      });
    });
  }

  for (const tag of ['jelly-study', 'jelly-press']) {
    it(`fits the fallback card of <${tag}> in every language`, async () => {
      const toy = await mount({ tag, src: 'data:image/png,' });
      expect(toy.status).to.equal('unavailable');
      await expectNoFaults(toy, IN_EVERY_LANGUAGE, { layouts: [FULL] });
    });
  }

  it('fits the press’s verdict and what follows it', async () => {
    const press = await mountLanded({ tag: 'jelly-press' });
    press.press();
    for (let turn = 0; turn < 100 && press.getState().phase !== 'play'; turn++) await press.advance(0.2);
    await arrange(press, { controls: 'full' });
    expect(shown(press, '.word, .encore')).to.have.length(2);
    for (const animation of press.shadowRoot.getAnimations()) animation.finish();
    const texts = IN_EVERY_LANGUAGE.map((text) => ({ ...text, messages: {} }));
    await expectNoFaults(press, [...texts, { lang: 'en', messages: LONG_MESSAGES['jelly-press'] }], {
      layouts: [FULL],
    });
  });

  it('shrinks a heading only as long as its words need it, whichever way they change', async () => {
    const cake = await mountLanded({ tag: 'jelly-cake', controls: 'full', style: 'width: 390px' });
    await change(cake, slotted('Ana'));
    const heading = cake.querySelector('h1');
    const full = fontSizeOf(heading);
    expect(full).to.equal(fontSizeOf(find(cake, '.heading')));

    heading.firstChild.data = LONG_HEADINGS[3];
    await settle(cake);
    expect(fontSizeOf(heading)).to.be.below(full);
    heading.firstChild.data = 'Orangensaft';
    await settle(cake);
    expect(fontSizeOf(heading)).to.equal(full);

    // As when a wider web font arrives.
    heading.style.letterSpacing = '1em';
    await frames(3);
    expect(fontSizeOf(heading)).to.be.below(full);
    expect(textFaults(cake)).to.deep.equal([]);
  });

  it('splits a word that no readable size would fit, and keeps it inside', async () => {
    const study = await mountLanded({ controls: 'full', style: 'width: 320px' });
    await change(study, slotted('o'.repeat(200)));
    expect(fontSizeOf(study.querySelector('h1'))).to.be.closeTo(12, 0.01);
    expect(textFaults(study)).to.deep.equal([`“${'o'.repeat(200)}” is split`]);
  });

  it('tells the browser the language, for its fonts and line breaks', async () => {
    const cake = await mountLanded({ tag: 'jelly-cake', controls: 'full', lang: 'ja' });
    expect(getComputedStyle(find(cake, '.heading')).webkitLocale).to.equal('"ja"');
  });

  it('does not slant or squeeze a Japanese heading on an English page', async () => {
    const study = await mountLanded({ controls: 'full', style: 'width: 680px' });
    await change(study, slotted('お誕生日おめでとう'));
    expect(getComputedStyle(study.querySelector('h1'))).to.include({ fontStyle: 'normal', letterSpacing: 'normal' });
    await change(study, slotted('Grüße, Ελένη'));
    expect(getComputedStyle(study.querySelector('h1')).fontStyle).to.equal('italic');
  });
});
