import { expect } from 'chai';
import { UI_PARTS } from '../../../components/ui/parts.ts';
import manual from '../../../docs/host-pages.md?raw';
import { expectAccessible } from '../../support/axe.js';
import { control, create, find, mount, mountLanded, part, place, textOf } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { keyboard } from '../../support/input.js';
import { arrange, expectTidy, PARTS, shown, shownParts, TAGS } from '../../support/interface.js';
import { casesOf } from '../../support/seeds.js';
import { logged } from '../../support/stubs.js';
import { frames, until } from '../../support/waiting.js';
import { openFrame } from '../../support/windows.js';

const ALL = UI_PARTS.join(' ');
const WIDTHS = casesOf({ all: [320, 390, 600, 700, 860, 1440], quick: [390] });

/** Each part alone, and everything. A full run adds every pair, and everything but one. */
function listsFor(tag) {
  const own = Object.keys(PARTS[tag]);
  const pairs = own.flatMap((first, index) => own.slice(index + 1).map((second) => `${first} ${second}`));
  const allButOne = own.map((name) => own.filter((each) => each !== name).join(' '));
  return ['', ...own, ALL, ...casesOf({ all: [...pairs, ...allButOne], quick: ['heading hint', 'tools settings'] })];
}

describe('ui', () => {
  before(() => skipDrawing());

  for (const tag of TAGS) {
    const own = Object.keys(PARTS[tag]);

    for (const width of WIDTHS) {
      it(`lays out just the listed parts of ${tag} at ${width}px`, async () => {
        const toy = await mountLanded({ tag, style: `width: ${width}px` });
        for (const ui of listsFor(tag)) {
          await arrange(toy, { ui });
          expect(shownParts(toy), ui).to.deep.equal(own.filter((name) => ui.split(' ').includes(name)));
          expectTidy(toy, ui);
          if (casesOf({ all: !ui.includes(' '), quick: false }) || ui === ALL) await expectAccessible(toy);
        }
      });

      it(`fits them in an author’s 380px of height, for ${tag} at ${width}px`, async () => {
        const toy = await mountLanded({ tag, style: `width: ${width}px; height: 380px` });
        for (const ui of casesOf({ all: listsFor(tag), quick: ['settings', ALL] })) {
          await arrange(toy, { ui });
          expect(toy.offsetHeight).to.equal(380);
          expectTidy(toy, ui);
          if (!ui.includes('settings') || part(toy, 'panel').checkVisibility()) continue;
          find(toy, '.opener').click();
          await arrange(toy, {});
          expect(part(toy, 'panel').checkVisibility(), `${ui}: the sheet`).to.be.true;
          expectTidy(toy, `${ui}, open`);
          find(toy, '.opener').focus();
          await keyboard.press('Escape');
          expect(part(toy, 'panel').checkVisibility(), `${ui}: the sheet after Escape`).to.be.false;
        }
      });
    }

    it(`gives ${tag} its stage, its words and nothing else, with the author’s heading`, async () => {
      const toy = await mount({ tag, ui: 'heading hint', controls: 'full' });
      toy.innerHTML = '<h1 slot="heading">Ours</h1>';
      expect(toy.firstChild.checkVisibility()).to.be.true;
      expect(shown(toy, 'button, input, summary, .label').length).to.equal(0);
    });

    it(`passes over the parts that ${tag} lacks`, async () => {
      const toy = await mount({ tag, ui: '', style: 'width: 700px' });
      const bare = toy.offsetHeight;
      await arrange(toy, { ui: UI_PARTS.filter((name) => !own.includes(name)).join(' ') });
      expect([toy.offsetHeight, find(toy, '.free').offsetHeight]).to.deep.equal([bare, bare]);
    });
  }

  it('takes the heights that the manual’s rule reserves', async () => {
    const lists = ['', 'hint', 'Caption', 'tools', 'readouts', 'settings', ALL];
    const tags = TAGS.flatMap((tag) => lists.map((ui) => `<${tag} ui="${ui}"></${tag}>`)).join('');
    const { document: waiting } = await openFrame({ srcdoc: `<style>${/```css([^`]*)/.exec(manual)[1]}</style>` });
    // These are far enough down not to start.
    const parents = [place(document.createElement('div')), waiting.body];
    for (const parent of parents) parent.innerHTML = tags;
    for (const width of WIDTHS) {
      for (const parent of parents) parent.style = `width: ${width}px; margin-top: 9000px`;
      await frames();
      const [taken, reserved] = parents.map(({ children }) => [...children].map(({ offsetHeight }) => offsetHeight));
      expect(taken, `at ${width}px`).to.deep.equal(reserved);
    }
  });

  it('gives the interface back to controls when it is removed', async () => {
    const study = await mount({ ui: '', controls: 'minimal' });
    expect(shown(study, 'button').length).to.equal(0);
    study.removeAttribute('ui');
    await study.updateComplete;
    expect(control(study, 'Reset')).to.exist;
  });

  it('keeps the readouts up to date under controls="none"', async () => {
    const study = await mount({ ui: 'readouts', controls: 'none' });
    await frames();
    const before = textOf(part(study, 'readouts'));
    study.clock = 'auto';
    await study.updateComplete;
    await until(() => textOf(part(study, 'readouts')) !== before);
  });

  it('keeps open notes inside the study, with or without the settings', async () => {
    const study = await mountLanded({ style: 'width: 390px' });
    for (const ui of ['notes', 'heading settings notes']) {
      await arrange(study, { ui });
      part(study, 'notes').open = true;
      await arrange(study, {});
      expect(find(study, '.prose').offsetHeight, ui).to.be.above(100);
      expectTidy(study, ui);
    }
  });

  it('takes a dropped file only while the settings show', async () => {
    const study = await mount({ text: 'I', controls: 'full' });
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([''], 'logo.svg'));
    for (const [ui, isTaken] of Object.entries({ heading: false, settings: true })) {
      await arrange(study, { ui });
      const event = new DragEvent('dragover', { dataTransfer, bubbles: true, composed: true, cancelable: true });
      part(study, 'stage').dispatchEvent(event);
      expect(event.defaultPrevented, ui).to.equal(isTaken);
    }
  });

  it('hides the cake’s parts in cinema and in the demo, and keeps its height', async () => {
    const cake = await mount({ tag: 'jelly-cake', ui: ALL, style: 'width: 700px' });
    const { offsetHeight } = cake;
    await arrange(cake, { cinema: true });
    expect(shown(cake, 'button').map(textOf)).to.deep.equal(['Leave cinema']);
    expect(shownParts(cake)).to.deep.equal([]);
    await arrange(cake, { cinema: false, demo: true });
    expect([...shownParts(cake), cake.offsetHeight]).to.deep.equal([offsetHeight]);
  });

  it('does not send the reader to a red button that is not there', async () => {
    const press = await mount({ tag: 'jelly-press', ui: 'hint' });
    expect(textOf(part(press, 'hint'))).to.include('Space');
    await arrange(press, { ui: 'hint tools' });
    expect(textOf(part(press, 'hint'))).to.equal('Hold the red button.');
  });

  it('warns once of an unknown part, and shows the rest', async () => {
    const warnings = logged('warn');
    const study = await mount({ ui: 'Hint,, banner HEADING' });
    expect(shownParts(study)).to.deep.equal(['heading', 'hint']);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('"banner"');
  });
});

describe('slotted words', () => {
  before(() => skipDrawing());

  async function mountWith(slot, attributes) {
    const toy = create(attributes);
    toy.innerHTML = `<p slot="${slot}">Ours</p>`;
    await place(toy).updateComplete;
    return toy;
  }

  for (const slot of ['heading', 'caption', 'notes']) {
    it(`give one warning that names ui, when controls hides the ${slot}`, async () => {
      const warnings = logged('warn');
      await arrange(await mountWith(slot, { controls: 'none' }), { controls: 'minimal' });
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`ui="${slot}"`);
    });
  }

  it('give none while they show or ui decides, and one when controls changes', async () => {
    const warnings = logged('warn');
    await mountWith('heading', { ui: '' });
    await mountWith('fallback', { controls: 'none' });
    const study = await mountWith('heading', { controls: 'full' });
    expect(warnings).to.deep.equal([]);
    await arrange(study, { controls: 'none' });
    expect(warnings).to.have.length(1);
  });
});
