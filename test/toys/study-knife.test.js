import { expect } from 'chai';
import { vec3 } from 'wgpu-matrix';
import { BLADE_HEIGHT, BLADE_LENGTH } from '../../src/geometry/props/constants.ts';
import { HANDLE_LENGTH } from '../../src/geometry/props/knife.ts';
import { castShape } from '../support/sculptures.js';
import { casesOf } from '../support/seeds.js';
import { DEFAULTS, restingStudy, run, VIEW } from '../support/study.js';

const JELLIES = {
  'the bear': () => ({ variant: 'gummy-bear' }),
  'a sculpted animal': () => ({ casting: castShape('animal') }),
  'the melon': () => ({ variant: 'whole-melon' }),
  'the slice': () => ({ variant: 'melon-slice' }),
};
const HEIGHTS = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => share * VIEW.height);

function knifeOf(study) {
  run(study, 1);
  return [...study.cutter.knife.pose.position];
}

function showsAfter(study, seconds) {
  run(study, seconds);
  return study.describe(1).props[0].visible;
}

/** How many times larger the knife looks than it would at the jelly. */
function magnification(study) {
  const { eye, target } = study.camera;
  return vec3.distance(eye, target) / vec3.distance(eye, knifeOf(study));
}

describe('the hovering knife', () => {
  for (const name of casesOf({ all: Object.keys(JELLIES), quick: ['the bear'] })) {
    it(`stays under the pointer and never fills the view, over ${name}`, async () => {
      const study = await restingStudy({ ...JELLIES[name](), tool: 'knife' });
      for (const y of HEIGHTS.slice(1)) {
        study.move(500, y);
        expect(magnification(study), `hovering at ${y}`).to.be.below(1.45);
        expect(study.camera.project(knifeOf(study)).y).to.be.closeTo(y, 2);
      }
      for (const y of HEIGHTS) {
        study.press(300, y, 0);
        study.move(700, y);
        expect(magnification(study), `along a stroke at ${y}`).to.be.below(1.45);
        study.cancel();
      }
    });
  }

  it('shows itself when it is picked, and goes away when the pointer leaves and after a cut', async () => {
    const study = await restingStudy();
    study.configure({ ...DEFAULTS, tool: 'knife' });
    expect([showsAfter(study, 0.5), showsAfter(study, 1.5)], 'picked').to.deep.equal([true, false]);
    study.move(500, 300);
    expect(showsAfter(study, 3), 'under a still pointer').to.be.true;
    study.leave();
    expect(showsAfter(study, 0.5), 'after the pointer left').to.be.false;
    study.press(500, 100, 0);
    study.move(500, 600);
    study.release();
    expect([showsAfter(study, 1), showsAfter(study, 0.6)], 'cutting').to.deep.equal([true, false]);
    expect(study.listPieces()).to.have.length(2);
    expect(study.cutter.knife.moving).to.be.false;
  });

  it('keeps clear of the captions wherever the pointer is, and stays over the middle of the jelly', async () => {
    const study = await restingStudy({ tool: 'knife' });
    const { knife } = study.cutter;
    const captions = [
      { x: 30, y: 30, width: 260, height: 260 },
      { x: 30, y: 600, width: 450, height: 80 },
    ];
    knife.captions = () => captions;
    study.camera.setView(VIEW, { x: 250, y: 100, width: 600, height: 480 });
    const tipOfHandle = [-BLADE_LENGTH / 2 - HANDLE_LENGTH, BLADE_HEIGHT - 0.1, 0];
    const isInCaption = (point) =>
      captions.some(
        ({ x, y, width, height }) => point.x > x && point.x < x + width && point.y > y && point.y < y + height,
      );
    for (let x = 100; x < 900; x += 100) {
      for (let y = 50; y < 700; y += 100) {
        study.move(x, y);
        const shows = showsAfter(study, 0.5);
        if (x >= 500 && y > 200 && y < 500) expect(shows, `shown at ${x}, ${y}`).to.be.true;
        if (!shows) continue;
        for (let share = 0; share <= 1; share += 0.1) {
          const point = vec3.transformMat4(
            vec3.lerp(tipOfHandle, [BLADE_LENGTH / 2, 0.3, 0], share),
            knife.prop.matrix,
          );
          expect(isInCaption(study.camera.project(point)), `behind a caption at ${x}, ${y}`).to.be.false;
        }
      }
    }
  });

  it('turns end for end beside a heading, to hover and to cut, instead of going away', async () => {
    const study = await restingStudy({ variant: 'whole-melon', tool: 'knife' });
    const { knife } = study.cutter;
    study.camera.setView(VIEW, { x: 330, y: 60, width: 520, height: 580 });
    run(study, 1);
    knife.captions = () => [{ x: 30, y: 30, width: 300, height: 400 }];
    const leftmost = () =>
      Math.min(
        ...[-BLADE_LENGTH / 2 - HANDLE_LENGTH, BLADE_LENGTH / 2].map(
          (along) => study.camera.project(vec3.transformMat4([along, BLADE_HEIGHT, 0], knife.prop.matrix)).x,
        ),
      );
    for (const x of [440, 520, 600]) {
      study.move(x, 280);
      expect(showsAfter(study, 0.6), `shown at ${x}`).to.be.true;
      expect(leftmost(), `hovering at ${x}`).to.be.above(330);
    }
    study.press(400, 330, 0);
    study.move(800, 330);
    study.release();
    for (const seconds of [0.3, 0.2, 0.2]) {
      expect(showsAfter(study, seconds)).to.be.true;
      expect(leftmost(), 'cutting').to.be.above(330);
    }
    expect(study.listPieces()).to.have.length(2);
  });
});
