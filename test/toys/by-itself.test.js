// What a toy does with no hand on it: the idle jiggle, and the pokes and nudges of a script or a passing mouse.
import { expect } from 'chai';
import { castBlocks } from '../support/artwork.js';
import { restingCake } from '../support/cake.js';
import { restingPress } from '../support/press.js';
import { restingStudy, topOf } from '../support/study.js';

const BARS = [10, 60].map((left) => [left, 10, left + 24, 110]);
const TOYS = {
  slice: (settings) => restingStudy(settings),
  melon: (settings) => restingStudy({ variant: 'whole-melon', ...settings }),
  'standing word': (settings) => restingStudy({ casting: castBlocks(BARS, { pose: 'stand' }), ...settings }),
  press: () => restingPress({}),
  cake: () => restingCake({}),
};

const configure = (toy, changes) => toy.configure({ ...toy.settings, ...changes });
const nodesOf = (toy) => toy.jelly.pieces.flatMap(({ body }) => [...body.positions]);

/** Runs for some seconds, and gives the furthest that any node strayed, and for how long the toy was awake. */
function watch(toy, seconds, eachStep) {
  const start = nodesOf(toy);
  let [furthest, awake] = [0, 0];
  for (let step = 0; step < seconds / toy.stepSeconds; step++) {
    eachStep?.(step);
    toy.step();
    if (!toy.simulating) continue;
    awake += toy.stepSeconds;
    if (step % 2 === 0)
      furthest = nodesOf(toy).reduce((most, value, at) => Math.max(most, Math.abs(value - start[at])), furthest);
  }
  return { furthest, awake };
}

describe('an idle toy', () => {
  for (const [name, make] of Object.entries(TOYS)) {
    it(`jiggles the ${name} visibly every few seconds, sleeps in between, and stays where it is`, async () => {
      const toy = await make();
      const [{ center }] = toy.listPieces();
      configure(toy, { idles: true });
      const { furthest, awake } = watch(toy, 20);
      expect(furthest).to.be.within(0.035, 0.35);
      expect(awake).to.be.within(2, 12);
      const [now] = toy.listPieces();
      expect(Math.hypot(now.center[0] - center[0], now.center[2] - center[2])).to.be.below(0.12);
    });
  }

  it('keeps still under reduced motion, and while a finger is down', async () => {
    const study = await restingStudy({ idles: true, reducedMotion: true });
    expect(watch(study, 6).awake).to.equal(0);
    configure(study, { reducedMotion: false });
    study.noticeUser(true);
    expect(watch(study, 6).awake).to.equal(0);
  });

  it('counts the time that it slept through, but not a sleep that a touch ended', async () => {
    const study = await restingStudy({ idles: true });
    study.wait(60);
    expect(study.dueIn).to.be.below(0);
    study.noticeUser(false);
    study.wait(60);
    expect(study.dueIn).to.be.above(2);
  });
});

describe('a poke', () => {
  for (const name of ['slice', 'melon', 'standing word', 'cake']) {
    it(`dents the ${name} in proportion to its strength, and so does a passing mouse if asked`, async () => {
      const toy = await TOYS[name]();
      const { x, y } = toy.camera.project(name === 'slice' ? topOf(toy) : toy.listPieces()[0].center);
      const [light, hard, hardest] = [0.4, 1, 3].map((strength) => {
        toy.poke(x, y, strength);
        return watch(toy, 5).furthest;
      });
      const brush = () => watch(toy, 2, (step) => step < 10 && toy.move(x - 40 + step * 8, y)).furthest;
      expect(brush()).to.equal(0);
      configure(toy, { hoverPokes: true });
      const brushed = brush();
      expect(hard).to.be.within(Math.max(0.06, 1.4 * light), hardest);
      expect(brushed).to.be.within(0.03, 0.6);
      expect(toy.measure().invertedTets).to.equal(0);
    });
  }
});

describe('a nudge', () => {
  it('moves only the piece that it names, in the direction that it is given, as hard as it is told', async () => {
    const study = await restingStudy({ casting: castBlocks(BARS) });
    const travelAfter = (strength) => {
      const before = study.listPieces();
      study.nudge({ piece: before[1].id, strength, direction: [0, 0, -5] });
      watch(study, 3);
      return study.listPieces().map(({ center }, index) => center[2] - before[index].center[2]);
    };
    const [[still, gentle], [, hard], [, none]] = [1, 2, 0].map(travelAfter);
    expect([still, none]).to.deep.equal([0, 0]);
    expect(gentle).to.be.below(-0.05);
    expect(hard).to.be.below(2 * gentle);
  });

  it('does not add up when a page sends one in every frame', async () => {
    const study = await TOYS['standing word']();
    const { furthest } = watch(study, 2, () => study.nudge({ strength: 1, direction: [1, 0, 0] }));
    expect(furthest).to.be.below(0.8);
  });
});
