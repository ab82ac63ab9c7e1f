import { expect } from 'chai';
import { planFracture } from '../../src/cutting/fracture.ts';
import { distanceAt } from '../../src/geometry/fields/field.ts';
import { finish } from '../../src/math/job.ts';
import { seededRandom } from '../../src/math/random.ts';
import { FRUITS } from '../../src/toys/press/catalogue.ts';
import { enclosedVolume, expectWatertight, pointsOf } from '../support/meshes.js';
import { gummyGeometry } from '../support/press.js';
import { seedsOf } from '../support/seeds.js';

const volumeOf = ({ skin }) => enclosedVolume(skin.positions, skin.triangles);
const plan = (fruit, seed) => finish(planFracture(gummyGeometry(fruit), seededRandom(seed)));

describe('a planned fracture', () => {
  for (const fruit of FRUITS) {
    it(`breaks the ${fruit} into closed pieces that add up to it`, () => {
      // 10 gives the fewest pieces and chips, 9 the most chips, and 3 the most pieces and the largest chips.
      for (const seed of seedsOf(20, [3, 9, 10])) {
        const shards = plan(fruit, seed);
        const [big, chips] = [false, true].map((wanted) =>
          shards.filter(({ isChip }) => isChip === wanted).map(({ geometry }) => volumeOf(geometry)),
        );
        expect(big.length, `seed ${seed}`).to.be.within(5, 7);
        expect(chips.length, `seed ${seed}`).to.be.within(6, 16);
        expect(Math.min(...chips), `seed ${seed}`).to.be.above(0);
        expect(Math.max(...chips), `seed ${seed}`).to.be.below(Math.min(...big));
        for (const { geometry } of shards) expectWatertight(geometry.skin.triangles);
        expect(
          [...big, ...chips].reduce((sum, volume) => sum + volume) / volumeOf(gummyGeometry(fruit)),
          `seed ${seed}`,
        ).to.be.closeTo(1, 0.001);
      }
    });
  }

  it('leaves the pineapple’s hole empty of tets, skin and caps', () => {
    const whole = gummyGeometry('pineapple');
    expect(distanceAt(whole.solid.filling.field, 0, 0.3, 0)).to.be.above(0.2);
    for (const { skin, shape } of [whole, ...plan('pineapple', 1).map(({ geometry }) => geometry)]) {
      for (const [positions, corners, count] of [
        [skin.positions, skin.triangles, 3],
        [shape.nodes, shape.tets, 4],
      ]) {
        const points = pointsOf(positions);
        const fromAxis = pointsOf(corners, count).map((_, index) => {
          const sum = (axis) =>
            corners
              .subarray(index * count, (index + 1) * count)
              .reduce((total, corner) => total + points[corner][axis] * 1e4, 0);
          return Math.hypot(sum(0), sum(2)) / count / 1e4;
        });
        expect(Math.min(...fromAxis)).to.be.above(0.2);
      }
    }
  });
});
