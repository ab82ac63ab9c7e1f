import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { mount, part, record } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { devtools, Fingers, keyboard, middleOf, mouse, useTouchScreen } from '../../support/input.js';
import { arrange, TAGS } from '../../support/interface.js';
import { afterTest } from '../../support/stubs.js';
import { until } from '../../support/waiting.js';

const WOBBLING = { ui: '', idle: 'wobble' };
const opacityOf = (node) => getComputedStyle(node).opacity;

describe('the idle toggle', () => {
  before(() => skipDrawing());

  for (const tag of TAGS) {
    it(`stops ${tag} by mouse without pausing it, and starts it again by key`, async () => {
      const toy = await mount({ tag, ...WOBBLING });
      const heard = record(toy, 'change');
      const toggle = part(toy, 'idle-toggle');
      await mouse.click(toggle);
      expect([toy.idle, toy.status, toggle.ariaLabel]).to.deep.equal(['still', 'live', 'Start the wobble']);
      part(toy, 'stage').focus();
      await keyboard.press('Tab', ' ');
      expect(heard.map(([, detail]) => detail)).to.deep.equal([
        { name: 'idle', value: 'still' },
        { name: 'idle', value: 'wobble' },
      ]);
      await expectAccessible(toy);
    });
  }

  it('always shows on a touch screen, and takes a tap', async () => {
    await useTouchScreen();
    const study = await mount(WOBBLING);
    const toggle = part(study, 'idle-toggle');
    expect([opacityOf(toggle), toggle.offsetWidth, toggle.offsetHeight]).to.deep.equal(['1', 44, 44]);
    const fingers = new Fingers(toggle);
    await fingers.down(middleOf(toggle));
    await fingers.lift();
    await until(() => study.idle === 'still');
  });

  it('is absent unless the jelly would wobble', async () => {
    const study = await mount(WOBBLING);
    await devtools('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value: 'reduce' }] });
    afterTest(() => devtools('Emulation.setEmulatedMedia', { features: [] }));
    await until(() => !part(study, 'idle-toggle').checkVisibility());
    await arrange(study, { idle: 'still' });
    expect(part(study, 'idle-toggle') === null).to.be.true;
  });
});
