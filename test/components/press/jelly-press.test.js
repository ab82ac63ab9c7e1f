import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { control, find, FULL, mount, namesOf, part, record, textOf } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { arrange } from '../../support/interface.js';
import { casesOf, itInFull } from '../../support/seeds.js';
import { frames } from '../../support/waiting.js';

const mountPress = (attributes) => mount({ tag: 'jelly-press', ...FULL, ...attributes });

async function burst(press, eachStep) {
  press.press();
  while (press.getState().phase !== 'play') {
    await press.advance(0.1);
    eachStep?.();
  }
}

describe('<jelly-press>', () => {
  before(() => skipDrawing());

  it('does nothing, and gives zeros, before it is live', () => {
    const press = document.createElement('jelly-press');
    for (const command of ['press', 'stop', 'raise', 'reset']) press[command]();
    expect(press.getState()).to.include({ renderer: null, phase: 'ready', pressure: 0, squash: 0, pieces: 0 });
  });

  it('escalates its captions, shows the verdict for a while, and offers another go', async () => {
    const press = await mountPress({ fruit: ' Fig ' });
    const heard = record(press, 'burst', 'change', 'reset');
    const captions = new Set();
    await burst(press, () => captions.add(textOf(find(press, '.commentary p'))));
    expect([...captions]).to.deep.equal([
      'Hold the red button.',
      'Contact.',
      "It's fine. It's jelly.",
      'Getting wider.',
      "That's a pancake now.",
      "It's making a noise.",
      'Please.',
      'Grab a piece. Throw it.',
    ]);
    const [[, { fruit, pressure, squash, pieces }]] = heard;
    expect([fruit, pieces]).to.deep.equal(['fig', press.getPieces().length]);
    // The verdict gives the height that was left.
    const verdict = `Well, that's jam. Gave up at ${Math.round(pressure)} bar and ${100 - Math.round(squash * 100)}% of its height.`;
    expect([...part(press, 'verdict').children].map(textOf).join(' ')).to.equal(verdict);
    expect(textOf(find(press, '[role="status"]'))).to.equal(verdict);
    for (const [seconds, isShown] of [
      [2.2, true],
      [0.4, false],
    ]) {
      await press.advance(seconds);
      expect(part(press, 'verdict').classList.contains('shown')).to.equal(isShown);
    }
    for (const isShown of [true, false]) {
      find(press, '.recall').click();
      expect(part(press, 'verdict').classList.contains('shown')).to.equal(isShown);
    }
    press.messages = { stat: '{percent} lost' };
    await press.updateComplete;
    expect(textOf(find(press, '.stat'))).to.equal(`${Math.round(squash * 100)} lost`);
    control(press, 'Next jelly').click();
    await press.ready;
    expect(find(press, '.recall')).to.equal(null);
    expect(heard[1]).to.deep.equal(['change', { name: 'fruit', value: 'pineapple' }]);
    expect(press.getState()).to.include({ phase: 'ready', pieces: 1 });
  });

  itInFull('keeps its heading and its verdict above the machine, and the verdict moves nothing', async () => {
    const press = await mountPress({ fruit: 'fig' });
    const boxOf = (selector) => find(press, selector).getBoundingClientRect();
    const measure = async () => {
      const tops = [];
      for (const width of [390, 700, 1440]) {
        await arrange(press, { style: `width: ${width}px` });
        tops.push(boxOf('.free').top);
        for (const words of ['.masthead', '.verdict'])
          expect(boxOf(words).bottom, `${words} at ${width}`).to.be.at.most(boxOf('.free').top + 0.5);
      }
      return tops;
    };
    const before = await measure();
    await burst(press);
    expect(await measure()).to.deep.equal(before);
  });

  it('shows the pressure on a meter', async () => {
    const press = await mountPress();
    press.press();
    await press.advance(3);
    const reading = Math.round(press.getState().pressure);
    expect(reading).to.be.above(10);
    expect([
      find(press, '[role="meter"]').getAttribute('aria-valuenow'),
      textOf(part(press, 'readouts')),
    ]).to.deep.equal([`${reading}`, `${reading} bar`]);
  });

  for (const [name, act] of [
    ['reset', (press) => press.reset()],
    ['given another fruit', (press) => (press.fruit = 'orange')],
  ]) {
    it(`can be ${name} by a listener to the burst`, async () => {
      const press = await mountPress();
      const heard = record(press, 'burst', 'error');
      press.addEventListener('jelly-burst', () => act(press));
      press.press();
      await press.advance(7);
      await press.ready;
      await press.advance(1);
      expect(namesOf(heard)).to.deep.equal(['burst']);
      expect(press.getState()).to.include({ phase: 'ready', pieces: 1, pressure: 0 });
    });
  }

  for (const [name, attributes] of Object.entries({
    full: {},
    dark: { style: 'width: 390px; --jelly-backdrop: #14161c' },
    minimal: { controls: 'minimal' },
  })) {
    it(`gives axe nothing to find, ${name}`, async () => {
      const press = await mountPress(attributes);
      await expectAccessible(press);
      await burst(press);
      await expectAccessible(press);
    });
  }

  // The narrowest, the widest, and the smallest with a height of the author's.
  const EXTREMES = ['width: 320px', 'width: 1200px', 'width: 340px; height: 420px'];
  for (const style of casesOf({
    all: [...EXTREMES, 'width: 390px', 'width: 700px', 'width: 700px; height: 400px'],
    quick: EXTREMES,
  })) {
    it(`keeps its controls inside, apart and off the jelly, at ${style}`, async () => {
      const press = await mountPress({ style });
      await burst(press);
      await press.advance(5);
      await frames();
      const host = press.getBoundingClientRect();
      const boxes = [...press.shadowRoot.querySelectorAll('button, .heading, .commentary p')]
        .filter((each) => each.checkVisibility())
        .map((each) => each.getBoundingClientRect());
      const middles = press
        .getPieces()
        .map(({ center }) => press.project(center))
        .map(({ x, y }) => new DOMRect(host.x + x, host.y + y, 2, 2));
      const meet = (a, b) =>
        a !== b &&
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      expect(boxes.length).to.be.above(10);
      for (const box of boxes) {
        expect(
          Math.min(box.left - host.left, host.right - box.right, box.top - host.top, host.bottom - box.bottom),
        ).to.be.at.least(0);
        expect([...boxes, ...middles].filter((other) => meet(box, other))).to.be.empty;
      }
    });
  }
});
