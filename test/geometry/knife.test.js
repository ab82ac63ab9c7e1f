import { expect } from 'chai';
import { KNIFE_MESH } from '../../src/geometry/props/knife.ts';
import { dot, pointAt, pointsOf } from '../support/meshes.js';
import { THICKNESS } from '../support/study.js';

describe('the nakiri', () => {
  const { positions, normals, finishes } = KNIFE_MESH.model;
  const blade = pointsOf(positions).filter((_, vertex) => finishes[vertex] < 2);
  const extent = (axis) => [
    Math.min(...blade.map((point) => point[axis])),
    Math.max(...blade.map((point) => point[axis])),
  ];

  it('has a blade taller than the slice, with its edge on y = 0', () => {
    expect(extent(0)[1] - extent(0)[0]).to.be.closeTo(1.72, 1e-3);
    expect(extent(1)[0]).to.equal(0);
    expect(extent(1)[1]).to.be.above(THICKNESS);
    expect(extent(2)[1] - extent(2)[0]).to.be.closeTo(0.03, 1e-3);
  });

  it('has unit normals that face out of both sides', () => {
    for (const [vertex, normal] of pointsOf(normals).entries()) {
      expect(dot(normal, normal)).to.be.closeTo(1, 1e-4);
      expect(normal[2] * pointAt(positions, vertex)[2]).to.be.at.least(-1e-4);
    }
  });
});
