import { expect } from 'chai';
import { vec3 } from 'wgpu-matrix';
import { PLOP, SQUELCH } from '../../src/audio/jelly-sounds.ts';
import { seededRandom } from '../../src/math/random.ts';
import { FRUITS } from '../../src/toys/press/catalogue.ts';
import { BED_CORE, BED_CORNER, DROPS, POST_OFFSET } from '../../src/toys/press/constants.ts';
import { HOME } from '../../src/toys/press/machine.ts';
import { BURST, CLUNK, MOTOR } from '../../src/toys/press/sounds.ts';
import { deepestInSteel, heapUp, outOfView, pressToBurst, pressUntil, restingPress } from '../support/press.js';
import { casesOf, seedsOf } from '../support/seeds.js';
import { randomThrow, run, settle } from '../support/study.js';

/** Every fruit bursts earliest on seed 7, and latest on 13. */
const EXTREME_BURSTS = [7, 13];
/** Of the seeds whose pieces are followed until they rest. */
const SLOWEST_TO_SLEEP = { watermelon: 8, orange: 20, fig: 20, pineapple: 4 };

const bursts = (press) => press.events.filter(({ name }) => name === 'burst').map(({ detail }) => detail);
const sizeOf = (press) => {
  const [{ min, max }] = press.listPieces();
  return max.map((high, axis) => high - min[axis]);
};
const restVolumeOf = (press) => press.listPieces().reduce((sum, { restVolume }) => sum + restVolume, 0);

async function inPieces(settings) {
  const press = await restingPress(settings);
  pressToBurst(press);
  settle(press);
  return press;
}

