import { expect } from 'chai';
import { quat } from 'wgpu-matrix';
import { dot, gap, expectWatertight, pointsOf } from '../support/meshes.js';
import { seedsOf } from '../support/seeds.js';
import {
  deepestOverlap,
  makeStudy,
  playToCap,
  restingStudy,
  run,
  settle,
  strokeThrough,
  topOf,
  VIEW,
  wholeGeometry,
} from '../support/study.js';

const seedCount = (solid) => solid.contents().filter(({ kind }) => kind === 'seed').length;
const acrossAxis = (study) => strokeThrough(study, topOf(study), Math.PI / 2 - study.specimen.yaw, 3);

/** A piece's latest cut face: its outward normal in the world. */
function faceOf({
  geometry,
  body: {
    fit: { matrix },
  },
}) {
  const { normal } = geometry.walls.at(-1);
  return [0, 3, 6].map((row) => dot(matrix.subarray(row), normal));
}

/** How far the jelly reaches from the middle of the picture, where 1 is its edge. */
function shareOfView({ jelly, camera }) {
  const points = jelly.pieces.flatMap(({ body }) => pointsOf(body.positions.subarray(0, body.nodeCount * 4), 4));
  return Math.max(
    ...points
      .map((point) => camera.project(point))
      .flatMap(({ x, y }) => [Math.abs((2 * x) / VIEW.width - 1), Math.abs((2 * y) / VIEW.height - 1)]),
  );
}

