import { expect } from 'chai';
import { quat } from 'wgpu-matrix';
import { SQUELCH } from '../../src/audio/jelly-sounds.ts';
import { keepUpright } from '../../src/toys/cake/hand/holds.ts';
import { KNOCK, THUD, WUB } from '../../src/toys/cake/sound/sounds.ts';
import { drag, play, rest, restingCake } from '../support/cake.js';

const FRONT = [0, 2.3, 0.93];
const bodyOf = (cake) => cake.jelly.pieces[0].body;

/** Follows how far the node nearest a height on the axis has moved away from the viewer. */
function gauge(cake, height) {
  const {
    positions,
    shape: { nodes, masses },
  } = bodyOf(cake);
  const gap = (node) => Math.hypot(nodes[node * 3], nodes[node * 3 + 1] - height, nodes[node * 3 + 2]);
  const [node] = [...masses.keys()].toSorted((a, b) => gap(a) - gap(b));
  const start = positions[node * 4 + 2];
  return () => start - positions[node * 4 + 2];
}

function tap(cake, point) {
  const { x, y } = cake.camera.project(point);
  cake.press(x, y, 0);
  play(cake, 0.05);
  cake.release();
}

describe("the cake's feel", () => {
  it('swings four to six times after a poke, less each time, and sleeps in two to four seconds', async () => {
    const cake = await restingCake();
    expect(bodyOf(cake).box.max[1] / 2.91).to.be.within(0.92, 1);
    const top = gauge(cake, 2.9),
      trace = [];
    tap(cake, FRONT);
    while (cake.simulating) play(cake, 1 / 120, () => trace.push(top()));
    const swings = trace.filter(
      (value, at) => value > 0.005 && trace.slice(Math.max(0, at - 12), at + 12).every((other) => other <= value),
    );
    expect(swings.length).to.be.within(4, 6);
    expect(swings).to.deep.equal(swings.toSorted((a, b) => b - a));
    expect(trace.length / 120).to.be.within(2, 4);
  });

  it('carries a knock on the plate up to the top a beat later', async () => {
    const cake = await restingCake();
    const gauges = [gauge(cake, 0.8), gauge(cake, 2.9)],
      traces = [[], []];
    const { x, y } = cake.camera.project([0, 0.08, 3.2]);
    cake.tapTable(x, y);
    play(cake, 0.33, () => gauges.forEach((read, tier) => traces[tier].push(read())));
    const [lower, upper] = traces.map((trace) => trace.indexOf(Math.max(...trace)) / 120);
    expect(upper - lower).to.be.within(0.08, 0.15);
    expect(cake.sounds.filter(({ effect }) => effect === KNOCK)).to.have.length(1);
  });

  for (const [firmness, wobble] of [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]) {
    it(`survives a pull, a flick and a drop at firmness ${firmness} and wobble ${wobble}`, async () => {
      const cake = await restingCake({ firmness, wobble });
      const isSound = () =>
        expect(cake.measure()).to.include({ invertedTets: 0 }).and.have.property('volumeRatio').closeTo(1, 0.05);
      drag(cake, FRONT, 240, -60, 0.4, isSound);
      expect(bodyOf(cake).box.max[0]).to.be.above(1.6);
      cake.release();
      play(cake, 0.3, isSound);
      cake.drop();
      play(cake, 1, isSound);
      expect(rest(cake)).to.be.below(4);
      expect(bodyOf(cake).fit.matrix[4]).to.be.above(0.99);
      expect(bodyOf(cake).box.max[1] / 2.91).to.be.above(0.92);
    });
  }

  it('holds its place on the plate unless it is pulled hard', async () => {
    for (const [pixels, least, most] of [
      [158, 0, 0.05],
      [443, 0.3, 3],
    ]) {
      const cake = await restingCake();
      drag(cake, [0, 1, 1.5], pixels, 0, 0.5);
      play(cake, 0.7);
      cake.release();
      rest(cake);
      expect(Math.abs(bodyOf(cake).fit.centre[0])).to.be.within(least, most);
    }
  });

  it('draws a leaning piece upright, but adds nothing to one that is already swinging back', async () => {
    const body = bodyOf(await restingCake());
    const energyGained = (speed) => {
      body.place([0, body.shape.standingHeight, 0], quat.fromEuler(0, 0, -0.2, 'xyz'));
      body.kick([speed, 0, 0], [0, 0, 0]);
      body.measure();
      const before = body.fit.kineticEnergy;
      keepUpright(body);
      body.measure();
      return body.fit.kineticEnergy - before;
    };
    expect(energyGained(1), 'falling further').to.be.below(0);
    expect(energyGained(-0.1), 'nearly still').to.be.above(0);
    expect(energyGained(-1), 'swinging back').to.equal(0);
  });

  it('drops on a double tap, thuds, and hums until it is still', async () => {
    const cake = await restingCake();
    let highest = 0;
    for (let count = 0; count < 2; count++) tap(cake, FRONT);
    play(cake, 1, () => (highest = Math.max(highest, bodyOf(cake).box.min[1])));
    rest(cake);
    expect(highest).to.be.within(0.3, 1);
    expect(cake.sounds.filter(({ effect }) => effect === THUD).length, 'thuds').to.be.above(0);
    const hum = cake.sounds.filter(({ drone }) => drone === WUB).map(({ level }) => level);
    expect([Math.max(...hum), hum.at(-1)]).to.deep.equal([1, null]);
  });

  it('squelches lower when it is firmer', async () => {
    const pitches = [];
    for (const firmness of [0, 1]) {
      const cake = await restingCake({ firmness });
      tap(cake, FRONT);
      pitches.push(cake.sounds.find(({ effect }) => effect === SQUELCH).pitch);
    }
    expect(pitches[1]).to.be.below(0.75 * pitches[0]);
  });
});
