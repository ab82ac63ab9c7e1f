import { expect } from 'chai';
import { FULL, mount, namesOf, part, record, viewOf } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { Fingers, keyboard, mouse, shifted, useTouchScreen } from '../support/input.js';
import { stopTheClock } from '../support/stubs.js';
import { openWindow, requestsOf } from '../support/windows.js';

const PAGE = '/dist/standalone/rainbow-jelly-cake.html?clock=manual';
const hookOf = (scope) => Reflect.get(scope, '__toy');
const audioOf = (scope) => scope[Symbol.for('jelly-elements')].audio;

async function restingCake(attributes) {
  const cake = await mount({ tag: 'jelly-cake', ...FULL, style: 'width: 700px; height: 580px', ...attributes });
  await cake.advance(3);
  return cake;
}

describe('the cake, by real input', () => {
  before(() => skipDrawing());

  it('makes no audio context in its demo, and shows no interface', async () => {
    const scope = await openWindow(`${PAGE}&demo=1&t=2,5`);
    const cake = scope.document.querySelector('jelly-cake');
    await cake.ready;
    part(cake, 'stage').focus();
    await keyboard.press('x', 'r');
    await cake.advance(1);
    expect(cake.getState()).to.include({ time: 2.5, pieces: 2 });
    expect([audioOf(scope), hookOf(scope), part(cake, 'panel'), part(cake, 'masthead')].filter(Boolean)).to.be.empty;
  });

  it('has its test hook when asked, and fetches nothing', async () => {
    const scope = await openWindow(`${PAGE}&test=1`);
    await scope.document.querySelector('jelly-cake').ready;
    expect(hookOf(scope)).to.have.all.keys('poke', 'slice', 'wedge', 'drop', 'lightAll', 'blow', 'reset', 'getState');
    expect(hookOf(scope).getState()).to.include.keys(
      'renderer',
      'fps',
      'pieces',
      'candlesLit',
      'drips',
      'sprinkles',
      'peakTemp',
      'volumeRatio',
      'kineticEnergy',
      'asleep',
    );
    expect(requestsOf(scope)).to.be.empty;
  });

  it('is cut with two strokes of the mouse, and the wedge is carried off', async () => {
    const cake = await restingCake({ tool: 'knife' });
    const heard = record(cake, 'cut', 'grab', 'release');
    for (const x of [-0.7, 0.7])
      await mouse.drag(cake, cake.project([x / 10, 2.85, 0]), cake.project([x * 1.3, 0.2, 1.9]));
    await cake.advance(2.5);
    await keyboard.press('1');
    const from = cake.project([0, 2.2, 1.05]);
    await mouse.down(cake, from);
    await mouse.move(cake, shifted(from, 116, 53));
    await cake.advance(1.5);
    await mouse.up();
    await cake.advance(3);
    expect(namesOf(heard)).to.deep.equal(['cut', 'cut', 'grab', 'release']);
    const [wedge] = cake.getPieces().toSorted((a, b) => a.restVolume - b.restVolume);
    expect(wedge.center[0]).to.be.above(0.8);
    expect(wedge.max[1]).to.be.above(2.7);
  });

  it('wakes to a tap on the jelly or on the plate, but not on the table', async () => {
    await useTouchScreen();
    const cake = await restingCake();
    stopTheClock();
    for (const [point, isAsleep] of [
      [[-4.3, 0, -1], true],
      [[0, 0.1, 3.2], false],
      [[0, 2.3, 0.93], false],
    ]) {
      await cake.advance(4);
      const finger = new Fingers(cake);
      await finger.down(cake.project(point));
      await finger.lift();
      await cake.advance(0.3);
      expect(cake.getState().asleep, String(point)).to.equal(isAsleep);
    }
  });

  it('answers every key', async () => {
    const cake = await restingCake();
    const heard = record(cake, 'change', 'cut', 'wish', 'reset');
    part(cake, 'stage').focus();
    for (const key of ['x', 'l', 'b', 'd']) {
      await keyboard.press(key);
      await cake.advance(key === 'd' ? 0.4 : 1.3);
    }
    expect(cake.getPieces()[0].min[1]).to.be.above(0.2);
    await keyboard.press('r', '2', '3', '4', '1', 'o', 'm', ' ', ' ', 'c');
    expect(heard.map(([name, detail]) => detail?.name ?? name)).to.deep.equal([
      'cut',
      'cut',
      'wish',
      'reset',
      'tool',
      'tool',
      'tool',
      'tool',
      'lights-off',
      'muted',
      'paused',
      'paused',
      'cinema',
    ]);
    await cake.advance(0);
    const before = viewOf(cake);
    await cake.advance(1);
    expect(part(cake, 'panel')).to.be.null;
    expect(viewOf(cake)).not.to.deep.equal(before);
    await keyboard.press('Escape');
    expect(cake.cinema).to.be.false;
  });
});
