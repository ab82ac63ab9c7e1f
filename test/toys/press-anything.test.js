import { expect } from 'chai';
import { distanceAt } from '../../src/geometry/fields/field.ts';
import { finish } from '../../src/math/job.ts';
import { seededRandom } from '../../src/math/random.ts';
import { meshSpecimen } from '../../src/specimens/specimen.ts';
import { BurstPlan } from '../../src/toys/press/burst-plan.ts';
import { GUMMIES } from '../../src/toys/press/catalogue.ts';
import { LONG_PLATEN, PLATEN } from '../../src/toys/press/constants.ts';
import { fitMeshed } from '../../src/toys/press/fitting.ts';
import { castBlocks, castScribble } from '../support/artwork.js';
import { expectWatertight, pointsOf } from '../support/meshes.js';
import { deepestInSteel, outOfView, pressToBurst, pressUntil, restingPress } from '../support/press.js';
import { castShape, SHAPES } from '../support/sculptures.js';
import { casesOf, seedsOf } from '../support/seeds.js';
import { settle } from '../support/study.js';

const fit = (name) => finish(fitMeshed(CASTS[name](), /letters/.test(name)));
const standing = (blocks) => castBlocks(blocks, { pose: 'stand' });

const CASTS = {
  'six letters': () => castScribble(6, seededRandom(3), 'stand'),
  'one tall stroke': () => standing([[10, 10, 50, 290]]),
  'three lines of eight letters': () =>
    standing(
      Array.from({ length: 24 }, (_, index) => {
        const [left, top] = [10 + (index % 8) * 60, 10 + Math.floor(index / 8) * 100];
        return [left, top, left + 26, top + 70];
      }),
    ),
  'the bear': () => finish(meshSpecimen(GUMMIES['gummy-bear'])),
  ...Object.fromEntries(Object.keys(SHAPES).map((name) => [`the ${name}`, () => castShape(name)])),
};

const sizeOf = (press) => {
  const [{ min, max }] = press.listPieces();
  return max.map((high, axis) => high - min[axis]);
};
const restVolumeOf = (press) => press.listPieces().reduce((sum, { restVolume }) => sum + restVolume, 0);

// any-specimen.test.js bursts a model and the bear in every run.
for (const name of casesOf({ all: Object.keys(CASTS), quick: ['six letters'] })) {
  describe(`${name} under the press`, () => {
    let fitted;
    const fitting = () => (fitted ??= fit(name));

    it('fills the room under its platen, bulges, and springs back', async () => {
      const press = await restingPress({ fruit: 'custom', fitting: fitting() });
      const { platen, height } = press.parts;
      const before = sizeOf(press);
      expect(platen).to.equal(/letters/.test(name) ? LONG_PLATEN : PLATEN);
      const span = 2 * (platen.halfX + platen.radius);
      expect(before[0]).to.be.below(span);
      expect(Math.max(before[0] / span, before[1] / 1.62)).to.be.above(0.75);
      expect(before[1] / height).to.be.within(0.9, 1.02);
      pressUntil(
        press,
        () => press.squash >= 0.5,
        () => expect(deepestInSteel(press)).to.be.below(0.01),
      );
      const squashed = sizeOf(press);
      expect(squashed[0] * squashed[2]).to.be.above(1.5 * before[0] * before[2]);
      expect(press.measure().volumeRatio).to.be.closeTo(1, 0.05);
      press.raise();
      expect(settle(press)).to.be.below(10);
      expect(press.measure()).to.include({ phase: 'ready', pieces: 1, invertedTets: 0 });
      for (const [axis, length] of sizeOf(press).entries()) expect(length).to.be.closeTo(before[axis], 0.06);
    });

    for (const seed of seedsOf(10, [1])) {
      it(`bursts into closed pieces, which come to rest in their own shapes, on seed ${seed}`, async () => {
        const press = await restingPress({ fruit: 'custom', fitting: fitting(), seed });
        const whole = restVolumeOf(press);
        expect(pressToBurst(press)).to.be.below(9);
        expect(press.display.burst.pressure).to.be.within(100, 399);
        expect(press.display.burst.pieces).to.be.within(Math.max(10, fitting().cagedParts.length), 48);
        expect(restVolumeOf(press) / whole).to.be.within(0.96, 1.03);
        expect(settle(press)).to.be.below(10);
        expect([press.measure().invertedTets, press.jelly.world.rescues]).to.deep.equal([0, 0]);
        expect(outOfView(press)).to.be.empty;
        for (const { geometry, body } of press.jelly.pieces) {
          expectWatertight(geometry.skin.triangles);
          expect(body.fit.deviation).to.be.below(0.15);
        }
      });
    }

    for (const end of casesOf({ all: [0, 1 - 2 ** -32], quick: [] })) {
      it(`bursts even if every random number is ${end}`, async () => {
        const press = await restingPress({ fruit: 'custom', fitting: fitting() });
        press.burstPlan = new BurstPlan(press.parts, () => end);
        expect(pressToBurst(press)).to.be.below(9);
        expect(settle(press)).to.be.below(10);
      });
    }
  });
}

describe('lettering under the press', () => {
  it('is made taller only if it may be, and its picture with it', () => {
    const word = standing([10, 110, 210, 310, 410].map((left) => [left, 10, left + 50, 100]));
    const [plain, tall] = [false, true].map((mayStretch) => finish(fitMeshed(word, mayStretch)));
    const stretch = tall.height / plain.height;
    expect(stretch).to.be.above(1.5);
    expect(tall.geometries[0].volume / plain.geometries[0].volume).to.be.closeTo(stretch, 0.01);
    expect(plain.specimen.artwork.scale[1] / tall.specimen.artwork.scale[1]).to.be.closeTo(stretch, 1e-4);
    const [{ field, skin }] = tall.cagedParts;
    expect(Math.max(...pointsOf(skin.positions).map((point) => Math.abs(distanceAt(field, ...point))))).to.be.below(
      0.01,
    );
  });
});
