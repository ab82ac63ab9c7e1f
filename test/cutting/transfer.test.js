import { expect } from 'chai';
import { finish } from '../../src/math/job.ts';
import { buildGeometry } from '../../src/cutting/piece-geometry.ts';
import { transferState } from '../../src/cutting/transfer.ts';
import { gap, pointAt, pointsOf } from '../support/meshes.js';
import { makeStudy } from '../support/study.js';

const bent = ([x, y, z]) => [x + 0.2 * y, y + 0.2 * x * x + 1, z - 0.1 * x * y];
const flow = ([x, y, z]) => [1 + 2 * z, -0.5 + x, y - 2 * x];

describe('transferState', () => {
  it('gives each new node the place and the velocity of the jelly that it came from', async () => {
    const { jelly } = await makeStudy();
    const [parent] = jelly.pieces;
    for (const [node, rest] of pointsOf(parent.geometry.shape.nodes).entries()) {
      parent.body.positions.set(bent(rest), node * 4);
      parent.body.velocities.set(flow(rest), node * 4);
    }
    parent.body.measure();
    for (const { solid } of parent.geometry.solid.split({ normal: [0.8, 0, 0.6], offset: 0.8 })) {
      const {
        body,
        geometry: { shape },
      } = jelly.add(finish(buildGeometry(solid)));
      transferState(parent, body, finish(parent.geometry.shape.locator.embed(shape.nodes)));
      for (const [node, rest] of pointsOf(shape.nodes).entries()) {
        expect(gap(pointAt(body.positions, node, 4), bent(rest))).to.be.below(3e-3);
        expect(gap(pointAt(body.velocities, node, 4), flow(rest))).to.be.below(1e-4);
      }
      expect(body.invertedTets()).to.equal(0);
    }
  });
});
