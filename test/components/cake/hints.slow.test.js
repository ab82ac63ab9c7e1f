import { expect } from 'chai';
import { FULL, mount, part, toast } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { mouse } from '../../support/input.js';
import { holdLongTimers } from '../../support/stubs.js';

const mountCake = (attributes) => mount({ tag: 'jelly-cake', ...FULL, ...attributes });

describe("the cake's hints and toasts", () => {
  before(() => skipDrawing());

  it("keeps the torch's hint until something has melted", async () => {
    const cake = await mountCake({ tool: 'torch' });
    const holdAt = async (point, seconds) => {
      await mouse.down(cake, cake.project(point));
      await cake.advance(seconds);
      await mouse.up();
      await cake.updateComplete;
      return part(cake, 'hint').classList.contains('faded');
    };
    for (let use = 0; use < 5; use++) expect(await holdAt([-2.5, 0, 1], 0.1)).to.be.false;
    expect(await holdAt([0, 1, 1.5], 4)).to.be.true;
  });

  it('shows the toast for a wish once', async () => {
    const runTimers = holdLongTimers();
    const cake = await mountCake({ lit: '' });
    const wish = async () => {
      cake.blow();
      await cake.advance(1);
      await cake.updateComplete;
      return toast(cake);
    };
    expect(await wish()).to.equal('Wish made.');
    runTimers();
    cake.reset();
    expect(await wish()).not.to.equal('Wish made.');
  });
});
