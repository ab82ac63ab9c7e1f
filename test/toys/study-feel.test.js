import { expect } from 'chai';
import { gap, pointAt, pointsOf } from '../support/meshes.js';
import { pullAndLetGo } from '../support/shudder.js';
import { makeStudy, restingStudy, run, settle, THICKNESS } from '../support/study.js';

const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
  [0.5, 0.5],
];

/** Pushes the top down and aside, lets go, and follows a point of the top until it sleeps. */
async function poke(firmness, damping) {
  const study = await restingStudy({ firmness, damping });
  const { body } = study.jelly.pieces[0];
  const gaps = pointsOf(body.shape.nodes).map((point) => gap(point, [1, THICKNESS, 0]));
  const node = gaps.indexOf(Math.min(...gaps));
  const { x, y } = study.camera.project([0, THICKNESS, 0]);
  study.press(x, y, 0);
  run(study, 0.25, (step) => study.move(x + step * 3, y + step * 3));
  run(study, 0.2);
  study.release();
  const track = [];
  while (study.simulating && track.length < 600) run(study, 1 / 60, () => track.push(body.positions[node * 4]));
  const sway = track.map((value) => value - track.at(-1));
  const peaks = sway.flatMap((value, step) =>
    value > 1e-3 && value > sway[step - 1] && value >= sway[step + 1] ? [{ value, time: step / 60 }] : [],
  );
  return { peaks, seconds: track.length / 60, period: (peaks.at(-1).time - peaks[0].time) / (peaks.length - 1) };
}

describe('the slice at rest', () => {
  for (const [firmness, damping] of CORNERS) {
    it(`sleeps within 6 s of its drop, whole, at firmness ${firmness} and damping ${damping}`, async () => {
      const study = await makeStudy({ firmness, damping });
      expect(settle(study)).to.be.below(6);
      expect(study.measure().volumeRatio).to.be.closeTo(1, 0.02);
      expect(study.measure()).to.include({ invertedTets: 0, kineticEnergy: 0, asleep: true });
      expect(study.events.map(({ name }) => name)).to.deep.equal(['settle']);
    });
  }

  it('does not creep, even when it is kept awake', async () => {
    const study = await restingStudy();
    const { body } = study.jelly.pieces[0];
    const before = pointAt(body.fit.centre, 0);
    run(study, 20, () => body.wake());
    expect(gap(body.fit.centre, before)).to.be.below(2e-3);
  });

  it('weighs what a gummy of its size would', async () => {
    expect((await restingStudy()).measure().mass).to.be.closeTo(75.6, 0.5);
  });

  it('drops less far and sleeps sooner under reduced motion', async () => {
    const [usual, gentle] = [await makeStudy(), await makeStudy({ reducedMotion: true })];
    expect(gentle.listPieces()[0].min[1]).to.be.within(0, usual.listPieces()[0].min[1] / 3);
    expect(settle(gentle)).to.be.below(settle(usual));
  });
});

describe('a poke', () => {
  it('gives several slow, falling swings with no buzz', async () => {
    const { peaks, period, seconds } = await poke(0.5, 0.5);
    expect(peaks.length).to.be.within(4, 7);
    expect(1 / period).to.be.within(2, 3.3);
    expect(seconds).to.be.within(2, 4);
    for (let index = 1; index < peaks.length; index++) {
      expect(peaks[index].value).to.be.below(peaks[index - 1].value);
      expect(peaks[index].time - peaks[index - 1].time).to.be.above(0.25);
    }
  });

  it('swings more than twice as fast when set as when trembling', async () => {
    expect((await poke(0, 0.5)).period / (await poke(1, 0.5)).period).to.be.above(2);
  });

  it('swings at least twice as often when lively as when syrupy', async () => {
    expect((await poke(0.5, 0)).peaks.length).to.be.at.least(2 * (await poke(0.5, 1)).peaks.length);
  });
});

for (const variant of ['whole-melon', 'whole-orange']) {
  describe(`the ${variant}, pulled and let go`, () => {
    for (const [firmness, damping] of CORNERS) {
      it(`shudders where it sits, at firmness ${firmness} and damping ${damping}`, async () => {
        for (const pull of [
          [0, -130],
          [130, -90],
        ]) {
          const { swings, seconds, turned, moved } = await pullAndLetGo({ variant, firmness, damping }, pull);
          // A strain of 1.5% moves the outline by several pixels. Each swing is there and back.
          const seen = swings.slice(1).filter(({ strain }) => Math.abs(strain) > 0.015);
          expect(swings[1].strain, 'the first rebound').to.be.below(-0.06);
          expect(seen.length, 'half swings').to.be.at.least(6);
          expect(seen[5].time, 'seconds for three swings').to.be.above(0.6);
          expect(seconds).to.be.within(2, 5.5);
          expect(turned).to.be.below(0.1);
          expect(moved).to.be.below(0.1);
        }
      });
    }

    it('comes off the floor with a long pull, and lands without rolling away', async () => {
      const study = await restingStudy({ variant });
      const { x, y } = study.camera.project(study.listPieces()[0].center);
      study.press(x, y - 100, 0);
      run(study, 1, (step) => study.move(x, y - 100 - step * 6));
      const [{ min, center }] = study.listPieces();
      expect(min[1]).to.be.above(1);
      study.release();
      expect(settle(study)).to.be.below(6);
      expect(gap(study.listPieces()[0].center.with(1, 0), center.with(1, 0))).to.be.below(1.5);
    });

    it('is itself again after a full twist where it sits', async () => {
      const study = await restingStudy({ variant, firmness: 0 });
      const { x, y } = study.camera.project(study.listPieces()[0].center);
      study.press(x, y - 60, 0);
      study.twist(6);
      run(study, 1.5);
      study.release();
      expect(settle(study)).to.be.below(7);
      expect(study.measure().invertedTets).to.equal(0);
      expect(study.jelly.pieces[0].body.fit.deviation).to.be.below(0.3);
    });

    it('hops when it is nudged', async () => {
      const study = await restingStudy({ variant });
      study.nudge();
      let clearance = 0;
      run(study, 0.5, () => (clearance = Math.max(clearance, study.listPieces()[0].min[1])));
      expect(clearance).to.be.above(0.05);
    });
  });
}

describe('a nudge', () => {
  const nudged = async (seed) => {
    const study = await restingStudy({ seed });
    study.nudge();
    run(study, 0.15);
    return study;
  };

  it('lifts the slice, which lands the right way up', async () => {
    const study = await nudged(1);
    expect(study.listPieces()[0].center[1]).to.be.above(0.4);
    expect(settle(study)).to.be.below(6);
    expect(study.jelly.pieces[0].body.fit.matrix[4]).to.be.above(0.99);
  });

  it('does not add up, however fast it is repeated', async () => {
    const study = await restingStudy();
    for (let count = 0; count < 12; count++) study.nudge();
    run(study, 4, (step) => {
      if (step % 5 === 0) study.nudge();
      expect(study.jelly.bounds.min[1]).to.be.below(2);
    });
  });

  it('repeats for a seed, after a reset too', async () => {
    const [first, other] = [await nudged(5), await nudged(6)];
    const { center } = first.listPieces()[0];
    first.reset();
    settle(first);
    first.nudge();
    run(first, 0.15);
    expect(first.listPieces()[0].center).to.deep.equal(center);
    expect(other.listPieces()[0].center).not.to.deep.equal(center);
  });
});
