import { expect } from 'chai';
import fc from 'fast-check';
import { delaunay } from '../../src/geometry/lattices/delaunay.ts';
import { tetVolume } from '../../src/geometry/lattices/tet-mesh.ts';
import { finish } from '../../src/math/job.ts';
import { createMatrix3, invert3 } from '../../src/math/matrix3.ts';
import { seededRandom } from '../../src/math/random.ts';
import { dot, forAll, gap, pointAt, pointsOf } from '../support/meshes.js';

const CUBE = [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1];

function filledCube(seed) {
  const random = seededRandom(seed);
  return new Float32Array([...CUBE, ...Array.from({ length: 120 }, () => 0.1 + 0.8 * random())]);
}

function totalVolume(points, tets) {
  let volume = 0;
  for (let at = 0; at < tets.length; at += 4) volume += Math.abs(tetVolume(points, 3, tets, at));
  return volume;
}

function circumcentre([origin, ...others]) {
  const edges = others.map((point) => point.map((value, axis) => value - origin[axis]));
  const inverse = createMatrix3();
  inverse.set(edges.flat());
  invert3(inverse);
  return origin.map(
    (value, axis) =>
      value +
      dot(
        inverse.subarray(axis * 3),
        edges.map((edge) => dot(edge, edge) / 2),
      ),
  );
}

describe('delaunay', () => {
  it('fills the hull exactly once', () => {
    forAll(fc.nat(), (seed) => {
      const points = filledCube(seed);
      expect(totalVolume(points, finish(delaunay(points)))).to.be.closeTo(1, 1e-4);
    });
  });

  it('leaves every circumsphere empty', () => {
    forAll(
      fc.nat(),
      (seed) => {
        const points = filledCube(seed);
        const tets = finish(delaunay(points));
        for (let at = 0; at < tets.length; at += 4) {
          if (Math.abs(tetVolume(points, 3, tets, at)) < 5e-4) continue;
          const corners = Array.from(tets.subarray(at, at + 4), (node) => pointAt(points, node));
          const centre = circumcentre(corners);
          expect(Math.min(...pointsOf(points).map((point) => gap(point, centre)))).to.be.above(
            gap(corners[0], centre) * 0.99,
          );
        }
      },
      10,
    );
  });

  it('copes with a regular grid, where every cell is a tie', () => {
    const points = new Float32Array(
      Array.from({ length: 64 }, (_, node) => [node & 3, (node >> 2) & 3, node >> 4]).flat(),
    );
    expect(totalVolume(points, finish(delaunay(points)))).to.be.closeTo(27, 1e-3);
  });
});
