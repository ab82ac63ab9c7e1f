import { expect } from 'chai';
import { quat } from 'wgpu-matrix';
import { drag, rest, restingCake, strokeBetween, TOP } from '../support/cake.js';
import { depthIn } from '../support/overlap.js';
import { castShape } from '../support/sculptures.js';
import { casesOf } from '../support/seeds.js';
import { distortionOf } from '../support/shape.js';
import { makeStudy, restingStudy, run, settle } from '../support/study.js';
import { castWord } from '../support/words.js';

describe('after a hard tug', () => {
  it('the cake sleeps within four seconds', async () => {
    const cake = await restingCake({ wobble: 1 });
    drag(cake, [0, 2.3, 0.93], 600, -100, 0.3);
    cake.release();
    expect(rest(cake)).to.be.within(2, 4);
  });

  for (const variant of casesOf({ all: ['melon-slice', 'whole-orange', 'gummy-bear'], quick: ['melon-slice'] })) {
    it(`the ${variant} sleeps within four seconds`, async () => {
      const study = await restingStudy({ variant, damping: 0 });
      const { x, y } = study.camera.project(study.listPieces()[0].center);
      expect(study.press(x, y, 20)).to.be.true;
      run(study, 0.3, (step) => study.move(x + 30 * step, y - 20 * step));
      study.release();
      expect(settle(study)).to.be.below(4);
    });
  }

  it('a bear that lands on its side rolls over at its own pace, not in slow motion', async () => {
    const study = await restingStudy({ variant: 'gummy-bear' });
    const { body } = study.jelly.pieces[0];
    body.place([0, 1.25, 0], quat.fromEuler(0, -0.3, 1.57, 'zyx'));
    body.wake();
    expect(settle(study)).to.be.below(4.5);
  });

  for (const lean of casesOf({ all: [0.3, 0.6, 0.9, 1.2], quick: [0.9] })) {
    it(`a melon that comes down ${lean} radians from level lies on its side and sleeps, without creeping`, async () => {
      const study = await makeStudy({ variant: 'whole-melon', firmness: 0.65, damping: 0.67 });
      const [{ body }] = study.jelly.pieces;
      body.place([0, 7, 0], quat.fromEuler(1, 0, lean, 'zyx'));
      body.kick([0, 4, 0], [0, 0, 0]);
      expect(settle(study)).to.be.below(4.5);
      expect(Math.abs(body.fit.matrix[3]), 'the rise of its long axis').to.be.below(0.25);
    });
  }
});

describe('a flat letter that lands on its edge', () => {
  for (const firmness of casesOf({ all: [0, 0.5, 1], quick: [0] })) {
    it(`falls over, and not in slow motion, at firmness ${firmness}`, async () => {
      for (const tilt of [1.3, 1.4, 1.5]) {
        const study = await restingStudy({ casting: castWord('good-sans'), firmness });
        const { body } = study.jelly.pieces[1];
        body.place([0, 2.5, -2.5], quat.fromEuler(tilt, 0, 0, 'xyz'));
        expect(settle(study), `tilted ${tilt}`).to.be.below(4);
        expect(Math.abs(body.fit.matrix[4]), `tilted ${tilt}`).to.be.above(0.95);
      }
    });
  }
});

describe('a thin flap', () => {
  it('stays up when a cut shaves it off the cake’s top tier', async () => {
    const cake = await restingCake({ firmness: 0 });
    expect(cake.cut(strokeBetween(cake, [0.82, TOP, -2.5], [0.82, TOP, 2.5]))).to.be.true;
    expect(rest(cake)).to.be.finite;
    for (const { body } of cake.jelly.pieces) {
      expect(distortionOf(body), 'distortion').to.be.below(0.6);
      expect(depthIn(body, body), 'overlap').to.be.below(0.02);
    }
  });

  it('does not sleep sunk into the one below it', async () => {
    const study = await makeStudy({ casting: castShape('fork'), firmness: 0 });
    const [{ body }] = study.jelly.pieces;
    body.place([0, 0.65, 0], quat.fromEuler(Math.PI / 2, 0, 0, 'xyz'));
    expect(settle(study)).to.be.finite;
    expect(depthIn(body, body)).to.be.below(0.03);
  });
});
