import { expect } from 'chai';
import { cutAcross, mount } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { frames } from '../../support/waiting.js';

const withoutIds = (study) => study.getPieces().map(({ id: _id, ...piece }) => piece);

/** `wait` lets one second pass. */
async function play(study, wait = () => study.advance(1)) {
  await wait();
  expect(cutAcross(study)).to.be.true;
  await wait();
  study.nudge();
  await wait();
  return withoutIds(study);
}

describe('under the manual clock', () => {
  let expected;

  before(() => skipDrawing());
  beforeEach(async () => {
    if (expected) return;
    const study = await mount();
    expected = await play(study);
    study.remove();
  });

  it('the state is the same however the time is divided, and whatever frames pass', async () => {
    const study = await mount();
    const unevenly = async () => {
      for (const seconds of [0.007, 0.013, 0.23, 0, 1 / 3, 1 / 6, 0.25]) {
        await study.advance(seconds);
        await frames();
      }
    };
    expect(expected).to.have.length(2);
    expect(await play(study, unevenly)).to.deep.equal(expected);
  });

  it('the seed is 1, and quality changes nothing', async () => {
    expect(await play(await mount({ seed: '1', quality: 'high' }))).to.deep.equal(expected);
  });

  it('reset() starts from the same random numbers', async () => {
    const study = await mount();
    await play(study);
    await study.advance(0.01);
    study.reset();
    expect(await play(study)).to.deep.equal(expected);
  });

  for (const [name, value] of [
    ['seed', 2],
    ['firmness', 1],
    ['damping', 1],
  ]) {
    it(`a live change of ${name} gives another state`, async () => {
      const study = await mount();
      study[name] = value;
      expect(await play(study)).not.to.deep.equal(expected);
    });
  }
});
