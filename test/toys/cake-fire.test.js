import { expect } from 'chai';
import { LOWER, UPPER } from '../../src/specimens/rainbow-cake/constants.ts';
import { numeralsOf } from '../../src/toys/cake/fire/candle-shapes.ts';
import { PLINK, WISH } from '../../src/toys/cake/sound/sounds.ts';
import { detailsOf, drag, makeCake, play, rest, restingCake, strokeBetween, TOP, torchAt } from '../support/cake.js';
import { casesOf, itInFull } from '../support/seeds.js';

function holdBreath(cake, seconds) {
  cake.set({ tool: 'blow' });
  drag(cake, [-2.5, 3, 0], 0, 0, seconds);
  cake.release();
  play(cake, 1);
}

const topOf = (cake) =>
  cake.jelly.pieces[0].skinnedPositions().reduce((sum, value, at) => sum + (at % 3 === 1 ? value : 0), 0);

describe("the cake's candles", () => {
  it('can all be counted from the default view', async () => {
    for (let candles = 2; candles <= 12; candles++) {
      const { camera, fire } = await makeCake({ candles });
      const across = fire.candles.all.map(({ wick }) => camera.project(wick).x).toSorted((a, b) => a - b);
      const [left, right] = [-0.041, 0.041].map((x) => camera.project([x, 3.2, 0]).x);
      const gaps = across.slice(1).map((x, index) => x - across[index]);
      expect(Math.min(...gaps), `${candles} candles`).to.be.above(right - left);
    }
  });

  it('stand side by side on the top tier for every age', () => {
    for (let age = 1; age <= 120; age++) {
      const sides = numeralsOf(age).flatMap(({ shape, x }) => {
        const across = shape.mesh.model.positions.filter((_, at) => at % 3 === 0);
        return [x + Math.min(...across), x + Math.max(...across)];
      });
      expect(sides, `age ${age}`).to.have.length(2 * String(age).length);
      expect(sides, `age ${age}`).to.deep.equal(sides.toSorted((a, b) => a - b));
      expect(Math.max(-sides[0], sides.at(-1)), `age ${age}`).to.be.below(UPPER.radius);
    }
  });

  it('lean, burn and smoke as numerals too, and go with their piece', async () => {
    const cake = await restingCake({ age: 40, lit: true });
    const [four, nought] = cake.fire.candles.all;
    const leans = [];
    drag(cake, [0, 2.6, 0.9], 120, 0, 0.5, () => leans.push(Math.abs(cake.describe(1) && four.prop.matrix[4])));
    cake.release();
    expect(Math.max(...leans)).to.be.above(0.1);
    rest(cake);
    cake.blow(1);
    play(cake, 1);
    expect([four.isLit, four.moving, detailsOf(cake, 'wish')]).to.deep.equal([false, true, [{ candles: 2 }]]);
    cake.cut(strokeBetween(cake, [0.1, TOP, -2], [0.1, TOP, 2]));
    rest(cake);
    expect(new Set([four.attachment.piece, nought.attachment.piece])).to.deep.equal(new Set(cake.jelly.pieces));
  });

  it('are lit by the torch, which leaves the jelly under them cold', async () => {
    const cake = await restingCake();
    for (const { wick } of cake.fire.candles.all) torchAt(cake, [...wick], 0.2);
    expect(detailsOf(cake, 'candles').map(({ lit }) => lit)).to.deep.equal([1, 2, 3, 4, 5]);
    expect(cake.measure().peakTemp).to.be.below(0.02);
  });

  it('only flicker at a tap', async () => {
    const cake = await restingCake({ lit: true });
    for (const seconds of [0, 0.1, 0.44]) holdBreath(cake, seconds);
    expect(cake.measure().candlesLit).to.equal(5);
  });

  it('do not stay lit in a breath that is still going', async () => {
    const cake = await restingCake({ tool: 'blow' });
    drag(cake, [-2.5, 3, 0], 0, 0, 1.2);
    cake.lightAll();
    play(cake, 0.1);
    expect([cake.measure().candlesLit, detailsOf(cake, 'wish')]).to.deep.equal([0, []]);
  });

  it('go out from the nearest outward', async () => {
    const cake = await restingCake({ lit: true });
    holdBreath(cake, 0.68);
    const [out, lit] = [false, true].map((wanted) =>
      cake.fire.candles.all.filter(({ isLit }) => isLit === wanted).map(({ wick }) => wick[0]),
    );
    expect([out.length, lit.length]).to.deep.equal([2, 3]);
    expect(Math.min(...out)).to.be.below(Math.min(...lit));
  });

  for (const candles of casesOf({ all: [1, 5, 12], quick: [12] })) {
    it(`grant one wish per lighting, and only to one breath that takes all ${candles}`, async () => {
      const cake = await restingCake({ candles });
      const wishes = () => detailsOf(cake, 'wish').length;
      const light = () => [cake.lightAll(), play(cake, 2.2)];
      holdBreath(cake, 1.2);
      expect(wishes()).to.equal(0);
      light();
      for (let count = 0; count < 2; count++) holdBreath(cake, 1.2);
      expect(detailsOf(cake, 'wish')).to.deep.equal([{ candles }]);
      light();
      if (candles > 1) holdBreath(cake, 0.7);
      else cake.fire.candles.setAll(false);
      holdBreath(cake, 1.2);
      expect([wishes(), cake.measure().candlesLit]).to.deep.equal([1, 0]);
      light();
      cake.blow(1);
      play(cake, 5);
      expect([
        wishes(),
        cake.sounds.filter(({ effect }) => effect === WISH).length,
        cake.measure().sprinkles,
      ]).to.deep.equal([2, 2, 200]);
      expect(new Set(cake.fire.sprinkles.all.map(({ state }) => state))).to.have.all.keys('stuck', 'lying');
    });
  }

  it('ride the jelly, with flames that trail', async () => {
    const cake = await restingCake({ lit: true });
    const [candle] = cake.fire.candles.all,
      before = candle.wick[0];
    drag(cake, [0, 2.5, 0.93], 200, 0, 0.2);
    cake.describe(1);
    expect(candle.prop.matrix[12]).to.be.above(before + 0.2);
    expect(candle.lean[0]).to.be.below(-0.2);
  });

  itInFull('make the jelly droop after about a minute', async () => {
    const cake = await restingCake({ lit: true });
    const heights = [];
    for (const seconds of [0, 25, 50]) heights.push([play(cake, seconds), cake.fire.candles.all[0].wick[1]][1]);
    expect(heights[0] - heights[1]).to.be.below(0.01);
    expect(heights[0] - heights[2]).to.be.within(0.03, 0.4);
  });
});

