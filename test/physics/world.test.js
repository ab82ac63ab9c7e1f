import { expect } from 'chai';
import { quat } from 'wgpu-matrix';
import { Blade } from '../../src/physics/blade.ts';
import { Board } from '../../src/physics/board.ts';
import { scalarKernel, simdKernel } from '../../src/physics/kernel/kernel.ts';
import { cellCubeShape, cubeShape, worldWith } from '../support/cube.js';
import { dot, gap } from '../support/meshes.js';
import { wholeGeometry } from '../support/study.js';

function step(world, seconds) {
  for (let count = 0; count < seconds * 60; count++) world.step();
}

async function stack() {
  const shape = cubeShape(4, 0.2);
  const { world, body: lower } = worldWith(await simdKernel(), shape);
  const upper = world.add(shape);
  upper.place([0.05, 1.1, 0.03], quat.fromEuler(0, 0.4, 0, 'xyz'));
  step(world, 4);
  return { world, lower, upper, shape };
}

describe('World', () => {
  it('keeps a removed body from writing into the one that takes its memory', async () => {
    const shape = cubeShape(3, 0.2),
      { world, body } = worldWith(await simdKernel(), shape);
    world.remove(body);
    const heir = world.add(shape),
      before = world.kernel.heap.words.slice();
    for (const nodes of [body.positions, body.previous, body.velocities]) nodes.fill(7);
    expect(heir.address).to.equal(body.address);
    expect(
      world.kernel.heap.words.findIndex((word, at) => word !== before[at]),
      'first changed word',
    ).to.equal(-1);
  });

  /** Two weightless cubes, 0.05 deep in each other, which have no contacts for some steps. */
  async function sunkCubes(stepsWithoutContact) {
    const shape = cubeShape(4, 0.2);
    const { world, body: lower } = worldWith(await simdKernel(), shape, { gravity: 0, airDrag: 10 });
    const upper = world.add(shape);
    upper.place([0.1, 0.85, 0.1], quat.identity());
    world.contactPause = stepsWithoutContact;
    step(world, 4);
    return { world, overlap: lower.box.max[1] - upper.box.min[1] };
  }

  it('keeps calm bodies awake until they are out of each other', async () => {
    const { world, overlap } = await sunkCubes(40);
    expect(world.asleep).to.be.true;
    expect(overlap).to.be.below(0.01);
  });

  it('lets bodies sleep in the end if nothing parts them', async () => {
    const { world, overlap } = await sunkCubes(Infinity);
    expect(world.asleep).to.be.true;
    expect(overlap).to.be.above(0.04);
  });

  it('ignores the removal of a body that it does not hold', async () => {
    const shape = cubeShape(3, 0.2),
      { world, body } = worldWith(await simdKernel(), shape);
    world.remove(body);
    const heir = world.add(shape);
    world.remove(body);
    expect(world.bodies.length).to.equal(1);
    expect(world.add(shape).address, 'the next body’s memory').not.to.equal(heir.address);
  });

  for (const [name, makeKernel] of [
    ['SIMD', simdKernel],
    ['scalar', scalarKernel],
  ]) {
    for (const [variant, spin] of [
      ['melon-slice', [0, 3, 0]],
      ['melon-slice', [2, 1, 2]],
      ['whole-melon', [2, 1, 2]],
    ]) {
      it(`keeps 95% of the ${variant}’s free spin of [${spin.join(', ')}] for a second, on the ${name} kernel`, async () => {
        const { world, body } = worldWith(
          await makeKernel(),
          wholeGeometry(variant).shape,
          { gravity: 0, shapeStiffness: 1050, bulkModulus: 840, edgeDamping: 0.2, wobbleDamping: 1.1 },
          5,
        );
        for (let at = 0; at < body.nodeCount * 4; at += 4) {
          const [x, y, z] = body.fit.centre.map((middle, axis) => body.positions[at + axis] - middle);
          body.velocities.set([spin[1] * z - spin[2] * y, spin[2] * x - spin[0] * z, spin[0] * y - spin[1] * x], at);
        }
        body.measure();
        const [before, centre] = [[...body.fit.angularMomentum], [...body.fit.centre]];
        step(world, 1);
        expect(dot(body.fit.angularMomentum, before) / dot(before, before)).to.be.within(0.95, 1.005);
        expect(gap(body.fit.centre, centre)).to.be.below(5e-3);
      });
    }
  }

  it('stiffens cells as they are strained', async () => {
    const sagWith = async (strainStiffening) => {
      const { world, body } = worldWith(await simdKernel(), cellCubeShape(5, 0.2), {
        shapeStiffness: 300,
        strainStiffening,
        wobbleDamping: 5,
      });
      step(world, 4);
      return 0.8 - body.box.max[1];
    };
    expect(await sagWith(100)).to.be.within(0.01, (await sagWith(0)) * 0.8);
  });

  it('recovers a body that was crushed flat', async () => {
    const { world, body } = worldWith(await simdKernel(), wholeGeometry().shape, {
      shapeStiffness: 1050,
      bulkModulus: 840,
      maxSpeed: 12,
      wobbleDamping: 1,
    });
    for (let at = 1; at < body.nodeCount * 4; at += 4) body.positions[at] *= 0.05;
    step(world, 8);
    expect(body.invertedTets()).to.equal(0);
    expect(body.volumeRatio()).to.be.closeTo(1, 0.02);
    expect(world.rescues).to.equal(0);
  });

  it('sets a body down again if it turns to NaN, and spares its neighbour', async () => {
    const { world, lower, upper } = await stack();
    upper.wake();
    upper.velocities[0] = NaN;
    step(world, 5);
    expect(world.rescues).to.be.within(1, 2);
    for (const body of [lower, upper]) expect(body.volumeRatio()).to.be.closeTo(1, 0.02);
    expect(world.asleep).to.equal(true);
  });

  it('restores inverse masses that a NaN has spread to', async () => {
    const { world, body } = worldWith(await simdKernel(), cellCubeShape(3, 0.2));
    const inverseMasses = () => body.positions.filter((_, at) => at % 4 === 3);
    const before = inverseMasses();
    // The floor's friction scales all four floats of a node by a factor that depends on its slide.
    world.constraints.push({ solve: () => body.positions.set([NaN, -0.01]) });
    world.step();
    world.constraints.length = 0;
    step(world, 1);
    expect(inverseMasses()).to.deep.equal(before);
    expect(world.rescues).to.equal(1);
    expect(body.volumeRatio()).to.be.closeTo(1, 0.02);
  });

  it('lets one body sleep on another', async () => {
    const { world, lower, upper } = await stack();
    expect(world.asleep).to.equal(true);
    expect(upper.fit.centre[1] - lower.fit.centre[1]).to.be.closeTo(0.6, 0.02);
  });

  it('measures no node again while touching bodies stand still, and does when one moves', async () => {
    const {
        world,
        upper,
        shape: { field },
      } = await stack(),
      sample = field.sample;
    let samples = 0;
    field.sample = (probe) => (samples++, sample(probe));
    const samplesInSteps = () => {
      samples = 0;
      world.wakeAll();
      step(world, 0.2);
      return samples;
    };
    samplesInSteps();
    samplesInSteps();
    expect(samplesInSteps()).to.equal(0);
    expect(world.contacts.list.count).to.be.above(0);
    upper.kick([1, 0, 0], [0, 0, 0]);
    expect(samplesInSteps()).to.be.above(0);
  });

  it('puts to sleep a body whose corner keeps snapping by itself, but not while something stirs it', async () => {
    const { world, body } = worldWith(await simdKernel(), cubeShape(4, 0.2));
    const corner = (body.nodeCount - 1) * 4 + 1,
      height = body.positions[corner];
    let lift = 0;
    world.colliders.push({ solve: () => (body.positions[corner] = height + lift) });
    const snapFor = (seconds, stir) => {
      for (let count = 0; count < seconds * 60 && !world.asleep; count++) {
        lift = count % 10 < 5 ? 0.08 : 0;
        if (stir && count % 60 === 0) body.wake();
        world.step();
      }
      return world.asleep;
    };
    expect(snapFor(10, true), 'asleep while stirred').to.be.false;
    expect(snapFor(8, false), 'asleep when left alone').to.be.true;
  });

  it('slides a body back that finds itself far past the edge of the stage', async () => {
    const { world, body } = worldWith(await simdKernel(), cubeShape(3, 0.2), { stageRadius: 2 });
    body.place([0, body.shape.standingHeight, 4], quat.identity());
    step(world, 6);
    expect(body.fit.centre[2]).to.be.within(2, 3.1);
    expect(world.asleep).to.equal(true);
  });

  it('is not crushed by a blade that waits in a groove meant for something lower', async () => {
    const { world, body } = worldWith(await simdKernel(), cubeShape(5, 0.2));
    const blade = Object.assign(new Blade(1, Board.FLOOR), { normalX: 1, surface: 0.1, contacts: [{ body, side: 0 }] });
    world.constraints.push(blade);
    for (let count = 1; count < 300; count++) {
      Object.assign(blade, { grooveDepth: Math.min(count * 0.02, 0.08), isWaiting: count > 4 });
      world.step();
    }
    expect(body.invertedTets()).to.equal(0);
    expect(body.fit.centre[1]).to.be.above(0.75 * body.shape.standingHeight);
  });

  it('wakes a sleeper whose support leaves', async () => {
    const { world, lower, upper } = await stack();
    lower.wake();
    for (let count = 0; count < 20; count++) {
      for (let at = 0; at < lower.nodeCount * 4; at += 4) lower.velocities[at] = 6;
      world.step();
    }
    step(world, 4);
    expect(upper.box.min[1]).to.equal(0);
  });

  it('wakes a sleeper that is hit, and does not tunnel through it', async () => {
    const shape = cubeShape(4, 0.2);
    const { world, body: target } = worldWith(await simdKernel(), shape);
    step(world, 2);
    const thrown = world.add(shape);
    thrown.place([-1.5, 0.36, 0], quat.identity());
    for (let at = 0; at < thrown.nodeCount * 4; at += 4) thrown.velocities[at] = 12;
    thrown.measure();
    step(world, 0.25);
    expect(target.fit.centre[0]).to.be.above(0.3);
    expect(target.fit.centre[0] - thrown.fit.centre[0]).to.be.above(0.5);
  });

  it('eases apart two bodies that start deep inside each other', async () => {
    const shape = cubeShape(4, 0.2);
    const { world, body } = worldWith(await simdKernel(), shape);
    const other = world.add(shape);
    other.place([0.25, 0.3, 0.05], quat.identity());
    let fastest = 0;
    for (let count = 0; count < 240; count++) {
      world.step();
      fastest = Math.max(fastest, body.fit.topSpeed, other.fit.topSpeed);
    }
    expect(gap(body.fit.centre, other.fit.centre)).to.be.above(0.57);
    expect(fastest).to.be.below(3);
  });
});
