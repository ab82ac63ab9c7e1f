import { expect } from 'chai';
import { SPECIMENS } from '../../src/toys/study/catalogue.ts';
import { expectWatertight } from '../support/meshes.js';
import { castShape } from '../support/sculptures.js';
import { seedsOf } from '../support/seeds.js';
import { maxDistortionOf, worstDistortion } from '../support/shape.js';
import { deepestOverlap, meshOnce, playToCap, restingStudy, settle } from '../support/study.js';

const CASTS = {
  'the bear': () => meshOnce(SPECIMENS['gummy-bear']),
  'a sculpted animal': () => castShape('animal'),
};

describe('a figure that is cut at random up to its cap', () => {
  for (const [name, cast] of Object.entries(CASTS)) {
    for (const seed of seedsOf(10, name === 'the bear' ? [1] : [])) {
      it(`ends in closed, sound and sleeping pieces: ${name}, seed ${seed}`, async () => {
        const study = await restingStudy({ casting: cast() });
        playToCap(study, seed);
        expect(settle(study), 'seconds to sleep').to.be.below(10);
        expect(study.measure()).to.include({ pieces: study.specimen.maxPieces, invertedTets: 0 });
        expect(study.jelly.world.rescues, 'NaN rescues').to.equal(0);
        expect(worstDistortion(study), 'distortion').to.be.below(maxDistortionOf(study));
        expect(deepestOverlap(study), 'deepest overlap').to.be.below(0.05);
        for (const { geometry } of study.jelly.pieces) expectWatertight(geometry.skin.triangles);
      });
    }
  }
});
