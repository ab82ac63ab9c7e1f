import { expect } from 'chai';
import { scalarKernel } from '../../src/physics/kernel/kernel.ts';
import { casesOf, seedsOf } from '../support/seeds.js';
import { deepestOverlap, playToCap, restingStudy, settle } from '../support/study.js';

function playAndCheck(study, seed) {
  let lowest = 0;
  const { mass } = study.measure();
  playToCap(study, seed, { eachStep: () => (lowest = Math.min(lowest, study.jelly.bounds.min[1])) });
  expect(settle(study), 'seconds to sleep').to.be.below(6);
  expect(lowest, 'lowest node').to.equal(0);
  expect(study.jelly.world.rescues, 'NaN rescues').to.equal(0);
  expect(deepestOverlap(study), 'deepest overlap').to.be.below(0.01);
  expect(study.measure()).to.include({ pieces: 14, invertedTets: 0 });
  expect(study.measure().volumeRatio).to.be.closeTo(1, 0.02);
  expect(study.measure().mass / mass, 'mass kept').to.be.within(0.85, 1);
  expect(study.volumeLeft, "the panel's volume").to.be.closeTo(study.measure().mass / mass, 0.02);
  const ids = study.events.filter(({ name }) => name === 'cut').flatMap(({ detail }) => detail.added);
  expect(new Set(ids).size).to.equal(26);
}

describe('random strokes, grabs and throws, up to 14 pieces', () => {
  // 2 is the slowest to sleep, 12 has the smallest piece, and 19 the deepest overlap.
  for (const seed of seedsOf(20, [2, 12, 19])) {
    it(`end at rest on seed ${seed}`, async () => playAndCheck(await restingStudy(), seed));
  }

  // The softest and least damped jelly is the slowest to sleep.
  for (const [firmness, damping] of casesOf({
    all: [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    quick: [[0, 0]],
  })) {
    it(`end at rest at firmness ${firmness} and damping ${damping}`, async () =>
      playAndCheck(await restingStudy({ firmness, damping }), 21));
  }

  // The scalar kernel takes ten times as long, and kernels.test.js holds it to the SIMD one.
  for (const seed of casesOf({ all: [22], quick: [] })) {
    it(`end at rest on the scalar kernel, on seed ${seed}`, async () =>
      playAndCheck(await restingStudy({}, scalarKernel()), seed));
  }
});
