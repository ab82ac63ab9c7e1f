import { expect } from 'chai';
import {
  control,
  countOf,
  CUT_SECONDS,
  expectProperties,
  FULL,
  mount,
  mountLanded,
  namesOf,
  onTable,
  part,
  place,
  record,
  spacer,
  topOf,
} from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { keyboard, mouse } from '../support/input.js';

const times = (count, key) => Array.from({ length: count }, () => key);
const changesIn = (heard) =>
  heard.map(([name, detail]) => (name === 'change' ? `${detail.name}=${detail.value}` : name));

async function clickInto(study) {
  await mouse.click(study, onTable(study));
  return record(study, 'change', 'reset', 'grab', 'release', 'cut');
}

describe('keys', () => {
  before(() => skipDrawing());

  it('K, H, Space, R and N work after a press on the stage, and the page does not scroll', async () => {
    const study = await mount();
    spacer(2000);
    const heard = await clickInto(study);
    await keyboard.press('k', 'k', 'Shift+K', 'h', 'h', 'Space', 'Space', 'r');
    expect(changesIn(heard)).to.deep.equal([
      'tool=knife',
      'tool=hand',
      'tool=knife',
      'tool=hand',
      'paused=true',
      'paused=false',
      'reset',
    ]);
    await study.advance(6);
    expect(study.getState().asleep).to.be.true;
    await keyboard.press('n');
    expect(study.getState()).to.include({ asleep: false });
    expect(scrollY).to.equal(0);
  });

  it('act once when held down', async () => {
    const heard = await clickInto(await mount());
    for (const key of ['k', 'k', 'k', 'Space', 'Space']) await keyboard.down(key);
    expect(changesIn(heard)).to.deep.equal(['tool=knife', 'paused=true']);
  });

  it('reach only the focused element, and not with a modifier', async () => {
    const [first, second] = [await mount(), await mount()];
    await clickInto(second);
    await keyboard.press('Control+k', 'Alt+k', 'Meta+k', 'Space');
    expectProperties(first, { tool: 'hand', paused: false });
    expectProperties(second, { tool: 'hand', paused: true });
  });

  it('leave a text field alone, on the page or in a slot', async () => {
    const study = await mount(FULL);
    const heard = record(study);
    for (const parent of [document.body, study]) {
      const field = place(Object.assign(document.createElement('input'), { slot: 'caption' }), parent);
      await mouse.click(field);
      await keyboard.press('r', 'n', 'k', 'Space', 'h');
      expect(field.value).to.equal('rnk h');
    }
    expect(heard).to.be.empty;
  });

  it('Space on a control works only that control, and arrows move a slider', async () => {
    const study = await mount(FULL);
    const heard = await clickInto(study);
    await keyboard.press('Tab', 'Tab', 'Space', ...times(4, 'Tab'), 'ArrowRight', 'Space');
    expect(changesIn(heard)).to.deep.equal(['tool=knife', 'firmness=0.51']);
    expect(countOf(study, '.aim')).to.equal(0);
  });

  it('Escape hands them back to the page', async () => {
    const heard = await clickInto(await mount());
    await keyboard.press('Escape', 'k');
    expect(heard).to.be.empty;
  });

  it('Escape closes the sheet first, and leaves the focus on its button', async () => {
    const study = await mount({ controls: 'full' });
    await mouse.click(control(study, 'Controls'));
    await keyboard.press('Tab', 'Escape');
    expect(part(study, 'panel').checkVisibility()).to.be.false;
    expect(control(study, 'Controls').matches(':focus')).to.be.true;
  });

  it('Escape drops a hold without closing the dialog round it', async () => {
    const dialog = place(document.createElement('dialog'));
    dialog.showModal();
    const heard = await clickInto(await mountLanded({}, dialog));
    await keyboard.down('Enter');
    await keyboard.press('Escape');
    expect(dialog.open, 'the dialog is open').to.be.true;
    expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
    await keyboard.up('Enter');
    await keyboard.press('Escape');
    expect(dialog.open).to.be.false;
  });

  it('arrows and Enter draw a cut', async () => {
    const study = await mountLanded();
    const heard = await clickInto(study);
    await keyboard.press('k', ...times(12, 'ArrowLeft'));
    expect(countOf(study, '.aim')).to.be.above(0);
    await keyboard.down('Enter');
    await keyboard.press(...times(24, 'ArrowRight'));
    expect(countOf(study, '.guide')).to.be.above(0);
    await keyboard.up('Enter');
    await study.advance(CUT_SECONDS);
    expect(changesIn(heard)).to.deep.equal(['tool=knife', 'cut']);
  });

  it('arrows and Enter pull the jelly, which is let go when the focus leaves', async () => {
    const study = await mountLanded();
    place(document.createElement('button'));
    const heard = await clickInto(study);
    const top = topOf(study);
    await keyboard.down('Enter');
    await keyboard.press(...times(7, 'ArrowUp'));
    await study.advance(0.6);
    expect(topOf(study)).to.be.above(top + 0.2);
    await keyboard.press('Tab');
    expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
    expect(countOf(study, '.aim')).to.equal(0);
  });
});
