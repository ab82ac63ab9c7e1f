import { expect } from 'chai';
import {
  control,
  expectProperties,
  FULL,
  mount,
  namesOf,
  onJelly,
  onTable,
  part,
  place,
  record,
} from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { devtools, Fingers, keyboard, middleOf, mouse, shifted, useTouchScreen } from '../support/input.js';
import { replace, spy } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';
import { openWindow, requestsOf } from '../support/windows.js';

const mountPress = (attributes) =>
  mount({ tag: 'jelly-press', ...FULL, style: 'width: 700px; height: 580px', ...attributes });
const holdOf = (press) => [part(press, 'hold'), middleOf(part(press, 'hold'))];
const pageRecord = () => window[Symbol.for('jelly-elements')];

/** How far the platen still comes down, as a share of the jelly's height, once it has had time to stop. */
async function descentOf(press) {
  await press.advance(0.2);
  const before = press.getState().squash;
  await press.advance(0.2);
  return press.getState().squash - before;
}

async function expectStoppedBy(press, letGo) {
  await press.advance(1.5);
  expect(await descentOf(press), 'descent while held').to.be.above(0);
  await letGo();
  expect(await descentOf(press), 'descent once let go').to.be.at.most(0);
}

describe('the press, by real input', () => {
  before(() => skipDrawing());

  it('stops when the mouse lets go anywhere, and Raise lifts it', async () => {
    const press = await mountPress();
    await mouse.down(...holdOf(press));
    await mouse.move(press, { x: 760, y: 20 });
    await expectStoppedBy(press, () => mouse.up());
    await mouse.click(control(press, 'Raise'));
    await press.advance(3);
    expect(press.getState()).to.include({ phase: 'ready', squash: 0 });
  });

  it('takes a long touch with no menu or selection, and stops when it is cancelled', async () => {
    await useTouchScreen();
    const press = await mountPress();
    const [hold, middle] = holdOf(press);
    const fingers = new Fingers(hold);
    await fingers.down(middle);
    await fingers.slide([0, 40]);
    expect(hold.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))).to.be.false;
    expect(getComputedStyle(hold).userSelect).to.equal('none');
    await expectStoppedBy(press, () => fingers.cancel());
  });

  it('starts on a screen reader’s click and stops on the next, though each has a press and a release', async () => {
    const press = await mountPress();
    const { x, y, width, height } = part(press, 'hold').getBoundingClientRect();
    const pointer = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, force: 0 };
    const send = (type, timestamp) => devtools('Input.dispatchMouseEvent', { ...pointer, type, timestamp });
    const click = async (seconds = 0) => {
      const now = Date.now() / 1000;
      await send('mousePressed', now - seconds);
      await send('mouseReleased', now);
    };
    await click();
    await expectStoppedBy(press, click);
    // A mouse that reports no pressure is still a mouse.
    await click(0.2);
    expect(await descentOf(press)).to.be.at.most(0);
  });

  const LEAVINGS = {
    'the key comes up': (key) => keyboard.up(key),
    'the focus leaves': () => place(document.createElement('input')).focus(),
    'the window loses the focus': () => dispatchEvent(new Event('blur')),
    'the tab is hidden': () => document.dispatchEvent(new Event('visibilitychange')),
  };
  for (const [index, [name, leave]] of Object.entries(LEAVINGS).entries()) {
    it(`stops when ${name}`, async () => {
      const press = await mountPress();
      const key = index % 2 === 0 ? 'Space' : 'ArrowDown';
      await mouse.click(press, { x: 12, y: 250 });
      await keyboard.down(key);
      await expectStoppedBy(press, () => leave(key));
    });
  }

  it('lets a piece be grabbed and thrown', async () => {
    const press = await mountPress({ controls: 'none' });
    press.press();
    await press.advance(11);
    const heard = record(press, 'grab', 'release');
    const from = onJelly(press);
    await mouse.down(press, from);
    const { center: before, id } = press.getPieces().find((piece) => piece.id === heard[0][1].piece);
    for (let step = 1; step <= 6; step++) {
      await mouse.move(press, shifted(from, 0, -15 * step));
      await press.advance(1 / 30);
    }
    await mouse.up();
    await press.advance(0.1);
    expect(namesOf(heard)).to.deep.equal(['grab', 'release']);
    expect(press.getPieces().find((piece) => piece.id === id).center[1]).to.be.above(before[1] + 0.3);
  });

  it('plays on in silence where audio is refused', async () => {
    replace(pageRecord(), 'audio', undefined);
    replace(window, 'AudioContext', function Refused() {
      throw new DOMException('Refused', 'NotAllowedError');
    });
    const press = await mountPress();
    await mouse.down(...holdOf(press));
    await press.advance(7);
    expect([press.getState().phase, pageRecord().audio]).to.deep.equal(['play', undefined]);
  });

  it('makes one audio context for the page, on a gesture, and is silent when muted, paused, in a hidden tab or off screen', async () => {
    replace(pageRecord(), 'audio', undefined);
    const started = spy(AudioScheduledSourceNode.prototype, 'start');
    const small = { controls: 'none', style: 'width: 300px; height: 200px' };
    const [press, other] = [await mountPress(small), await mountPress(small)];
    const sounds = async () => {
      await frames();
      started.length = 0;
      press.reset();
      press.press();
      await press.advance(0.5);
      return started.length;
    };
    expect(await sounds(), 'sounds before a gesture').to.equal(0);
    expect(pageRecord().audio).to.be.undefined;
    await mouse.click(press, onTable(press));
    const context = pageRecord().audio;
    await mouse.click(other, onTable(other));
    await until(() => context.state === 'running');
    expect(await sounds(), 'sounds after a gesture').to.be.above(0);
    expect(pageRecord().audio).to.equal(context);
    for (const name of ['muted', 'paused']) {
      press[name] = true;
      expect(await sounds(), `sounds while ${name}`).to.equal(0);
      press[name] = false;
    }
    for (const hidden of [true, false]) {
      replace(document, 'hidden', hidden);
      document.dispatchEvent(new Event('visibilitychange'));
      if (hidden) expect(await sounds(), 'sounds in a hidden tab').to.equal(0);
      else expect(await sounds(), 'sounds once the tab shows').to.be.above(0);
    }
    press.style.marginTop = '5000px';
    await frames(4);
    expect(await sounds(), 'sounds off screen').to.equal(0);
  });

  it('as a standalone page takes its keys with nothing focused, and fetches nothing', async () => {
    const scope = await openWindow('/dist/standalone/jelly-press.html?clock=manual&quality=low&fruit=fig');
    const press = scope.document.querySelector('jelly-press');
    await press.ready;
    await keyboard.press('2', 'Escape', 'm', 'Escape');
    await press.ready;
    expectProperties(press, { fruit: 'orange', muted: true, renderer: 'webgpu' });
    await keyboard.down('Space');
    await expectStoppedBy(press, () => keyboard.up('Space'));
    await keyboard.press('ArrowUp');
    await press.advance(3);
    expect(press.getState().phase).to.equal('ready');
    expect(requestsOf(scope)).to.be.empty;
  });
});
