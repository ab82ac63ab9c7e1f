import { expect } from 'chai';
import { vec3 } from 'wgpu-matrix';
import { BodyProbe } from '../../src/physics/body-probe.ts';
import { dot, gap, pointsOf } from '../support/meshes.js';
import {
  deepestOverlap,
  DEFAULTS,
  makeStudy,
  playToCap,
  restingStudy,
  run,
  settle,
  strokeThrough,
  THICKNESS,
} from '../support/study.js';

const MIDDLE = [0.05, THICKNESS, 0];
const names = (study) => study.events.map(({ name }) => name);
function knifeOf(study) {
  const [{ visible, matrix }] = study.describe(1).props;
  return visible ? matrix : null;
}

function expectRefusal(study, stroke, reason) {
  const before = study.listPieces();
  study.events.length = 0;
  expect(study.cut(stroke)).to.equal(false);
  expect(study.events).to.deep.equal([{ name: 'cut-rejected', detail: { reason } }]);
  expect(study.listPieces()).to.deep.equal(before);
}

describe('a cut', () => {
  for (const angle of [0.12, 0.9, 1.6, 2.5]) {
    it(`leaves one piece on each side of a stroke at ${angle} rad`, async () => {
      const study = await restingStudy();
      expect(study.cut(strokeThrough(study, MIDDLE, angle))).to.equal(true);
      settle(study);
      const normal = [-Math.sin(angle), 0, Math.cos(angle)];
      const sides = study.jelly.pieces.map((piece) =>
        pointsOf(piece.skinnedPositions()).map((point) => dot(point, normal) - dot(MIDDLE, normal)),
      );
      const [behind, ahead] = sides.toSorted((a, b) => a[0] - b[0]);
      expect(Math.max(...behind)).to.be.within(-0.12, 0.02);
      expect(Math.min(...ahead)).to.be.within(-0.02, 0.12);
      expect(study.events).to.deep.equal([
        { name: 'cut', detail: { pieces: 2, removed: [1], added: [2, 3] } },
        { name: 'settle', detail: null },
      ]);
      expect(study.measure().invertedTets).to.equal(0);
    });
  }

  it('presses a groove, breaks through at 0.42 s, reaches the board and lifts by 1.1 s', async () => {
    const study = await restingStudy({ tool: 'knife' });
    run(study, 1);
    study.cut(strokeThrough(study, MIDDLE, 1.2));
    const surfaceHeight = () => {
      const near = pointsOf(study.jelly.pieces[0].skinnedPositions()).filter(
        ([x, , z]) => Math.hypot(x - MIDDLE[0], z) < 0.08,
      );
      return Math.max(...near.map((point) => point[1]));
    };
    const resting = surfaceHeight();
    run(study, 25 / 60);
    expect(names(study)).to.deep.equal([]);
    expect(resting - surfaceHeight()).to.be.within(0.07, 0.15);
    expect(resting - knifeOf(study)[13]).to.be.closeTo(0.13, 0.02);
    run(study, 2 / 60);
    expect(names(study)).to.deep.equal(['cut']);
    run(study, 0.25);
    expect(knifeOf(study)[13]).to.equal(0);
    run(study, 0.45);
    expect(knifeOf(study)[13] - resting).to.be.closeTo(0.42, 0.06);
    expect(study.plan(strokeThrough(study, MIDDLE, 0))).not.to.equal('busy');
  });

  it('swaps the new pieces in where the old one was', async () => {
    const study = await restingStudy();
    study.cut(strokeThrough(study, MIDDLE, 0.9));
    run(study, 26 / 60);
    const { body: parent } = study.jelly.pieces[0];
    const centre = [...parent.fit.centre];
    const twin = await restingStudy();
    twin.cut(strokeThrough(twin, MIDDLE, 0.9));
    run(twin, 26 / 60);
    run(study, 1 / 60);
    expect(study.jelly.pieces).to.have.length(2);
    const probe = Object.assign(new BodyProbe(), { reach: 1 });
    for (const piece of study.jelly.pieces) {
      for (const point of pointsOf(piece.skinnedPositions()).filter((_, vertex) => vertex % 7 === 0)) {
        probe.point.set(point);
        probe.measure(twin.jelly.pieces[0].body);
        expect(probe.distance).to.be.below(0.025);
      }
    }
    study.describe(1);
    expect(study.jelly.pieces[0].freshness).to.be.above(0.98);
    const pieces = study.listPieces();
    const shared = centre.map(
      (_, axis) =>
        (pieces[0].center[axis] * pieces[0].restVolume + pieces[1].center[axis] * pieces[1].restVolume) /
        (pieces[0].restVolume + pieces[1].restVolume),
    );
    expect(gap(shared, centre)).to.be.below(0.03);
  });

  it('waits in its groove while the meshing is late', async () => {
    const study = await restingStudy();
    study.cut(strokeThrough(study, MIDDLE, 0.9));
    for (let step = 0; step < 120; step++) study.step();
    expect(study.jelly.pieces).to.have.length(1);
    run(study, 1 / 60);
    expect(study.describe(1).upcoming, 'halves for the GPU, a frame ahead').to.have.length(2);
    run(study, 1 / 60);
    expect(study.jelly.pieces).to.have.length(2);
    settle(study);
    expect(deepestOverlap(study)).to.be.below(0.01);
  });

  it('rehearses while the first stroke is drawn, which changes nothing', async () => {
    const [plain, rehearsed] = [await restingStudy({ tool: 'knife' }), await restingStudy({ tool: 'knife' })];
    const stroke = strokeThrough(plain, MIDDLE, 0.9);
    rehearsed.press(stroke.x1, stroke.y1, 0);
    expect(rehearsed.work()).to.equal(true);
    while (rehearsed.work());
    rehearsed.cancel();
    for (const study of [plain, rehearsed]) {
      study.cut(stroke);
      run(study, 2);
    }
    expect(rehearsed.listPieces()).to.have.length(2).and.deep.equal(plain.listPieces());
  });

  it('divides only the pieces that the stroke passes over', async () => {
    const study = await restingStudy();
    study.cut(strokeThrough(study, MIDDLE, 0.12));
    settle(study);
    const front = study.listPieces().toSorted((a, b) => b.center[2] - a.center[2])[0];
    study.cut(strokeThrough(study, [0.1, THICKNESS, 0.6], 1.7, 0.35));
    settle(study);
    expect(study.events.findLast(({ name }) => name === 'cut').detail).to.deep.equal({
      pieces: 3,
      removed: [front.id],
      added: [4, 5],
    });
  });

  it('lays a stroke on the same line however far its ends run off the screen', async () => {
    const study = await restingStudy();
    const { x, y } = study.camera.project(MIDDLE);
    const [short, long] = [200, 5000].map(
      (reach) => study.plan({ x1: x - reach, y1: y + reach, x2: x + reach, y2: y - reach }).line,
    );
    expect(gap(short.normal, long.normal)).to.be.below(1e-3);
    expect(long.offset).to.be.closeTo(short.offset, 0.02);
  });

  it('presses the handle into a neighbour that it does not cut', async () => {
    const study = await restingStudy();
    study.cut(strokeThrough(study, [-0.3, THICKNESS, 0], 1.65));
    settle(study);
    const tip = study.jelly.pieces.toSorted((a, b) => a.body.fit.centre[0] - b.body.fit.centre[0])[0];
    study.cut(strokeThrough(study, [0.4, THICKNESS, 0.03], 0.12, 0.4));
    run(study, 0.72);
    expect(study.jelly.pieces).to.have.length(3).and.include(tip);
    expect(study.pick(...Object.values(study.camera.project([-0.6, 0.44, -0.09]))).point[1]).to.be.below(0.53);
  });

  it('works on a slice that is still falling', async () => {
    const study = await makeStudy();
    expect(study.cut(strokeThrough(study, [0, 1.1, 0], 1.4))).to.equal(true);
    expect(settle(study)).to.be.below(6);
    expect(study.measure()).to.include({ pieces: 2, invertedTets: 0 });
  });

  it('is cancelled by a reset at any moment, and leaks no solver memory', async () => {
    const study = await restingStudy();
    const { heap } = study.jelly.world.kernel;
    const bytes = heap.bytesInUse;
    for (const seconds of [0, 0.3, 0.45, 0.9]) {
      study.cut(strokeThrough(study, MIDDLE, 1));
      run(study, seconds);
      study.events.length = 0;
      study.reset();
      settle(study);
      expect(names(study)).to.deep.equal(['reset', 'settle']);
      expect(study.jelly.pieces).to.have.length(1);
      expect(heap.bytesInUse).to.equal(bytes);
    }
  });
});

