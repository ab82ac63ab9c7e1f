import { expect } from 'chai';
import { quat } from 'wgpu-matrix';
import { finish } from '../../src/math/job.ts';
import { buildCellShape } from '../../src/physics/cell-shape.ts';
import { simdKernel } from '../../src/physics/kernel/kernel.ts';
import { cubeShape, worldWith } from '../support/cube.js';
import { depthIn } from '../support/overlap.js';

/** Gives the seconds until the world sleeps, or Infinity. */
function sleep(world) {
  for (let step = 1; step <= 600; step++) {
    world.step();
    if (world.asleep) return step / 60;
  }
  return Infinity;
}

describe('coming to rest', () => {
  it('inflates a tet that something keeps turning inside out', async () => {
    const { world, body } = worldWith(await simdKernel(), cubeShape(4, 0.2), { gravity: 0, airDrag: 10 }, 1);
    // Everything is held still, with one corner pushed just past the far face of its tet.
    const held = body.positions.slice();
    const { tets } = body.shape;
    const [corner, ...face] = tets.subarray(4, 8);
    for (let axis = 0; axis < 3; axis++) {
      const middle = face.reduce((sum, node) => sum + held[node * 4 + axis] / 3, 0);
      held[corner * 4 + axis] += 1.05 * (middle - held[corner * 4 + axis]);
    }
    body.positions.set(held);
    expect(body.invertedTets()).to.be.above(0);
    world.colliders.push({ solve: () => body.positions.set(held) });
    expect(sleep(world)).to.be.finite;
    expect(body.invertedTets()).to.equal(0);
  });

  it('slips a light body out of a heavy one that contacts cannot part it from', async () => {
    const { world, body: heavy } = worldWith(await simdKernel(), cubeShape(5, 0.2));
    const light = world.add(cubeShape(3, 0.15));
    light.place([0.45, 0.15, 0.03], quat.identity());
    light.measure();
    expect(depthIn(light, heavy)).to.be.above(0.05);
    world.contacts.solve = () => {};
    expect(sleep(world)).to.be.below(4);
    expect(depthIn(light, heavy)).to.be.below(0.01);
  });

  it('parts two bodies whose edges cross between their nodes', async () => {
    const { world, body } = worldWith(await simdKernel(), cubeShape(2, 1), { gravity: 0 });
    const lighter = world.add(cubeShape(2, 0.9));
    // One turns an upright edge toward the other, which turns a level edge toward it.
    body.place([0, 2, 0], quat.fromEuler(0, Math.PI / 4, 0, 'xyz'));
    lighter.place([1.2, 2, 0], quat.fromEuler(0, 0, Math.PI / 4, 'xyz'));
    const overlap = () => body.box.max[0] - lighter.box.min[0];
    expect(overlap()).to.be.above(0.14);
    expect(sleep(world)).to.be.below(4);
    expect(overlap()).to.be.below(0.06);
  });

  it('lets a body that topples late fall at nearly its own speed', async () => {
    const { world, body } = worldWith(await simdKernel(), cubeShape(4, 0.2));
    body.place([0, 0.43, 0], quat.fromEuler(0, 0, 0.6, 'xyz'));
    body.sleepDetector.undisturbedSeconds = 5;
    expect(sleep(world)).to.be.below(2.2);
    expect(body.fit.matrix[4]).to.be.above(0.99);
  });

  it('keeps some tets in a crumb whose cells are all flattened', () => {
    const nodes = Float32Array.from({ length: 24 }, (_, at) =>
      (at / 3) & (1 << (at % 3)) ? [0.05, 0.45, 0.05][at % 3] : 0,
    );
    const lattice = { nodes, cells: Uint32Array.of(0, 1, 2, 3, 4, 5, 6, 7), cellSize: [0.2, 0.45, 0.2] };
    const { tets, locator } = finish(buildCellShape(lattice, cubeShape(2, 0.45).field, 0.2, () => 1));
    expect(tets).to.not.be.empty;
    expect([...finish(locator.embed(nodes)).weights].every(Number.isFinite), 'finite weights').to.be.true;
  });
});
