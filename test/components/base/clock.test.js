import { expect } from 'chai';
import fc from 'fast-check';
import { Clock } from '../../../components/base/clock.ts';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe('Clock', () => {
  for (const hertz of [30, 60, 120, 144]) {
    it(`shows ten seconds in ten seconds at ${hertz} Hz, evenly`, () => {
      const clock = new Clock();
      let steps = 0;
      for (let frame = 1; frame <= 10 * hertz; frame++) {
        steps += clock.stepsForFrame(1 / hertz, 1 / 60);
        expect(clock.between).to.be.within(0, 1);
        expect(steps - 1 + clock.between).to.be.closeTo((frame * 60) / hertz, 1e-4);
      }
      expect(steps).to.equal(600);
    });
  }

  it('takes at most three steps for a slow frame, and never makes up the rest', () => {
    const clock = new Clock();
    expect([5, 1 / 60, 1 / 60].map((seconds) => clock.stepsForFrame(seconds, 1 / 60))).to.deep.equal([3, 1, 1]);
  });

  it('advances by the same steps however the time is divided', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 500 })), (milliseconds) => {
        const clock = new Clock();
        expect(sum(milliseconds.map((each) => clock.stepsForAdvance(each / 1000, 1 / 60)))).to.equal(
          Math.floor((sum(milliseconds) * 60) / 1000),
        );
      }),
      { seed: 1 },
    );
  });

  it('forgets a part of a step on reset', () => {
    const clock = new Clock();
    clock.stepsForAdvance(0.01, 1 / 60);
    clock.reset();
    expect(clock.stepsForAdvance(0.01, 1 / 60)).to.equal(0);
  });
});