describe('a refused stroke', () => {
  it('missed, or had no length', async () => {
    const study = await restingStudy();
    const { x, y } = study.camera.project(MIDDLE);
    expectRefusal(study, { x1: 5, y1: 5, x2: 300, y2: 20 }, 'missed');
    expectRefusal(study, { x1: x, y1: y, x2: x, y2: y }, 'missed');
  });

  it('is a click on the jelly, but not one on the table', async () => {
    const study = await restingStudy({ tool: 'knife' });
    for (const [{ x, y }, expected] of [
      [{ x: 5, y: 5 }, []],
      [study.camera.project(MIDDLE), ['cut-rejected']],
    ]) {
      study.press(x, y, 0);
      study.release();
      expect(names(study)).to.deep.equal(expected);
    }
  });

  it('would leave a sliver, or repeats a cut', async () => {
    const study = await restingStudy();
    expectRefusal(study, strokeThrough(study, [-1.05, THICKNESS, -0.12], 1.7), 'too-thin');
    study.cut(strokeThrough(study, MIDDLE, 1.5));
    settle(study);
    expectRefusal(study, strokeThrough(study, MIDDLE, 1.5), 'too-thin');
  });

  it('came mid-cut', async () => {
    const study = await restingStudy();
    study.cut(strokeThrough(study, MIDDLE, 1.5));
    run(study, 0.7);
    expectRefusal(study, strokeThrough(study, MIDDLE, 0), 'busy');
  });

  it('would pass the cap', async () => {
    const study = await restingStudy();
    playToCap(study, 1, { throws: false });
    settle(study);
    expectRefusal(study, strokeThrough(study, study.listPieces()[0].center, 0), 'too-many');
  });
});

