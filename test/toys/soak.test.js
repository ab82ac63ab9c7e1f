import { expect } from 'chai';
import { playRound } from '../soak/round.js';
import { casesOf, itInFull } from '../support/seeds.js';

const SEED = 1;
const SECONDS = 12;

describe('a short soak', () => {
  // The quick round of each toy is the one that ends in the most pieces.
  for (const [toy, rounds] of Object.entries({
    study: { all: [0, 1, 2, 3, 4, 5, 6], quick: [2] },
    press: { all: [0, 1, 2, 3], quick: [3] },
    cake: { all: [0, 1], quick: [1] },
  })) {
    for (const round of casesOf(rounds)) {
      it(`finds no fault in round ${round} of the ${toy}`, async () => {
        const { fault, player } = await playRound(toy, SEED, round, SECONDS);
        expect(
          fault,
          `${fault?.message} Replay: npm run soak -- ${toy} --seed ${SEED} --round ${round}\n${player.commands.join('\n')}\n`,
        ).to.equal(null);
        expect(player.commands.length).to.be.above(5);
      });
    }
  }

  for (const [what, seed, round] of [
    ['a melon that is thrown onto its end', 22, 9],
    ['a cut table that leans on a bent leg', 22, 13],
  ]) {
    itInFull(`brings ${what} to a true rest`, async () => {
      const { fault } = await playRound('study', seed, round, 90, 2);
      expect(fault, fault?.message).to.equal(null);
    });
  }
});