describe('the press', () => {
  // The fig is round already.
  for (const fruit of casesOf({ all: ['watermelon', 'orange', 'pineapple'], quick: ['watermelon'] })) {
    it(`makes the straight sides of the ${fruit} bulge`, async () => {
      const press = await restingPress({ fruit });
      const { positions, nodeCount, box } = press.jelly.pieces[0].body;
      const nodes = Array.from({ length: nodeCount }, (_, node) => node * 4);
      const isInMiddle = (at) => Math.abs(positions[at + 1] / box.max[1] - 0.5) < 0.35;
      const [middle, faces] = [nodes.filter(isInMiddle), nodes.filter((at) => !isInMiddle(at))];
      const reach = (layer, angle) =>
        Math.max(...layer.map((at) => positions[at] * Math.cos(angle) + positions[at + 2] * Math.sin(angle)));
      const angles = Array.from({ length: 12 }, (_, step) => (step * Math.PI) / 6);
      const overhang = () => angles.reduce((sum, angle) => sum + reach(middle, angle) - reach(faces, angle), 0) / 12;
      const before = overhang();
      pressUntil(press, () => press.squash >= 0.3);
      expect(overhang() - before).to.be.above(0.015);
    });
  }

  for (const fruit of casesOf({ all: FRUITS, quick: ['pineapple'] })) {
    it(`spreads the ${fruit}, which keeps its volume, stays out of the steel and springs back`, async () => {
      const press = await restingPress({ fruit });
      const before = sizeOf(press);
      pressUntil(
        press,
        () => press.squash >= 0.5,
        () => {
          expect(press.measure().volumeRatio).to.be.closeTo(1, 0.05);
          expect(deepestInSteel(press)).to.be.below(0.005);
        },
      );
      const squashed = sizeOf(press);
      expect(squashed[0] * squashed[2]).to.be.above(1.3 * before[0] * before[2]);
      press.raise();
      expect(settle(press)).to.be.below(8);
      expect(press.measure()).to.include({ phase: 'ready', pieces: 1, pressure: 0, invertedTets: 0 });
      expect(sizeOf(press)[1]).to.be.closeTo(before[1], 0.02);
    });

    it(`bursts the ${fruit} once, past half its height and under 400 bar, and the pieces land in view`, async () => {
      for (const seed of seedsOf(20, [...EXTREME_BURSTS, SLOWEST_TO_SLEEP[fruit]])) {
        const press = await restingPress({ fruit, seed });
        const whole = restVolumeOf(press);
        pressToBurst(press);
        expect(restVolumeOf(press) / whole, `seed ${seed}`).to.be.closeTo(1, 0.01);
        if (seed % 4 === 0) {
          expect(settle(press), `seed ${seed}`).to.be.below(8);
          expect(outOfView(press), `seed ${seed}`).to.be.empty;
        }
        expect(bursts(press), `seed ${seed}`).to.have.length(1);
        const [{ squash, pressure, pieces }] = bursts(press);
        expect(squash, `seed ${seed}`).to.be.within(0.52, 0.66);
        expect(pressure, `seed ${seed}`).to.be.within(150, 399);
        expect(pieces).to.equal(press.listPieces().length);
      }
    });

    it(`flattens a heap of ${fruit} for 10 s with no second burst, explosion or leak`, async () => {
      const press = await inPieces({ fruit, seed: 2 });
      heapUp(press, 1.1, seededRandom(3));
      const count = press.listPieces().length;
      press.lower();
      run(press, 10, () => expect(deepestInSteel(press)).to.be.below(0.02));
      expect(press.machine.pressure).to.be.within(20, 400);
      press.raise();
      expect(settle(press, 12)).to.be.below(12);
      expect([bursts(press).length, press.listPieces().length, press.jelly.world.rescues]).to.deep.equal([1, count, 0]);
      expect(press.measure().volumeRatio).to.be.closeTo(1, 0.05);
      expect(outOfView(press)).to.be.empty;
    });
  }

  it('reads the load and not the time', async () => {
    const press = await restingPress();
    pressUntil(
      press,
      () => press.squash > 0,
      () => press.squash > 0 || expect(press.machine.pressure).to.equal(0),
    );
    pressUntil(press, () => press.squash > 0.3);
    press.stop();
    run(press, 2);
    const { pressure, gap } = press.machine;
    run(press, 5);
    expect(pressure).to.be.above(10);
    expect(press.machine.gap).to.equal(gap);
    expect(press.machine.pressure).to.be.closeTo(pressure, pressure * 0.1);
  });

  it('brings the camera down to the bed for the squash, and back, unless the view was chosen', async () => {
    const [press, orbited] = [await restingPress(), await restingPress()];
    orbited.camera.orbit(0, 60);
    const [height, orbitedHeight] = [press, orbited].map(({ camera }) => camera.eye[1]);
    for (const each of [press, orbited]) pressUntil(each, () => each.squash > 0.45);
    expect(press.camera.eye[1]).to.be.below(1);
    expect(orbited.camera.eye[1]).to.equal(orbitedHeight);
    press.raise();
    run(press, 4);
    expect([press.camera.eye[1], press.easing]).to.deep.equal([height, false]);
  });

  it('neither picks nor grabs jelly through the platen, but lets a finger reach what shows beside it', async () => {
    const press = await restingPress();
    const [{ center, id }] = press.listPieces();
    const open = press.camera.project(center);
    expect(press.pick(open.x, open.y).piece).to.equal(id);
    press.camera.orbit(0, 60);
    pressUntil(press, () => press.squash > 0.2);
    press.stop();
    const { x, y } = press.camera.project([center[0], press.machine.gap, center[2]]);
    expect(press.jelly.pick(x, y)).to.not.be.null;
    expect([press.pick(x, y), press.isOverJelly(x, y, 20), press.press(x, y, 20)]).to.deep.equal([null, false, false]);
    let edge = y;
    while (!press.pick(x, edge) && edge < y + 400) edge++;
    expect([0, 30].map((tolerance) => press.isOverJelly(x, edge - 4, tolerance))).to.deep.equal([false, true]);
    expect([0, 30].map((tolerance) => press.press(x, edge - 4, tolerance))).to.deep.equal([false, true]);
  });

  it('picks nothing through the ram or a post, though the keyboard can still take the piece', async () => {
    const press = await restingPress();
    const { camera, jelly, machine } = press;
    pressToBurst(press);
    run(press, 1);
    const chip = jelly.pieces.reduce((a, b) => (a.geometry.volume < b.geometry.volume ? a : b));
    const { frameYaw } = machine.setup;
    const [postX, postZ] = [POST_OFFSET * Math.cos(frameYaw), -POST_OFFSET * Math.sin(frameYaw)];
    for (const steel of [
      [0, 2.4, 0],
      [postX, 1.3, postZ],
      [-postX, 1.3, -postZ],
    ]) {
      const { x, y } = camera.project(steel);
      const pickAt = (share) => {
        chip.body.place([...vec3.lerp(camera.eye, steel, share)], chip.body.fit.rotation);
        return press.pick(x, y)?.piece;
      };
      expect([pickAt(0.85), pickAt(1.1)]).to.deep.equal([chip.id, undefined]);
      expect([press.press(x, y, 0), press.press(x, y, Infinity)]).to.deep.equal([false, true]);
      press.cancel();
    }
  });

  it('sprays juice, which stains the bed until the next round', async () => {
    const press = await restingPress();
    const juice = () => {
      const { props, uniforms } = press.describe(1);
      return { flying: props.slice(2).filter(({ visible }) => visible).length, stains: uniforms.stainCount[0] };
    };
    pressToBurst(press);
    run(press, 0.15);
    expect(juice()).to.deep.equal({ flying: DROPS, stains: 1 });
    run(press, 1.5);
    expect(juice()).to.deep.equal({ flying: 0, stains: DROPS + 1 });
    press.reset();
    expect(juice()).to.deep.equal({ flying: 0, stains: 0 });
  });

  it('waits on the brink for a plan that is late', async () => {
    const press = await restingPress();
    press.reset();
    press.lower();
    for (let step = 0; step < 900; step++) press.step();
    expect(press.phase).to.equal('pressing');
    expect(press.squash).to.be.within(0.52, 0.66);
    run(press, 0.1);
    expect(bursts(press)).to.have.length(1);
  });

  it('starts over from the middle of a burst, and bursts alike from the same seed', async () => {
    const press = await restingPress();
    for (let round = 0; round < 2; round++) {
      press.reset();
      expect([press.phase, press.machine.gap, press.listPieces().length]).to.deep.equal(['ready', HOME, 1]);
      pressToBurst(press);
      run(press, 0.05);
    }
    expect(bursts(press)[1]).to.deep.equal(bursts(press)[0]);
  });

  it('keeps thrown pieces in view on a phone', async () => {
    const press = await inPieces({ view: { x: 0, y: 0, width: 390, height: 460 } });
    const random = seededRandom(5);
    for (let toss = 0; toss < 25; toss++) randomThrow(press, random);
    expect(press.events.filter(({ name }) => name === 'grab').length).to.be.above(15);
    expect(settle(press)).to.be.below(8);
    expect(outOfView(press)).to.be.empty;
    expect(deepestInSteel(press)).to.be.below(0.005);
  });

  it('keeps the pieces on the bed, and herds them back into view when that turns', async () => {
    const press = await inPieces({ fruit: 'pineapple', view: { x: 0, y: 0, width: 900, height: 430 } });
    const { frameYaw } = press.machine.setup;
    for (const {
      center: [x, , z],
    } of press.listPieces()) {
      expect(Math.abs(x * Math.cos(frameYaw) - z * Math.sin(frameYaw))).to.be.below(BED_CORE.halfX + BED_CORNER);
      expect(Math.abs(x * Math.sin(frameYaw) + z * Math.cos(frameYaw))).to.be.below(BED_CORE.halfZ + BED_CORNER);
    }
    run(press, 1, () => press.camera.orbit(4.5, 0));
    expect(settle(press)).to.be.below(8);
    expect(outOfView(press)).to.be.empty;
  });

  it('sleeps although restless chips keep waking their neighbours', async () => {
    const press = await restingPress({ fruit: 'fig', seed: 110, view: { x: 0, y: 0, width: 1440, height: 660 } });
    pressToBurst(press);
    expect(settle(press)).to.be.below(6);
  });

  it('hums higher as the pressure climbs, clunks when it stops, bursts and plops', async () => {
    const press = await restingPress();
    const count = (wanted) => press.sounds.filter(({ effect }) => effect === wanted).length;
    pressUntil(press, () => press.squash > 0.45);
    press.stop();
    run(press, 0.2);
    const hum = press.sounds.filter(({ drone }) => drone === MOTOR).map(({ level }) => level);
    expect([hum[0], hum.at(-1), count(CLUNK), count(BURST)]).to.deep.equal([0, null, 1, 0]);
    expect(hum.at(-2)).to.be.above(0.2);
    pressToBurst(press);
    settle(press);
    expect(count(BURST)).to.equal(1);
    expect(Math.min(count(SQUELCH), count(PLOP))).to.be.above(2);
  });
});
