import { expect } from 'chai';
import { seededRandom } from '../../src/math/random.ts';
import { castScribble } from '../support/artwork.js';
import { enclosedVolume, expectWatertight } from '../support/meshes.js';
import { wholeGeometry } from '../support/study.js';

describe('coarser details', () => {
  for (const variant of ['whole-melon', 'whole-orange']) {
    it(`keep the ${variant} closed and as true as their roughness, with under a quarter of the triangles at the last`, () => {
      const { skin, details, volume } = wholeGeometry(variant);
      for (const { triangles, roughness } of details) {
        expectWatertight(triangles);
        expect(enclosedVolume(skin.positions, triangles) / volume).to.be.closeTo(1, roughness + 1e-4);
      }
      expect(details.at(-1).triangles.length).to.be.below(skin.triangles.length / 4);
    });
  }

  it('keep the strokes of a custom shape closed, and more than twice as true', () => {
    for (const { skin, details, volume } of castScribble(2, seededRandom(3)).geometries) {
      for (const { triangles, roughness } of details) {
        expectWatertight(triangles);
        expect(enclosedVolume(skin.positions, triangles) / volume).to.be.closeTo(1, 0.45 * roughness + 1e-4);
      }
    }
  });
});
