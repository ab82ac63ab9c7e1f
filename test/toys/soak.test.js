import { expect } from 'chai';
import { playRound } from '../soak/round.js';

const SEED = 1;
const SECONDS = 12;

describe('a short soak', () => {
  for (const [toy, rounds] of [
    ['study', 4],
    ['press', 4],
    ['cake', 2],
  ]) {
    for (let round = 0; round < rounds; round++) {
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
});