describe('the torch', () => {
  it('held for six seconds, melts drips in the local colour', async () => {
    const cake = await restingCake();
    torchAt(cake, [-0.5, 2.55, 0.8], 6, () => {});
    const { all, next } = cake.fire.drips;
    expect(cake.measure().drips).to.be.above(0);
    expect(all.at(next - 1).stripe).to.equal(5);
  });

  it('makes drips that run down the side, and merge into puddles at its foot', async () => {
    const cake = await restingCake();
    const { drips, puddles } = cake.fire;
    const leftAt = [];
    const watch = () =>
      leftAt.push(...drips.all.filter(({ state }) => state === 'falling').map(({ position }) => position[1]));
    torchAt(cake, [0.5, 1, 1.4], 6, watch);
    play(cake, 3, watch);
    expect(Math.max(...leftAt)).to.be.within(0, 0.1);
    expect(puddles.count).to.be.within(1, drips.count / 2);
    for (const { x, z, radius } of puddles.all.slice(0, puddles.count)) {
      expect(Math.hypot(x, z)).to.be.closeTo(LOWER.radius, 0.15);
      expect(radius).to.be.above(0.1);
    }
    cake.reset();
    expect(cake.describe(1).uniforms.puddleCount[0]).to.equal(0);
  });

  it('makes drips that trail a streak along the jelly, on a ledge as on a wall', async () => {
    const cake = await restingCake();
    const longest = { ledge: 0, wall: 0, offTheJelly: 0 };
    torchAt(cake, [0.5, 2.4, 0.8], 7, () => {
      for (const { state, tail, attachment } of cake.fire.drips.all) {
        if (state !== 'running') continue;
        const [level, upright] = [Math.hypot(tail[0], tail[2]), Math.abs(tail[1])];
        if (attachment.normal[1] > 0.99) {
          longest.ledge = Math.max(longest.ledge, level);
          longest.offTheJelly = Math.max(longest.offTheJelly, upright);
        } else longest.wall = Math.max(longest.wall, upright);
      }
    });
    expect(longest.ledge).to.be.above(0.15);
    expect(longest.wall).to.be.above(0.6);
    expect(longest.offTheJelly).to.be.below(0.12);
  });

  itInFull('held for two minutes, makes the cake droop and drip in the local colour, and then it sets', async () => {
    const cake = await restingCake();
    const before = topOf(cake);
    let most = 0;
    for (const [point, layer] of [
      [[-0.5, 2.55, 0.8], 5],
      // Low in its stripe, because the stripe above sinks toward the flame.
      [[0.7, 0.9, 1.33], 2],
    ]) {
      torchAt(cake, point, 60, (step) => step % 30 === 0 && (most = Math.max(most, cake.measure().drips)));
      const { all, next } = cake.fire.drips;
      expect(all.at(next - 1).stripe).to.equal(layer);
    }
    expect(Math.max(most, cake.measure().drips)).to.be.within(30, 40);
    expect(cake.sounds.filter(({ effect }) => effect === PLINK).length).to.be.above(40);
    play(cake, 25);
    expect(cake.simulating).to.be.false;
    expect(cake.measure())
      .to.include({ pieces: 1, peakTemp: 0, invertedTets: 0 })
      .and.have.property('volumeRatio')
      .closeTo(1, 0.05);
    const set = topOf(cake);
    expect(set / before).to.be.within(0.9, 0.995);
    cake.drop();
    rest(cake);
    expect(topOf(cake) / set, 'does not rise again').to.be.within(0.99, 1.002);
  });
});

