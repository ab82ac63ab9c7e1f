import { expect } from 'chai';
import { quat } from 'wgpu-matrix';
import { seededRandom, spread } from '../../src/math/random.ts';
import { scalarKernel, simdKernel } from '../../src/physics/kernel/kernel.ts';
import * as At from '../../src/physics/kernel/layout.ts';
import { worldWith } from '../support/cube.js';
import { wholeGeometry } from '../support/study.js';

/** Twisted, squashed, shaken and sliding on the floor, so that every branch of the loops has work. */
function deformed(kernel, variant, seed, strainLimits) {
  const { world, body } = worldWith(kernel, wholeGeometry(variant).shape, {
    strainStiffening: 12,
    shapeStiffness: 1100,
    bulkModulus: 800,
    maxSpeed: 2.5,
    strainLimits,
  });
  const random = seededRandom(seed);
  for (let at = 0; at < body.nodeCount * 4; at += 4) {
    const [x, y, z] = body.positions.subarray(at);
    body.positions.set(
      [x + 0.25 * y + spread(random, 0.01), y * (0.9 + 0.1 * Math.sin(2 * x + seed)), z + 0.3 * x * y],
      at,
    );
    body.velocities.set([1 + spread(random, 1), spread(random, 1) - 0.5, spread(random, 1)], at);
  }
  body.adoptPositions(quat.identity());
  return { world, body };
}

const worstGap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

describe('the two kernels', () => {
  for (const [variant, seed] of [
    ['melon-slice', 1],
    ['melon-slice', 2],
    ['melon-slice', 3],
    ['whole-melon', 1],
    ['whole-orange', 2],
  ]) {
    it(`agree within 1e-4 after one step from deformed state ${seed} of the ${variant}`, async () => {
      const [simd, scalar] = [deformed(await simdKernel(), variant, seed), deformed(scalarKernel(), variant, seed)];
      const before = simd.body.positions.slice();
      simd.world.step();
      scalar.world.step();
      expect(worstGap(simd.body.positions, before)).to.be.above(0.02);
      expect(worstGap(simd.body.positions, scalar.body.positions)).to.be.below(1e-4);
      expect(worstGap(simd.body.velocities, scalar.body.velocities) / 60).to.be.below(1e-4);
    });
  }

  it('agree on a body’s box, rigid pose and motion', async () => {
    const [simd, scalar] = [await simdKernel(), scalarKernel()].map((kernel) => {
      const { body } = deformed(kernel, 'whole-orange', 1);
      body.kick([0, 0, 0], [1, 2, -1]);
      body.measure();
      const { centre, rotation, velocity, angularVelocity, kineticEnergy, topSpeed, deviation } = body.fit;
      const vectors = [body.box.min, body.box.max, centre, rotation, velocity, angularVelocity];
      return [...vectors.flatMap((vector) => Array.from(vector)), kineticEnergy / body.shape.mass, topSpeed, deviation];
    });
    expect(worstGap(simd, scalar)).to.be.below(1e-4);
  });

  it('agree on the pull toward the rest shape', async () => {
    const [simd, scalar] = [await simdKernel(), scalarKernel()].map((kernel) => {
      const { body } = deformed(kernel, 'whole-orange', 1);
      body.velocities.fill(0);
      body.header[At.POSE_PULL] = 2;
      kernel.loops.pullToPose(body.address);
      expect(Math.max(...body.velocities)).to.be.within(body.fit.deviation, 2 * body.fit.deviation);
      return body.velocities;
    });
    expect(worstGap(simd, scalar)).to.be.below(1e-4);
  });

  it('agree on strain limits, which bite', async () => {
    const limits = [0.95, 1.05];
    const runs = [
      deformed(await simdKernel(), 'melon-slice', 1, limits),
      deformed(scalarKernel(), 'melon-slice', 1, limits),
      deformed(scalarKernel(), 'melon-slice', 1),
    ];
    for (const { world } of runs) world.step();
    const [simd, scalar, free] = runs.map(({ body }) => body.positions);
    expect(worstGap(simd, scalar)).to.be.below(1e-4);
    expect(worstGap(simd, free)).to.be.above(0.01);
  });

  it('agree on contact, and on the frames between two steps', async () => {
    const runs = [await simdKernel(), scalarKernel()].map((kernel) => {
      const { world, body } = deformed(kernel, 'melon-slice', 1),
        upper = world.add(body.shape);
      upper.place([0.2, 0.85, 0], quat.identity());
      upper.kick([1, -2, 0], [0, 1, 0]);
      world.step();
      upper.pose(0.3);
      expect(world.contacts.list.count).to.be.above(20);
      return upper;
    });
    expect(worstGap(runs[0].positions, runs[1].positions)).to.be.below(1e-4);
    expect(worstGap(runs[0].posedFrames, runs[1].posedFrames)).to.be.below(1e-3);
  });

  it('are given batches whose lanes share no node, with every tet in one', () => {
    const { batches, tets, masses } = wholeGeometry().shape;
    let corners = 0;
    for (let batch = 0; batch < batches.length; batch += At.TET_ROWS * At.LANES) {
      const used = batches
        .subarray(batch + At.NODES * 4, batch + At.NODES * 4 + 16)
        .filter((offset) => offset !== masses.length * 16);
      expect(new Set(used).size).to.equal(used.length);
      corners += used.length;
    }
    expect(corners).to.equal(tets.length);
  });
});
