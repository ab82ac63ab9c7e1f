import { expect } from 'chai';
import { castBlocks } from '../support/artwork.js';
import { makeStudy, restingStudy, run, settle } from '../support/study.js';
import { castWordOnce } from '../support/words.js';

/** "lil", whose i has a dot. */
const LIL = [
  [10, 10, 34, 110],
  [54, 46, 78, 110],
  [54, 10, 78, 32],
  [98, 10, 122, 110],
];
const casting = castBlocks(LIL, { pose: 'stand' });

const byPlace = (study) =>
  study
    .listPieces()
    .toSorted((a, b) => Math.round(a.center[0] * 4) - Math.round(b.center[0] * 4) || a.center[1] - b.center[1]);
const driftOf = (study, home) =>
  Math.max(
    ...byPlace(study).flatMap((piece, index) =>
      ['min', 'max'].flatMap((end) => piece[end].map((value, axis) => Math.abs(value - home[index][end][axis]))),
    ),
  );

function pull(study, point, right, down) {
  const { x, y } = study.camera.project(point);
  expect(study.press(x, y, 10)).to.be.true;
  run(study, 0.7, (step) => study.move(x + (right * Math.min(step, 20)) / 20, y + (down * Math.min(step, 20)) / 20));
}

const strokeBetween = (study, ...points) => {
  const [from, to] = points.map((point) => study.camera.project(point));
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
};

describe('a standing word', () => {
  it('is thick and upright on the floor, with its dot in the air, and sleeps', async () => {
    const study = await restingStudy({ casting });
    const [first, stem, dot] = byPlace(study);
    expect(study.simulating).to.be.false;
    expect(first.max[1] - first.min[1]).to.be.above(3 * (first.max[0] - first.min[0]));
    expect(first.max[2] - first.min[2]).to.be.above(first.max[0] - first.min[0]);
    expect(first.min[1]).to.be.below(0.03);
    expect(dot.min[1]).to.be.above(stem.max[1] + 0.05);
  });

  it('sleeps within 3.7 s of appearing, though its accent knocks against the next letter', async () => {
    expect(settle(await makeStudy({ casting: castWordOnce('wild-serif', 'stand') }))).to.be.below(3.7);
  });

  it('sways four times or more after a poke, with its foot in place and its dot in tow', async () => {
    const study = await restingStudy({ casting });
    const [, stem, dot] = byPlace(study);
    const { x, y } = study.camera.project([stem.center[0], stem.max[1] - 0.2, stem.max[2]]);
    study.poke(x, y);
    const sways = [];
    let dotTravel = 0;
    run(study, 3, () => {
      const now = study.listPieces();
      sways.push(now.find(({ id }) => id === stem.id).center[2] - stem.center[2]);
      dotTravel = Math.max(dotTravel, Math.abs(now.find(({ id }) => id === dot.id).center[2] - dot.center[2]));
    });
    const peaks = sways.filter(
      (each, index) => Math.abs(each) > 0.006 && (each - sways[index - 1]) * (sways[index + 1] - each) < 0,
    );
    expect(peaks.length, peaks.join()).to.be.at.least(4);
    expect(Math.abs(peaks[0])).to.be.within(0.04, 0.3);
    expect(dotTravel).to.be.above(0.05);
    expect(settle(study, 3)).to.be.below(3);
  });

  for (const [way, [right, down]] of Object.entries({
    'up and away': [-250, -250],
    'past its neighbours': [520, -40],
    'along the floor': [300, 330],
  })) {
    it(`has a letter that is pulled ${way} spring back`, async () => {
      const study = await restingStudy({ casting });
      const home = byPlace(study);
      pull(study, home[0].center, right, down);
      const held = study.listPieces().find(({ id }) => id === home[0].id);
      expect(Math.hypot(...held.center.map((value, axis) => value - home[0].center[axis]))).to.be.above(0.4);
      study.release();
      expect(settle(study, 7)).to.be.below(7);
      expect(driftOf(study, home)).to.be.below(0.04);
    });
  }

  it('has a letter lean on the next', async () => {
    const study = await restingStudy({ casting });
    const home = byPlace(study);
    pull(study, [home[0].center[0], home[0].center[1], home[0].max[2]], 260, 0);
    expect(study.listPieces().find(({ id }) => id === home[1].id).center[0]).to.be.above(home[1].center[0] + 0.05);
  });

  it('is cut along the stroke, and the offcut falls while the foot stays', async () => {
    const study = await restingStudy({ casting });
    const [letter] = byPlace(study);
    const height = letter.max[1] * 0.6;
    const ends = [letter.min[0] - 0.2, letter.max[0] + 0.05].map((x) => [x, height, letter.max[2]]);
    expect(study.cut(strokeBetween(study, ...ends))).to.be.true;
    expect(settle(study)).to.be.below(10);
    const { added } = study.events.find(({ name }) => name === 'cut').detail;
    const [foot, offcut] = study
      .listPieces()
      .filter(({ id }) => added.includes(id))
      .toSorted((a, b) => b.restVolume - a.restVolume);
    expect(foot.max[1]).to.be.closeTo(height, 0.12);
    expect(foot.center[0]).to.be.closeTo(letter.center[0], 0.04);
    expect(offcut.min[1]).to.be.below(0.03);
    expect(offcut.center[1]).to.be.below(0.5);
    expect(offcut.center[2], 'in front').to.be.above(foot.center[2] + 0.3);
  });

  it('keeps the knife out of the floor in a cut from top to bottom', async () => {
    const study = await restingStudy({ casting: castBlocks([[10, 10, 110, 60]], { pose: 'stand' }) });
    const [{ center, max }] = study.listPieces();
    expect(study.cut(strokeBetween(study, [center[0], max[1] + 0.3, max[2]], [center[0] + 0.05, -0.1, max[2]]))).to.be
      .true;
    let lowest = Infinity;
    run(study, 1.1, () => {
      const { matrix } = study.describe(1).props[0];
      lowest = Math.min(lowest, ...[-0.86, 0.86].map((along) => matrix[13] + matrix[1] * along));
    });
    expect(lowest).to.be.above(-0.02);
    expect(study.measure().pieces).to.equal(2);
  });
});

