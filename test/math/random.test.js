import { expect } from 'chai';
import { seededRandom } from '../../src/math/random.ts';

const draw = (seed, count) => Array.from({ length: count }, seededRandom(seed));

describe('seededRandom', () => {
  it('repeats for a seed, and differs between seeds', () => {
    expect(draw(7, 20)).to.deep.equal(draw(7, 20));
    expect(draw(8, 20)).not.to.deep.equal(draw(7, 20));
  });

  it('fills [0, 1) evenly', () => {
    const bins = Array.from({ length: 10 }, () => 0);
    for (const value of draw(1, 20_000)) bins[Math.floor(value * 10)]++;
    expect(bins).to.have.length(10);
    for (const count of bins) expect(count).to.be.within(1800, 2200);
  });
});