describe("the cake's demo", () => {
  const at = (demoTime) => makeCake({ demo: true, demoTime });
  const pictureOf = (cake) => {
    const { pieces, sprites, props } = cake.describe(1);
    return [
      pieces.map(({ frames }) => [...frames]),
      [...sprites.data],
      props.filter(({ visible }) => visible).map(({ matrix }) => [...matrix]),
    ];
  };

  it('follows its timeline', async () => {
    const [falling, landed, cut, out, blown] = await Promise.all([0.1, 0.75, 2, 3.2, 3.8].map(at));
    expect(falling.jelly.bounds.min[1]).to.be.above(0.4);
    expect([landed, cut, out, blown].map((cake) => [cake.measure().pieces, cake.measure().candlesLit])).to.deep.equal([
      [1, 5],
      [2, 5],
      [2, 5],
      [2, 0],
    ]);
    const wedge = out.listPieces().toSorted((a, b) => a.restVolume - b.restVolume)[0];
    expect(wedge.center[2]).to.be.above(1.6);
    const before = cut.listPieces().find(({ id }) => id === wedge.id);
    const [sideways, , forward] = wedge.center.map((value, axis) => value - before.center[axis]);
    expect(forward, 'toward the camera').to.be.above(Math.abs(sideways));
    expect(wedge.min[1]).to.be.below(0.05);
    expect(blown.measure().sprinkles).to.equal(0);
  });

  itInFull('gives the same picture for the same time, frozen or in any loop, however late its meshing is', async () => {
    const running = await makeCake({ demo: true, seed: 9 });
    for (let step = 0; step < (4 + 2.5) * 120; step++) running.step();
    expect(pictureOf(running)).to.deep.equal(pictureOf(await at(2.5)));
  });
});