for (const [variant, cap, extremeSeeds] of [
  // 7 is the slowest to sleep.
  ['whole-melon', 24, [7]],
  // 6 has the smallest piece and the most squeezed one, and 10 is the slowest to sleep.
  ['whole-orange', 30, [6, 10]],
]) {
  describe(`the ${variant}`, () => {
    for (const [firmness, damping] of [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
      [0.5, 0.5],
    ]) {
      it(`lands and sleeps within 6 s at firmness ${firmness} and damping ${damping}`, async () => {
        const study = await makeStudy({ variant, firmness, damping });
        expect(settle(study)).to.be.below(6);
        expect(study.measure().volumeRatio).to.be.closeTo(1, 0.02);
        expect(study.measure().invertedTets).to.equal(0);
      });
    }

    it('rolls when it is pushed, and then stops', async () => {
      const study = await restingStudy({ variant });
      const { body } = study.jelly.pieces[0];
      const [start, before] = [[...body.fit.centre], quat.clone(body.fit.rotation)];
      for (let at = 0; at < body.nodeCount * 4; at += 4) body.velocities[at + 2] = -5;
      body.wake();
      let turned = 0;
      run(study, 2, () => (turned = Math.max(turned, quat.angle(before, body.fit.rotation))));
      expect(turned).to.be.above(1);
      expect(settle(study)).to.be.below(8);
      expect(gap(body.fit.centre, start)).to.be.above(1);
    });

    it('falls open at the first cut, with both faces toward the viewer', async () => {
      const study = await restingStudy({ variant });
      expect(study.cut(acrossAxis(study))).to.equal(true);
      settle(study);
      expect(study.jelly.pieces.length).to.equal(2);
      for (const piece of study.jelly.pieces) expect(dot(faceOf(piece), study.camera.forward)).to.be.below(-0.3);
    });

    for (const turn of seedsOf(12, [3, 6])) {
      it(`shows both faces, large and in view, after a first cut at ${turn * 15}°`, async () => {
        for (const aside of [0, -0.3, 0.3]) {
          const study = await restingStudy({ variant });
          const angle = (turn * Math.PI) / 12;
          const [x, y, z] = topOf(study);
          const off = aside * study.specimen.scale;
          const through = [x - Math.sin(angle) * off, y - Math.abs(aside) / 2, z + Math.cos(angle) * off];
          expect(study.cut(strokeThrough(study, through, angle, 3))).to.equal(true);
          expect(settle(study)).to.be.below(7);
          run(study, 2);
          for (const piece of study.jelly.pieces) {
            expect(dot(faceOf(piece), study.camera.forward), 'facing').to.be.below(-0.55);
            const { normal, offset } = piece.geometry.walls.at(-1);
            const middle = study.camera.project(piece.body.fit.pointToWorld(normal.map((part) => part * offset)));
            expect(study.jelly.touch(middle.x, middle.y, 0).piece.id, 'the piece in front').to.equal(piece.id);
          }
          expect(shareOfView(study)).to.be.within(0.65, 1);
        }
      });
    }

    it('gives a half to the hand that takes it while the fruit falls open', async () => {
      const study = await restingStudy({ variant });
      study.cut(acrossAxis(study));
      run(study, 1.25);
      const { x, y } = study.camera.project(study.listPieces()[0].center);
      expect(study.press(x, y, 0)).to.equal(true);
      run(study, 0.6, (step) => study.move(x, y - step * 9));
      expect(Math.max(...study.listPieces().map(({ min }) => min[1]))).to.be.above(0.8);
    });

    it('cuts a piece that has rolled along the blade, in the frame that it grew in', async () => {
      const study = await restingStudy({ variant });
      study.cut(acrossAxis(study));
      settle(study);
      const [rolled] = study.jelly.pieces;
      const rotation = rolled.body.fit.matrix.slice();
      const { line, splits } = study.plan(strokeThrough(study, topOf(study), 0.3, 0.5));
      const { bound, solid } = splits.find(({ piece }) => piece === rolled).halves[0];
      expect(
        gap(
          [0, 3, 6].map((row) => dot(rotation.subarray(row), bound.normal)),
          line.normal,
        ),
      ).to.be.below(1e-3);
      expect(gap(bound.normal, line.normal)).to.be.above(0.3);
      expect(solid.field.base).to.equal(wholeGeometry(variant).solid.field.base);
    });

    it('takes a level stroke across the middle of its picture', async () => {
      const study = await restingStudy({ variant });
      const { x, y } = study.camera.project(study.listPieces()[0].center);
      const { splits } = study.plan({ x1: x - 400, y1: y, x2: x + 400, y2: y });
      expect(splits[0].halves.length).to.equal(2);
      for (const { bound } of splits[0].halves) expect(Math.abs(bound.offset)).to.be.below(0.3);
    });

    it('refuses a stroke that grazes the rind', async () => {
      const study = await restingStudy({ variant });
      const { center, max } = study.listPieces()[0];
      expect(study.plan(strokeThrough(study, [max[0] - 0.12, center[1], center[2]], Math.PI / 2, 0.6))).to.equal(
        'too-thin',
      );
    });

    it('drops the meshing when it is reset, and leaks no solver memory', async () => {
      const study = await restingStudy({ variant });
      const { heap } = study.jelly.world.kernel;
      const bytes = heap.bytesInUse;
      study.cut(acrossAxis(study));
      for (let slice = 0; slice < 50; slice++) expect(study.work()).to.equal(true);
      study.reset();
      expect(study.work()).to.equal(false);
      expect(heap.bytesInUse).to.equal(bytes);
    });

    for (const seed of seedsOf(10, extremeSeeds)) {
      it(`comes to rest in ${cap} sound pieces after random strokes, on seed ${seed}`, async () => {
        const study = await restingStudy({ variant });
        playToCap(study, seed, { throws: seed > 5 });
        expect(settle(study, 11), 'seconds to sleep').to.be.below(10);
        const geometries = study.jelly.pieces.map(({ geometry }) => geometry);
        expect(study.measure()).to.include({ pieces: cap, invertedTets: 0 });
        expect(study.jelly.world.rescues, 'NaN rescues').to.equal(0);
        for (const { skin } of geometries) expectWatertight(skin.triangles);
        for (const { volume, restVolume } of study.listPieces()) expect(volume / restVolume).to.be.closeTo(1, 0.03);
        expect(geometries.reduce((sum, { volume }) => sum + volume, 0) / wholeGeometry(variant).volume).to.be.within(
          0.85,
          1,
        );
        expect(geometries.reduce((sum, { solid }) => sum + seedCount(solid), 0)).to.equal(
          seedCount(wholeGeometry(variant).solid),
        );
        expect(
          Math.min(...study.jelly.pieces.flatMap(({ body }) => pointsOf(body.positions, 4).map((point) => point[1]))),
        ).to.equal(0);
        expect(deepestOverlap(study), 'deepest node').to.be.below(0.01);
        run(study, 2);
        expect(shareOfView(study)).to.be.within(0.7, 1);
      });
    }
  });
}
