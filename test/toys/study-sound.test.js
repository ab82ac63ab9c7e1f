import { expect } from 'chai';
import { PLOP, SQUELCH } from '../../src/audio/jelly-sounds.ts';
import { CHOP, DENT, WET_SLICE } from '../../src/toys/study/sounds.ts';
import { restingStudy, run, strokeThrough, topOf } from '../support/study.js';

const heard = (study) => study.sounds.splice(0).map(({ effect }) => effect);

describe('the study’s sounds', () => {
  it('squelch on a grab, keep quiet while the piece is waved about, and plop as it lands', async () => {
    const study = await restingStudy();
    const { x, y } = study.camera.project(topOf(study));
    study.press(x, y, 0);
    expect(heard(study)).to.deep.equal([SQUELCH]);
    run(study, 1, (step) => study.move(x, y - 10 * step));
    heard(study);
    run(study, 1.5, (step) => {
      study.move(x, y - 600 + 70 * Math.sin(step / 4));
      expect(study.listPieces()[0].min[1], 'the height above the floor').to.be.above(0.1);
    });
    expect(heard(study)).to.be.empty;
    study.release();
    run(study, 1.5);
    expect(heard(study))
      .to.have.length.within(1, 3)
      .and.satisfy((effects) => effects.every((effect) => effect === PLOP));
  });

  it('follow a cut down to the board, and are higher for the smaller half', async () => {
    const study = await restingStudy();
    const [x, y, z] = topOf(study);
    study.cut(strokeThrough(study, [x + 0.3, y, z], Math.PI / 2));
    run(study, 1.2);
    expect(heard(study)).to.deep.equal([DENT, WET_SLICE, CHOP]);
    for (const { center, max } of study.listPieces().toSorted((a, b) => a.restVolume - b.restVolume)) {
      const point = study.camera.project([center[0], max[1], center[2]]);
      study.poke(point.x, point.y);
    }
    const [small, large] = study.sounds;
    expect(small.pitch).to.be.above(large.pitch * 1.05);
  });

  it('are not made by an idle jiggle, a passing mouse or healing', async () => {
    const study = await restingStudy({ idles: true, hoverPokes: true, restore: 1 });
    study.cut(strokeThrough(study, topOf(study), 1));
    run(study, 1.5);
    heard(study);
    const { x, y } = study.camera.project(topOf(study));
    let hasIdled = false;
    run(study, 9, (step) => {
      if (step < 20) study.move(x + 4 * step, y);
      hasIdled ||= study.isIdling;
    });
    expect([hasIdled, study.listPieces().length]).to.deep.equal([true, 1]);
    expect(heard(study)).to.be.empty;
  });
});
