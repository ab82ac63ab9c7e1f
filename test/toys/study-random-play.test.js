import { expect } from 'chai';
import { scalarKernel } from '../../src/physics/kernel/kernel.ts';
import { deepestOverlap, playToCap, restingStudy, settle } from '../support/study.js';

function playAndCheck(study, seed) {
  let lowest = 0;
  playToCap(study, seed, { eachStep: () => (lowest = Math.min(lowest, study.jelly.bounds.min[1])) });
  expect(settle(study), 'seconds to sleep').to.be.below(6);
  expect(lowest, 'lowest node').to.equal(0);
  expect(study.jelly.world.rescues, 'NaN rescues').to.equal(0);
  expect(deepestOverlap(study), 'deepest overlap').to.be.below(0.01);
  expect(study.measure()).to.include({ pieces: 14, invertedTets: 0 });
  expect(study.measure().volumeRatio).to.be.closeTo(1, 0.02);
  const ids = study.events.filter(({ name }) => name === 'cut').flatMap(({ detail }) => detail.added);
  expect(new Set(ids).size).to.equal(26);
}

describe('random strokes, grabs and throws, up to 14 pieces', () => {
  for (let seed = 1; seed <= 20; seed++) {
    it(`end at rest on seed ${seed}`, async () => playAndCheck(await restingStudy(), seed));
  }

  for (const [firmness, damping] of [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]) {
    it(`end at rest at firmness ${firmness} and damping ${damping}`, async () =>
      playAndCheck(await restingStudy({ firmness, damping }), 21));
  }

  it('end at rest on the scalar kernel', async () => playAndCheck(await restingStudy({}, scalarKernel()), 22));
});
