import { expect } from 'chai';
import { svgOf } from '../../support/artwork.js';
import { expectAccessible } from '../../support/axe.js';
import { find, FULL, mount, namesOf, part, record, textOf } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { keyboard, mouse } from '../../support/input.js';
import { spy } from '../../support/stubs.js';
import { nextEvent, until } from '../../support/waiting.js';
import { openWindow } from '../../support/windows.js';

const LOGO = svgOf('<circle cx="50" cy="50" r="30"/>');
const LONGEST = 'l'.repeat(24);

async function enter(study, selector, value) {
  Object.assign(find(study, selector), { value }).dispatchEvent(new Event('input'));
  await study.updateComplete;
}

async function choose(study, content) {
  const { files, items } = new DataTransfer();
  items.add(new File([content], 'logo.svg'));
  Object.assign(find(study, '[type="file"]'), { files }).dispatchEvent(new Event('change'));
  await study.ready;
  await study.updateComplete;
}

describe('the panel of a custom study', () => {
  before(() => skipDrawing());

  it('refuses a 25th character under its field, and the reader can dismiss that', async () => {
    const study = await mount({ ...FULL, text: 'I' });
    const heard = record(study);
    await enter(study, '#words', LONGEST);
    await enter(study, '#words', `${LONGEST}l`);
    await study.ready;
    expect(namesOf(heard)).to.deep.equal(['change', 'error', 'ready']);
    expect([study.text, find(study, '#words').value]).to.deep.equal([LONGEST, LONGEST]);
    const [field, alert] = [find(study, '#words'), part(study, 'problem')].map((each) => each.getBoundingClientRect());
    expect(alert.top - field.bottom).to.be.within(0, 20);
    expect(textOf(part(study, 'problem'))).to.include('24 characters');
    await expectAccessible(study);
    await mouse.click(find(study, '.problem button'));
    expect(part(study, 'problem')).to.be.null;
  });

  it('goes back to the jelly on the stage after a refusal', async () => {
    const study = await mount({ ...FULL, text: 'I' });
    await enter(study, '#words', '\u200B');
    await study.ready;
    expect(find(study, '#words').value).to.equal('I');

    await choose(study, LOGO);
    await choose(study, 'not a picture');
    expect([study.text, find(study, '#words').value]).to.deep.equal(['', '']);
    expect(textOf(find(study, '.file-note'))).to.include('link');
    part(study, 'stage').focus();
    await keyboard.press('Escape');
    expect(part(study, 'problem')).to.be.null;
  });

  it('stays the melon’s while the melon stays', async () => {
    const study = await mount(FULL);
    await Object.assign(study, { src: '/dist/missing.png' }).ready;
    expect([textOf(part(study, 'masthead')).includes('Melon'), find(study, '#words')]).to.deep.equal([true, null]);
  });
});

describe('the address of custom.html', () => {
  const open = async (address) => {
    const scope = await openWindow(`/dist/standalone/custom.html${address}`);
    const study = scope.document.querySelector('jelly-study');
    await study.ready;
    return { scope, study, value: (name) => new URLSearchParams(scope.location.search).get(name) };
  };

  it('gives the word and the colour, and then holds only what is on the stage', async () => {
    const { scope, study, value } = await open('?clock=manual&text=8%&color=#00aaff');
    expect([study.variant, study.text, study.color]).to.deep.equal(['custom', '8%', '#00aaff']);
    find(study, '#words').select();
    await keyboard.press('&', '#');
    await until(() => value('text') === '&#');
    expect([value('clock'), value('color')]).to.deep.equal(['manual', '#00aaff']);

    await enter(study, '#words', '\u200B');
    await study.ready;
    const writes = spy(scope.history, 'replaceState');
    for (let red = 0; red < 200; red++) await enter(study, '[type="color"]', `#${(red + 16).toString(16)}0000`);
    await until(() => value('color') === '#d70000');
    expect(value('text')).to.equal('&#');
    expect(writes.length).to.be.at.most(2);

    await choose(study, LOGO);
    await until(() => scope.location.search === '?clock=manual');
  });

  it('takes back what a new fragment leaves out', async () => {
    const { scope, study } = await open('?clock=manual#text=I&color=red');
    scope.location.hash = 'text=II';
    await nextEvent(scope, 'hashchange');
    expect([study.text, study.color]).to.deep.equal(['II', '']);
  });
});
