import { expect } from 'chai';
import { expectAccessible } from '../../support/axe.js';
import { control, find, FULL, mount, namesOf, part, record, textOf, toast } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { holdLongTimers } from '../../support/stubs.js';
import { frames } from '../../support/waiting.js';

const mountCake = (attributes) => mount({ tag: 'jelly-cake', ...FULL, ...attributes });
/** How far two boxes reach into each other, in pixels. It is not positive if they are apart. */
const overlapOf = (a, b) => Math.min(b.right - a.left, a.right - b.left, b.bottom - a.top, a.bottom - b.top);

describe('<jelly-cake>', () => {
  let runTimers;

  before(() => skipDrawing());
  beforeEach(() => (runTimers = holdLongTimers()));

  it('does nothing, and gives zeros, before it is live', () => {
    const cake = document.createElement('jelly-cake');
    for (const command of ['wedge', 'drop', 'lightAll', 'blow', 'reset']) cake[command]();
    expect(cake.cut(0, 0, 9, 9)).to.be.false;
    expect(cake.getState()).to.include({ renderer: null, candlesLit: 0, drips: 0, sprinkles: 0, peakTemp: 0 });
    expect(() => cake.blow(-1)).to.throw('strength');
    expect(() => cake.poke(NaN, 0)).to.throw('x');
  });

  it('clamps the candles, starts over when they change, and counts them in words', async () => {
    const cake = await mountCake({ candles: '500', lit: '', tool: 'blow' });
    const words = () => [textOf(find(cake, '.caption')), textOf(part(cake, 'hint')), cake.getState().candlesLit];
    expect(words()).to.deep.equal([
      'Six layers. Twelve candles. Bring a knife.',
      'Hold to blow. All twelve in one breath?',
      12,
    ]);
    const heard = record(cake);
    cake.setAttribute('candles', '0');
    await cake.updateComplete;
    expect(words()).to.deep.equal(['Six layers. One candle. Bring a knife.', 'Hold to blow. Make a wish.', 1]);
    expect(heard).to.deep.equal([
      ['reset', null],
      ['candles', { lit: 1, total: 1 }],
    ]);
  });

  it("makes somebody's birthday card", async () => {
    const cake = await mountCake({
      candles: 1,
      lit: '',
      messages:
        '{"heading": "Happy birthday, <b>Zoë</b>!", "caption": "{Count} today", "numbers": "un, deux", "wish": "Shh."}',
    });
    expect(textOf(part(cake, 'masthead'))).to.equal('Happy birthday, <b>Zoë</b>! Un today');
    const heard = record(cake, 'candles', 'wish');
    cake.blow();
    await cake.advance(1);
    expect(heard).to.deep.equal([
      ['candles', { lit: 0, total: 1 }],
      ['wish', { candles: 1 }],
    ]);
    expect(toast(cake)).to.equal('Shh.');
    expect(cake.getAttributeNames()).to.include('lit');
  });

  it('lights and snuffs with `lit`, and makes no wish of it', async () => {
    const cake = await mountCake();
    const heard = record(cake, 'candles', 'wish');
    cake.lit = true;
    cake.lit = false;
    await cake.advance(0.5);
    expect(heard.map(([, { lit }]) => lit)).to.deep.equal([5, 0]);
  });

  it('asks for no second cut when one is already waiting', async () => {
    const cake = await mountCake();
    const heard = record(cake, 'cut');
    cake.wedge();
    await cake.advance(0.5);
    expect([heard.length, toast(cake)]).to.deep.equal([1, null]);
  });

  it('toasts the first slice once', async () => {
    const cake = await mountCake();
    for (const expected of ['First slice. Grab it with the Hand.', null]) {
      runTimers();
      cake.wedge();
      await cake.advance(1.3);
      expect(toast(cake)).to.equal(expected);
    }
  });

  it('reflects and reports what is changed in the toolbox', async () => {
    const cake = await mountCake({ style: 'width: 1000px' });
    const heard = record(cake, 'change');
    for (const words of ['Citrus', 'Lights off', 'Slow motion', 'Pause']) control(cake, words).click();
    expect(heard.map(([, { name }]) => name)).to.deep.equal(['palette', 'lights-off', 'slow-motion', 'paused']);
    expect(cake.getAttribute('palette')).to.equal('citrus');
    expect(namesOf(heard)).to.have.length(4);
  });

  for (const [width, height] of [
    [320, null],
    [390, 760],
    [700, null],
    [700, 380],
    [880, null],
    [1300, 620],
  ]) {
    it(`keeps the toolbox off the cake and inside the element at ${width} by ${height ?? 'its own height'}`, async () => {
      const cake = await mountCake({ style: `width: ${width}px;${height ? ` height: ${height}px` : ''}` });
      for (let pass = 0; pass < 2; pass++) {
        await cake.advance(0.5);
        const outer = cake.getBoundingClientRect(),
          card = part(cake, 'panel').getBoundingClientRect();
        const [left, right, top, bottom] = [
          [-1.55, 0, 0],
          [1.55, 0, 0],
          [0, 3.7, 0],
          [0, 0, 1.55],
        ].map((point) => cake.project(point));
        expect(
          overlapOf(card, {
            left: outer.left + left.x,
            right: outer.left + right.x,
            top: outer.top + top.y,
            bottom: outer.top + bottom.y,
          }),
          'pixels of the toolbox over the cake',
        ).to.be.at.most(0);
        expect(
          Math.max(card.right - outer.right, card.bottom - outer.bottom, outer.top - card.top, -top.y),
        ).to.be.at.most(0);
        find(cake, '.opener').click();
        await frames();
      }
    });
  }

  for (const attributes of [
    { style: 'width: 1000px' },
    { style: 'width: 1000px', 'lights-off': '' },
    { style: 'width: 390px' },
    { controls: 'minimal' },
  ]) {
    it(`passes axe with ${JSON.stringify(attributes)}`, async () => expectAccessible(await mountCake(attributes)));
  }
});
