import { expect } from 'chai';
import { surfaceNets } from '../../src/geometry/surfaces/surface-nets.ts';
import { finish } from '../../src/math/job.ts';
import { enclosedVolume, expectWatertight } from '../support/meshes.js';

describe('surface nets', () => {
  it('leave no hole where a field overstates its distances', () => {
    const ball = {
      sample(probe) {
        const radius = Math.hypot(...probe.point) + 1e-9;
        probe.distance = (radius - 1) * (Math.abs(radius - 1) > 0.14 ? 2 : 1);
        probe.normal.set(probe.point.map((part) => part / radius));
      },
    };
    const { positions, triangles } = finish(surfaceNets(ball, [1, 1, 1], 0.07));
    expectWatertight(triangles);
    expect(enclosedVolume(positions, triangles)).to.be.closeTo((4 / 3) * Math.PI, 0.05);
  });
});
