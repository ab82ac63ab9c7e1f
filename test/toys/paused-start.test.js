import { expect } from 'chai';
import { makeCake } from '../support/cake.js';
import { makePress } from '../support/press.js';
import { makeStudy } from '../support/study.js';

describe('a toy that is reset while paused', () => {
  for (const [name, make] of Object.entries({ cake: makeCake, press: makePress, study: makeStudy })) {
    it(`leaves the ${name}'s jelly on the floor`, async () => {
      const toy = await make({ paused: true });
      toy.reset();
      expect(toy.listPieces()[0].min[1]).to.be.closeTo(0, 0.03);
    });
  }
});
