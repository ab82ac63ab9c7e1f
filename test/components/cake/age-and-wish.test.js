import { expect } from 'chai';
import { find, FULL, mount, part, record, textOf, toast } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { logged } from '../../support/stubs.js';

const mountCake = (attributes) => mount({ tag: 'jelly-cake', ...FULL, lit: '', ...attributes });

describe("the cake's age and wish", () => {
  before(() => skipDrawing());

  it('warns once of too many candles, and names `age`', () => {
    const warnings = logged('warn');
    const cake = document.createElement('jelly-cake');
    for (const candles of ['12', ' 41 ', 41]) cake.candles = candles;
    expect(cake.candles).to.equal(12);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('age="41"');
  });

  it('has one candle for each digit of an age, whatever `candles` says', async () => {
    const cake = await mountCake({ age: '40', candles: '7' });
    const shown = () => [cake.getState().candlesLit, textOf(find(cake, '.caption'))];
    expect(shown()).to.deep.equal([2, 'Six layers. 40 today. Bring a knife.']);
    cake.age = 500;
    await cake.updateComplete;
    expect(shown()).to.deep.equal([3, 'Six layers. 120 today. Bring a knife.']);
    cake.removeAttribute('age');
    await cake.updateComplete;
    expect(shown()).to.deep.equal([7, 'Six layers. Seven candles. Bring a knife.']);
  });

  it('shows the wish after the last of two breaths, until a candle is lit again', async () => {
    const cake = await mountCake({ age: '40', controls: 'none' });
    cake.append(Object.assign(document.createElement('p'), { slot: 'wish', textContent: 'Hooray' }));
    const heard = record(cake, 'wish');
    const after = async (command) => {
      command();
      await cake.advance(1);
      await cake.updateComplete;
      const { candlesLit, sprinkles } = cake.getState();
      return [candlesLit, cake.firstElementChild.offsetHeight > 0, sprinkles > 0];
    };
    expect(await after(() => cake.blow(0.65))).to.deep.equal([1, false, false]);
    expect(await after(() => cake.blow(1))).to.deep.equal([0, true, true]);
    expect(heard).to.deep.equal([]);
    expect(await after(() => cake.lightAll())).to.deep.equal([2, false, true]);
    expect(await after(() => cake.blow(1))).to.deep.equal([0, true, true]);
    expect(heard).to.deep.equal([['wish', { candles: 2 }]]);
    expect(toast(cake)).not.to.equal('Wish made.');
    expect(await after(() => cake.reset())).to.deep.equal([2, false, false]);
    expect(await after(() => (cake.lit = false))).to.deep.equal([0, false, false]);
    expect(part(cake, 'wish').offsetHeight).to.equal(0);
  });
});
