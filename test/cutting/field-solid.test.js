import { expect } from 'chai';
import fc from 'fast-check';
import { distanceAt, Probe } from '../../src/geometry/fields/field.ts';
import { reachOf } from '../../src/geometry/inclusion.ts';
import { tetVolume } from '../../src/geometry/lattices/tet-mesh.ts';
import { finish } from '../../src/math/job.ts';
import { FieldSolid } from '../../src/cutting/field-solid.ts';
import { buildGeometry } from '../../src/cutting/piece-geometry.ts';
import { MAX_INCLUSIONS } from '../../src/cutting/constants.ts';
import { SPECIMENS } from '../../src/toys/study/catalogue.ts';
import { between, dot, forAll, expectClosed, expectWatertight, pointsOf } from '../support/meshes.js';

const planes = fc.tuple(between(-1, 1), between(0, 2 * Math.PI), between(-0.8, 0.8)).map(([y, angle, offset]) => {
  const flat = Math.sqrt(1 - y * y);
  return { normal: [flat * Math.cos(angle), y, flat * Math.sin(angle)], offset };
});

/** Every piece left after the planes have each cut all that they can. */
const cutUp = (whole, cuts) =>
  cuts.reduce(
    (solids, plane) => solids.flatMap((solid) => solid.split(plane)?.map((half) => half.solid) ?? solid),
    [whole],
  );
const seedsOf = (solid) => solid.contents().filter(({ kind }) => kind === 'seed');

for (const [variant, seedRange] of [
  ['whole-melon', [650, 750]],
  ['whole-orange', [16, 16]],
]) {
  describe(`the ${variant} solid`, () => {
    const [whole] = finish(SPECIMENS[variant].shape());

    it('has its seeds, and draws none until it is cut', () => {
      expect(seedsOf(whole).length).to.be.within(...seedRange);
      expect(whole.inclusions()).to.deep.equal([]);
      const shown = whole.split({ normal: [1, 0, 0], offset: 0 })[0].solid.inclusions();
      expect(shown.filter(({ kind }) => kind === 'seed').length).to.be.within(6, MAX_INCLUSIONS);
    });

    it('keeps every seed once, whole and under the surface, through any cuts', () => {
      const sizes = (seeds) => seeds.map(({ size }) => size).toSorted((a, b) => a - b);
      const probe = new Probe();
      forAll(
        fc.array(planes, { minLength: 1, maxLength: 5 }),
        (cuts) => {
          const solids = cutUp(whole, cuts);
          expect(sizes(solids.flatMap(seedsOf))).to.deep.equal(sizes(seedsOf(whole)));
          for (const solid of solids) {
            for (const seed of seedsOf(solid)) {
              probe.point.set(seed.centre);
              solid.field.sample(probe);
              expect(-probe.distance).to.be.above(reachOf(seed, probe.normal));
            }
          }
        },
        25,
      );
    });

    it('meshes every piece into a closed skin on its field, round upright tets', () => {
      forAll(
        fc.array(planes, { minLength: 1, maxLength: 2 }),
        (cuts) => {
          for (const solid of cutUp(whole, cuts)) {
            const { skin, shape, volume } = finish(buildGeometry(solid));
            expectWatertight(skin.triangles);
            expect(
              Math.max(...pointsOf(skin.positions).map((point) => Math.abs(distanceAt(solid.field, ...point)))),
            ).to.be.below(0.01);
            for (let at = 0; at < shape.tets.length; at += 4)
              expect(tetVolume(shape.nodes, 3, shape.tets, at)).to.be.above(0);
            expect(shape.mass / volume).to.be.within(0.6, 1.1);
          }
        },
        6,
      );
    });

    it('refuses a graze of the rind, and a repeat of a cut', () => {
      expect(whole.split({ normal: [0, 0, 1], offset: 1.3 })).to.equal(null);
      const plane = { normal: [0.6, 0, 0.8], offset: 0.1 };
      for (const { solid } of whole.split(plane)) expect(solid.split({ ...plane, offset: 0.15 })).to.equal(null);
    });
  });
}

describe('a field that is not convex', () => {
  const ring = {
    sample(probe) {
      const [x, y, z] = probe.point;
      const radius = Math.hypot(x, z) + 1e-9;
      const fromCore = Math.hypot(radius - 1, y) + 1e-9;
      probe.distance = fromCore - 0.4;
      probe.normal.set([((radius - 1) * x) / radius / fromCore, y / fromCore, ((radius - 1) * z) / radius / fromCore]);
    },
  };
  const rules = {
    reach: [1.4, 0.4, 1.4],
    skinSpacing: 0.05,
    cellSpacing: 0.3,
    softness: 0.1,
    minRadius: 0.12,
    rindDepth: 0,
    rindFirmness: 1,
    sightDepth: 0,
  };

  it('is meshed round its hole, and cut', () => {
    const solid = FieldSolid.whole(ring, [], rules);
    const { skin, shape, volume } = finish(buildGeometry(solid));
    expectClosed(skin.triangles);
    expect(volume).to.be.closeTo(2 * Math.PI ** 2 * 0.16, 0.03);
    expect(Math.min(...pointsOf(shape.nodes).map(([x, , z]) => Math.hypot(x, z)))).to.be.above(0.59);
    const half = finish(buildGeometry(solid.split({ normal: [1, 0, 0], offset: 0 })[0].solid));
    expect(half.volume / volume).to.be.within(0.48, 0.5);
    expect(Math.max(...pointsOf(half.skin.positions).map((point) => dot(point, [1, 0, 0])))).to.be.closeTo(0, 1e-3);
  });
});
