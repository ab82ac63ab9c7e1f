import { expect } from 'chai';
import { distanceAt } from '../../src/geometry/fields/field.ts';
import { finish } from '../../src/math/job.ts';
import { buildGeometry } from '../../src/cutting/piece-geometry.ts';
import { MAX_INCLUSIONS } from '../../src/cutting/constants.ts';
import { sliceSolid } from '../../src/specimens/melon-slice/shape.ts';
import {
  dot,
  enclosedVolume,
  forAll,
  expectClosed,
  expectWatertight,
  pointsOf,
  restPlanes,
} from '../support/meshes.js';

const whole = sliceSolid();
const splitting = restPlanes.filter((plane) => whole.split(plane) !== null);

describe('splitting the slice', () => {
  it('gives two closed halves that meet on the plane', () => {
    forAll(
      splitting,
      (plane) => {
        for (const [index, { solid }] of whole.split(plane).entries()) {
          const { positions, triangles } = finish(solid.surface());
          const beyond = pointsOf(positions).map(
            (point) => (dot(point, plane.normal) - plane.offset) * (index === 0 ? 1 : -1),
          );
          expectClosed(triangles);
          expect(Math.max(...beyond)).to.be.closeTo(0, 1e-4);
        }
      },
      15,
    );
  });

  it('loses at most 6% of the volume, measured on the skins', () => {
    const measured = (solid) => {
      const { positions, triangles } = finish(solid.surface());
      return enclosedVolume(positions, triangles);
    };
    const before = measured(whole);
    const check = (plane) =>
      void expect(whole.split(plane).reduce((sum, { solid }) => sum + measured(solid), 0) / before).to.be.within(
        0.94,
        1,
      );
    check({ normal: [0, 0, 1], offset: 0 });
    forAll(splitting, check, 25);
  });

  it('accepts nearly every cut through the middle', () => {
    const angles = Array.from({ length: 90 }, (_, step) => (step * Math.PI) / 90);
    const accepted = angles.filter((angle) =>
      whole.split({ normal: [Math.cos(angle), 0, Math.sin(angle)], offset: Math.cos(angle) }),
    );
    expect(accepted.length).to.be.at.least(85);
  });

  it('keeps each seed and bubble in at most one half, and inside it', () => {
    expect(whole.inclusions().length).to.be.within(20, MAX_INCLUSIONS);
    forAll(splitting, (plane) => {
      const halves = whole.split(plane).map(({ solid }) => solid);
      const kept = halves.flatMap((solid) => solid.inclusions());
      expect(new Set(kept.map(({ size }) => size)).size).to.equal(kept.length);
      expect(kept.length).to.be.above(whole.inclusions().length * 0.6);
      for (const solid of halves)
        for (const { centre } of solid.inclusions()) expect(distanceAt(solid.field, ...centre)).to.be.below(0);
    });
  });

  it('starts each half with sharp edges that refill the old shape', () => {
    forAll(
      splitting,
      (plane) => {
        const fresh = whole.split(plane).map(({ solid, bound }) => {
          const { skin, freshCut } = finish(buildGeometry(solid, { parent: whole.field, bound }));
          return enclosedVolume(
            skin.positions.map((value, at) => value + skin.normals[at] * freshCut[Math.floor(at / 3) * 4 + 3]),
            skin.triangles,
          );
        });
        expect((fresh[0] + fresh[1]) / whole.volume).to.be.closeTo(1, 0.015);
      },
      10,
    );
  });

  it('follows a plane that leans, as for a piece on its side', () => {
    for (const normal of [
      [0.8, 0.6, 0],
      [0.28, 0.96, 0],
      [0, 1, 0],
    ]) {
      const offset = dot(normal, [1, 0.29, 0]);
      const geometries = whole.split({ normal, offset }).map(({ solid }) => finish(buildGeometry(solid)));
      for (const [index, { skin }] of geometries.entries()) {
        expectWatertight(skin.triangles);
        expect(
          Math.max(...pointsOf(skin.positions).map((point) => (dot(point, normal) - offset) * (index === 0 ? 1 : -1))),
        ).to.be.closeTo(0, 2e-3);
      }
      expect((geometries[0].volume + geometries[1].volume) / whole.volume).to.be.within(0.94, 1);
    }
  });

  it('refuses a sliver and a miss', () => {
    expect(whole.split({ normal: [1, 0, 0], offset: 1.7 })).to.equal(null);
    expect(whole.split({ normal: [1, 0, 0], offset: 5 })).to.equal(null);
    expect(whole.split({ normal: [0, 1, 0], offset: 0.08 })).to.equal(null);
  });
});