describe('the knife between cuts', () => {
  it('drops in with its edge under the pointer, and leaves with the tool', async () => {
    const study = await restingStudy();
    expect(knifeOf(study)).to.equal(null);
    study.configure({ ...DEFAULTS, tool: 'knife' });
    study.move(420, 260);
    run(study, 1 / 60);
    expect(knifeOf(study)[13]).to.be.above(3);
    run(study, 1);
    const edge = knifeOf(study).subarray(12, 15);
    expect(Math.hypot(study.camera.project(edge).x - 420, study.camera.project(edge).y - 260)).to.be.below(1);
    expect(edge[1] - study.listPieces()[0].max[1]).to.be.closeTo(0.42, 1e-3);
    expect(study.easing).to.equal(false);
    study.configure(DEFAULTS);
    run(study, 1);
    expect(knifeOf(study)).to.equal(null);
  });

  it('lines up along a stroke with its handle on the left, whichever way it is drawn', async () => {
    const study = await restingStudy({ tool: 'knife' });
    for (const angle of [0.5, 0.5 + Math.PI]) {
      const { x1, y1, x2, y2 } = strokeThrough(study, MIDDLE, angle, 0.8);
      study.press(x1, y1, 0);
      study.move(x2, y2);
      run(study, 1);
      expect(vec3.dot(knifeOf(study), [Math.cos(0.5), 0, Math.sin(0.5)])).to.be.above(0.999);
      study.cancel();
    }
    expect(names(study)).to.deep.equal([]);
  });
});
