import { expect } from 'chai';
import { seededRandom, spread } from '../../src/math/random.ts';
import { castScribble } from '../support/artwork.js';
import { seedsOf } from '../support/seeds.js';
import { DEFAULTS, randomThrow, restingStudy, run, settle, strokeThrough, topOf } from '../support/study.js';

const namesOf = ({ events }) => events.map(({ name }) => name);
const fromLeft = (study) => study.listPieces().toSorted((a, b) => a.center[0] - b.center[0]);

/** A stroke at any angle on the screen, through some piece. */
function slash(study, random) {
  const pieces = study.listPieces();
  const { x, y } = study.camera.project(pieces[Math.floor(random() * pieces.length)].center);
  const angle = random() * Math.PI;
  const [across, down] = [Math.cos(angle) * 220, Math.sin(angle) * 220];
  study.cut({ x1: x - across, y1: y - down, x2: x + across, y2: y + down });
  run(study, 1.15);
}

function playRoughly(study, random) {
  for (let turn = 0; turn < 4; turn++) {
    randomThrow(study, random);
    run(study, random() * 0.4);
    slash(study, random);
  }
  study.camera.orbit(spread(random, 400), spread(random, 100));
  study.noticeUser(false);
}

/** Runs until the jelly is whole, and gives how far its outline leapt in the last step. */
function watchRestoring(study) {
  let before;
  for (let step = 0; step < 60 * 8 && !namesOf(study).includes('reset'); step++) {
    before = { min: [...study.jelly.bounds.min], max: [...study.jelly.bounds.max] };
    run(study, 1 / 60);
  }
  const { min, max } = study.jelly.bounds;
  return Math.max(
    ...[0, 1, 2].flatMap((axis) => [min[axis] - before.min[axis], max[axis] - before.max[axis]].map(Math.abs)),
  );
}

describe('restore', () => {
  for (const seed of seedsOf(40, [1, 2])) {
    const pose = seed % 2 === 1 ? 'stand' : 'flat';
    it(`makes a word read as it did after rough play, with pose ${pose}, on seed ${seed}`, async () => {
      const random = seededRandom(seed);
      const study = await restingStudy({ casting: castScribble(3 + (seed % 3), random, pose), seed, restore: 3 });
      run(study, 2);
      const home = fromLeft(study);
      const view = study.camera.project([1, 1, 0]);
      playRoughly(study, random);
      expect(study.measure().pieces).to.be.above(home.length);
      expect(watchRestoring(study), 'the leap of the outline as the cuts close').to.be.below(0.1);
      expect(settle(study, 6)).to.be.below(6);
      run(study, 2);
      const now = fromLeft(study);
      expect(now.length).to.equal(home.length);
      for (const [index, piece] of now.entries())
        for (const end of ['min', 'max'])
          for (const axis of [0, 1, 2]) expect(piece[end][axis]).to.be.closeTo(home[index][end][axis], 0.12);
      const { x, y } = study.camera.project([1, 1, 0]);
      expect(Math.hypot(x - view.x, y - view.y), 'pixels that the view has moved').to.be.below(12);
      expect(namesOf(study).filter((name) => name === 'reset')).to.have.length(1);
      expect([study.dueIn, study.measure().invertedTets]).to.deep.equal([Infinity, 0]);
    });
  }

  for (const variant of ['melon-slice', 'whole-orange']) {
    it(`heals the ${variant}, whose cut fades instead of vanishing`, async () => {
      const study = await restingStudy({ variant, restore: 1 });
      const { mass } = study.measure();
      study.cut(strokeThrough(study, topOf(study), 1.2, 2.5));
      expect(watchRestoring(study)).to.be.below(0.15);
      const shares = [];
      run(study, 0.6, () => shares.push(study.describe(1).dissolve?.share ?? 0));
      expect(Math.max(...shares.map((share, index) => (shares[index - 1] ?? 1) - share))).to.be.below(0.07);
      expect(shares.at(-1)).to.equal(0);
      expect(study.measure()).to.include({ pieces: 1, mass });
    });
  }

  it('counts from the last touch, and never while a finger is down', async () => {
    const study = await restingStudy({ restore: 2 });
    expect(study.dueIn).to.equal(Infinity);
    study.noticeUser(true);
    run(study, 5);
    study.noticeUser(false);
    run(study, 1.5);
    expect(study.dueIn).to.be.closeTo(0.5, 0.05);
    study.nudge();
    expect(study.dueIn).to.equal(2);
    expect(namesOf(study)).not.to.include('reset');
  });

  it('refuses the knife while the pieces glide, and waits for a hand that takes one', async () => {
    const study = await restingStudy({ restore: 0 });
    study.cut(strokeThrough(study, topOf(study), 1.2));
    run(study, 1.5);
    study.cut(strokeThrough(study, topOf(study), 0.2));
    expect(study.events.at(-1)).to.deep.equal({ name: 'cut-rejected', detail: { reason: 'busy' } });
    const { x, y } = study.camera.project(study.listPieces()[0].center);
    expect(study.press(x, y, 20)).to.be.true;
    run(study, 3);
    expect(study.measure().pieces).to.equal(2);
    study.release();
    run(study, 1.5);
    expect(study.measure().pieces).to.equal(1);
  });

  it('gives way to a reset in the middle of the glide, and does nothing when it is unset', async () => {
    const study = await restingStudy({ restore: 0 });
    study.cut(strokeThrough(study, topOf(study), 1.2));
    run(study, 1.6);
    study.reset();
    expect(study.world.constraints).to.be.empty;
    study.configure({ ...DEFAULTS, restore: null });
    settle(study);
    study.cut(strokeThrough(study, topOf(study), 1.2));
    run(study, 8);
    expect(study.measure().pieces).to.equal(2);
  });
});
