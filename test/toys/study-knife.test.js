import { expect } from 'chai';
import { vec3 } from 'wgpu-matrix';
import { castShape } from '../support/sculptures.js';
import { casesOf } from '../support/seeds.js';
import { restingStudy, run, VIEW } from '../support/study.js';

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

  it('goes back to where it waited when the pointer leaves', async () => {
    const study = await restingStudy({ tool: 'knife' });
    const waiting = knifeOf(study);
    study.move(200, 600);
    expect(vec3.distance(knifeOf(study), waiting)).to.be.above(1);
    study.leave();
    expect(vec3.distance(knifeOf(study), waiting)).to.be.below(0.02);
  });
});
