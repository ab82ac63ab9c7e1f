import { expect } from 'chai';
import fc from 'fast-check';
import { distanceAt, Probe } from '../../src/geometry/fields/field.ts';
import { tetQuality, tetVolume } from '../../src/geometry/lattices/tet-mesh.ts';
import { finish } from '../../src/math/job.ts';
import { buildGeometry } from '../../src/cutting/piece-geometry.ts';
import { MAX_WALLS } from '../../src/cutting/constants.ts';
import { between, dot, enclosedVolume, forAll, expectClosed, pointsOf, solids } from '../support/meshes.js';

describe('a slab, whole or cut', () => {
  it('has a closed skin that lies on its field and holds its volume', () => {
    forAll(
      solids,
      (solid) => {
        const { positions, triangles } = finish(solid.surface());
        expectClosed(triangles);
        expect(
          Math.max(...pointsOf(positions).map((point) => Math.abs(distanceAt(solid.field, ...point)))),
        ).to.be.below(1e-3);
        expect(enclosedVolume(positions, triangles) / solid.volume).to.be.closeTo(1, 0.01);
      },
      15,
    );
  });

  it('gives a distance and a normal that lead to its surface', () => {
    forAll(
      fc.tuple(solids, between(-0.5, 2.2), between(-0.4, 1), between(-1.3, 1.3)),
      ([solid, ...point]) => {
        const probe = new Probe();
        probe.point.set(point);
        solid.field.sample(probe);
        expect(
          distanceAt(solid.field, ...point.map((value, axis) => value - probe.normal[axis] * probe.distance)),
        ).to.be.closeTo(0, 1e-6);
      },
      300,
    );
  });

  it('is filled by upright, well-shaped tets that its skin stays close to', () => {
    forAll(
      solids,
      (solid) => {
        const {
          shape: { nodes, tets, mass, bulge },
          skin,
        } = finish(buildGeometry(solid));
        for (let at = 0; at < tets.length; at += 4)
          expect(Math.min(tetVolume(nodes, 3, tets, at), tetQuality(nodes, tets, at) - 0.2)).to.be.above(0);
        expect(mass / solid.volume).to.be.within(0.7, 1.02);
        for (const axis of [0, 1, 2]) {
          const reach = (points) => Math.max(...pointsOf(points).map((point) => point[axis]));
          expect(reach(skin.positions) - reach(nodes)).to.be.below(bulge);
        }
      },
      25,
    );
  });

  it('is enclosed closely by walls that fit the shader', () => {
    forAll(
      solids,
      (solid) => {
        const walls = solid.walls();
        const points = pointsOf(finish(solid.surface()).positions);
        expect(walls.length).to.be.within(5, MAX_WALLS);
        for (const { normal, offset } of walls)
          expect(Math.max(...points.map((point) => dot(point, normal)))).to.be.closeTo(offset, 2e-3);
      },
      15,
    );
  });
});
