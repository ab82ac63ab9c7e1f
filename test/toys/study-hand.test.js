import { expect } from 'chai';
import { quat } from 'wgpu-matrix';
import { dot, gap } from '../support/meshes.js';
import { restingStudy, run, settle, THICKNESS } from '../support/study.js';

async function holding(point = [0, THICKNESS, 0], settings = {}) {
  const study = await restingStudy(settings);
  const at = study.camera.project(point);
  expect(study.press(at.x, at.y, 0)).to.equal(true);
  return { study, at, body: study.jelly.pieces[0].body };
}

describe('the hand', () => {
  it('picks the point under the pointer', async () => {
    const study = await restingStudy();
    const { x, y } = study.camera.project([0.1, study.listPieces()[0].max[1], 0.1]);
    const { piece, point } = study.pick(x, y);
    expect(piece).to.equal(study.listPieces()[0].id);
    expect(gap(point, [0.1, THICKNESS, 0.1])).to.be.below(0.03);
    expect(study.pick(5, 5)).to.equal(null);
  });

  it('forgives a near miss, and leaves a far one to the camera', async () => {
    const study = await restingStudy();
    let { x, y } = study.camera.project([-0.9, 0.3, -0.1]);
    while (study.pick(x, y)) x--;
    expect(study.press(x - 6, y, 0)).to.equal(false);
    expect(study.press(x - 6, y, 26)).to.equal(true);
    expect(study.press(x - 90, y, 26)).to.equal(false);
  });

  it('cannot lift a piece ever higher by catching it again in the air', async () => {
    const study = await restingStudy();
    const { fit } = study.jelly.pieces[0].body;
    for (let grab = 0; grab < 8; grab++) {
      const { x, y } = study.camera.project(fit.centre);
      expect(study.press(x, y, 20)).to.equal(true);
      study.move(x, y - 5000);
      run(study, 0.8);
    }
    expect(fit.centre[1]).to.be.within(5, 10.5);
  });

  it('stretches the jelly, carries it, and reports the grab and the release', async () => {
    const { study, at, body } = await holding([-0.85, THICKNESS, -0.1]);
    let stretch = 0;
    study.move(at.x, at.y - 600);
    run(study, 1.5, () => (stretch = Math.max(stretch, body.fit.deviation)));
    expect(stretch).to.be.above(0.25);
    expect(body.fit.centre[1]).to.be.above(0.8);
    study.release();
    expect(settle(study)).to.be.below(6);
    expect(study.events).to.deep.equal([
      { name: 'grab', detail: { piece: 1 } },
      { name: 'release', detail: { piece: 1 } },
      { name: 'settle', detail: null },
    ]);
  });

  it('twists the held piece clockwise on the screen', async () => {
    const { study, at, body } = await holding();
    study.move(at.x, at.y - 450);
    run(study, 2);
    const before = quat.clone(body.fit.rotation);
    study.twist(1.2);
    run(study, 2);
    const turn = quat.multiply(body.fit.rotation, quat.inverse(before));
    expect(2 * Math.asin(dot(turn, study.camera.forward))).to.be.above(0.25);
  });

  for (const firmness of [0, 1]) {
    it(`survives being dragged far beyond the screen in every direction, at firmness ${firmness}`, async () => {
      const { study, at, body } = await holding(undefined, { firmness });
      for (const [x, y] of [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
        [0, 1],
      ]) {
        study.move(at.x + x * 1e5, at.y + y * 1e5);
        run(study, 0.8, () => {
          expect(body.box.min[1]).to.be.at.least(0);
          expect(Math.hypot(...body.fit.centre)).to.be.below(5);
          expect(body.volumeRatio()).to.be.closeTo(1, 0.1);
        });
      }
      study.release();
      expect(settle(study)).to.be.below(6);
      expect(study.measure().invertedTets).to.equal(0);
    });
  }

  it('lets go on a reset', async () => {
    const { study } = await holding();
    study.reset();
    expect(study.holding).to.equal(false);
    expect(study.events.map(({ name }) => name)).to.deep.equal(['grab', 'release', 'reset']);
  });
});
