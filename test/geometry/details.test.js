import { expect } from 'chai';
import { seededRandom } from '../../src/math/random.ts';
import { FrameUniforms } from '../../src/render/frame-uniforms.ts';
import { frameLayoutOf } from '../../src/render/gpu/program.ts';
import { QUALITIES } from '../../src/render/quality.ts';
import { STUDY_PROGRAMS } from '../../src/toys/study/catalogue.ts';
import { castScribble } from '../support/artwork.js';
import { enclosedVolume, expectWatertight } from '../support/meshes.js';
import { restingStudy, wholeGeometry } from '../support/study.js';
import { TallyGpu } from '../support/tally-gpu.js';

describe('coarser details', () => {
  it('may stray about a pixel for a few pieces at any quality, and further only in a crowd', async () => {
    const scene = (await restingStudy({ variant: 'whole-melon' })).describe(1);
    const frame = new FrameUniforms(new TallyGpu(), frameLayoutOf(STUDY_PROGRAMS));
    for (const quality of Object.values(QUALITIES)) {
      frame.setPicture(1280, 720, quality);
      const [few, many] = [4, 24].map((count) => {
        frame.setScene({ ...scene, pieces: Array(count).fill(scene.pieces[0]) });
        return frame.skinTolerance[0] / frame.fields.pixelAngle[0];
      });
      expect(few).to.be.below(1.2);
      expect(many).to.be.closeTo(quality.skinErrorPixels, 1e-3);
    }
  });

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
