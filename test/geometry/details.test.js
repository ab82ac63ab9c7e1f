import { expect } from 'chai';
import { enclosedVolume, isWatertight } from '../support/meshes.js';
import { wholeMould } from '../support/study.js';

describe('coarser details', () => {
  for (const variant of ['whole-melon', 'whole-orange']) {
    it(`keep the ${variant} closed and as true as their roughness, with under a quarter of the triangles at the last`, () => {
      const { skin, details, volume } = wholeMould(variant);
      for (const { triangles, roughness } of details) {
        expect(isWatertight(triangles)).to.be.true;
        expect(enclosedVolume(skin.positions, triangles) / volume).to.be.closeTo(1, roughness + 1e-4);
      }
      expect(details.at(-1).triangles.length).to.be.below(skin.triangles.length / 4);
    });
  }
});
