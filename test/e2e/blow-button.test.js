import { expect } from 'chai';
import { find, mount, record } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { Fingers, keyboard, middleOf, mouse, useTouchScreen } from '../support/input.js';
import { holdLongTimers } from '../support/stubs.js';

const byKey = (key) => async (button) => {
  button.focus();
  await keyboard.down(key);
  return () => keyboard.up(key);
};

/** Each presses a button, and gives the way to let go. */
const PRESSES = {
  async 'a finger'(button) {
    await useTouchScreen();
    const finger = new Fingers(button);
    await finger.down(middleOf(button));
    return () => finger.lift();
  },
  async 'the mouse'(button) {
    await mouse.down(button, middleOf(button));
    return () => mouse.up();
  },
  Space: byKey('Space'),
  Enter: byKey('Enter'),
};

describe('the Blow button', () => {
  before(() => skipDrawing());

  for (const controls of ['full', 'minimal']) {
    for (const [name, press] of Object.entries(PRESSES)) {
      it(`of the ${controls} controls blows while ${name} holds it, and a click only picks the tool`, async () => {
        const keepHolding = holdLongTimers(300);
        const cake = await mount({ tag: 'jelly-cake', lit: '', controls, style: 'width: 390px; height: 560px' });
        const button = find(cake, '[value="blow"]');
        const heard = record(cake, 'change', 'wish');
        const litAfter = async (seconds) => (await cake.advance(seconds), cake.getState().candlesLit);

        let letGo = await press(button);
        await letGo();
        keepHolding();
        expect([await litAfter(1.2), cake.tool]).to.deep.equal([5, 'blow']);

        cake.tool = 'hand';
        letGo = await press(button);
        keepHolding();
        const lit = await litAfter(0.7);
        expect(lit).to.be.within(1, 4);
        await letGo();
        expect(await litAfter(0.6), 'candles lit after letting go').to.equal(lit);
        const picked = ['change', { name: 'tool', value: 'blow' }];
        expect(heard).to.deep.equal([picked, picked]);
      });
    }
  }
});