describe('the colours of a word', () => {
  const lettersOf = async (blocks, options) => {
    const study = await makeStudy({ casting: castBlocks(blocks, options) });
    const inRows = study.jelly.pieces.toSorted(
      (a, b) => Math.round(a.centre[0] * 3) - Math.round(b.centre[0] * 3) || a.centre[2] - b.centre[2],
    );
    return inRows.map(({ part }) => part);
  };

  it('go to its letters from left to right, and a dot takes its letter’s', async () => {
    expect(await lettersOf(LIL)).to.deep.equal([0, 1, 1, 2]);
  });

  it('go from right to left in such a script', async () => {
    expect(await lettersOf(LIL, { isRightToLeft: true })).to.deep.equal([2, 1, 1, 0]);
  });

  it('go line by line', async () => {
    const lines = [10, 110].flatMap((top) => [10, 60].map((left) => [left, top, left + 24, top + 80]));
    expect(await lettersOf(lines)).to.deep.equal([0, 2, 1, 3]);
  });

  it('stay with the pieces of a letter that is cut', async () => {
    const study = await restingStudy({ casting });
    const last = byPlace(study).at(-1);
    study.cut(strokeBetween(study, [last.min[0] - 0.05, 1, last.max[2]], [last.max[0] + 0.3, 1, last.max[2]]));
    run(study, 1);
    expect(study.jelly.pieces.map(({ part }) => part).toSorted((a, b) => a - b)).to.deep.equal([0, 1, 1, 2, 2]);
  });
});
