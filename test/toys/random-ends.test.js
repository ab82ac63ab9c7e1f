// Every seeded range is a function of one draw, so a generator stuck at one end of [0, 1) puts them all at that end.
import { expect } from 'chai';
import { seededRandom } from '../../src/math/random.ts';
import { BREAKING_SQUASH, BurstPlan } from '../../src/toys/press/burst-plan.ts';
import { FRUITS } from '../../src/toys/press/catalogue.ts';
import { VARIANTS } from '../../src/toys/study/catalogue.ts';
import { play, restingCake, torchAt } from '../support/cake.js';
import { pressToBurst, restingPress } from '../support/press.js';
import { restingStudy, settle } from '../support/study.js';
import { casesOf, itInFull } from '../support/seeds.js';

const ENDS = [
  ['low', 0],
  ['high', 1 - 2 ** -32],
];

function expectAudible(sounds) {
  expect(sounds).to.not.be.empty;
  for (const { strength, pitch = 1, level } of sounds) expect((strength ?? level) * pitch).to.be.finite;
}

for (const [side, [name, end]] of ENDS.entries()) {
  const stuck = () => end;

  describe(`at the ${name} end of every random range`, () => {
    for (const fruit of casesOf({ all: FRUITS, quick: ['pineapple'] })) {
      it(`the ${fruit} bursts, and its pieces come to rest`, async () => {
        const press = await restingPress({ fruit });
        // The squash and the number of cells come first. The sites must differ, so they are drawn as usual.
        const scattered = seededRandom(1);
        let draws = 0;
        const plan = new BurstPlan(press.parts, () => (draws++ < 2 || plan.shards ? end : scattered()));
        press.burstPlan = plan;
        press.soundtrack.random = stuck;
        expect(plan.squash).to.be.closeTo(BREAKING_SQUASH[side], 1e-6);
        expect(pressToBurst(press)).to.be.finite;
        expect(press.measure().pieces).to.be.at.least(5);
        expect(settle(press, 12)).to.be.finite;
        expect(press.jelly.world.rescues).to.equal(0);
        expectAudible(press.sounds);
      });
    }

    itInFull('a round ends even if the sites, the tilts and the chips are all drawn there', async () => {
      const press = await restingPress();
      press.burstPlan = new BurstPlan(press.parts, stuck);
      expect(pressToBurst(press)).to.be.finite;
      expect(settle(press, 12)).to.be.finite;
    });

    for (const variant of VARIANTS.filter((each) => each !== 'custom')) {
      it(`the ${variant} comes to rest after a nudge`, async () => {
        const study = await restingStudy({ variant });
        study.random = stuck;
        study.nudge();
        expect(study.simulating).to.be.true;
        expect(settle(study)).to.be.finite;
        expect(study.measure().invertedTets).to.equal(0);
      });
    }

    it('the cake’s sprinkles land', async () => {
      const cake = await restingCake({ lit: true });
      cake.fire.random = cake.soundtrack.random = stuck;
      cake.blow(1);
      play(cake, 5);
      expect(cake.measure().sprinkles).to.equal(150);
      expect(cake.fire.sprinkles.all.filter(({ state }) => state === 'stuck' || state === 'lying')).to.have.length(150);
      expectAudible(cake.sounds);
    });

    itInFull('the cake’s drips run their course', async () => {
      const cake = await restingCake();
      cake.fire.random = cake.soundtrack.random = stuck;
      torchAt(cake, [0.7, 1.03, 1.33], 3);
      expect(cake.measure().drips).to.be.above(0);
      for (let seconds = 0; seconds < 25 && cake.simulating; seconds++) play(cake, 1);
      expect(cake.simulating).to.be.false;
    });
  });
}

describe('the pineapple', () => {
  for (const seed of casesOf({ all: [572, 73, 143], quick: [572] })) {
    it(`bursts on seed ${seed}, whose squash is near the greatest`, async () => {
      const press = await restingPress({ fruit: 'pineapple', seed });
      expect(press.burstPlan.squash).to.be.closeTo(BREAKING_SQUASH[1], 0.005);
      expect(pressToBurst(press)).to.be.finite;
    });
  }
});
