import { expect } from 'chai';
import { deepestInSteel, makePress, pressToBurst } from '../support/press.js';
import { everySpecimen } from '../support/specimens.js';
import { meshOnce, restingStudy, run, settle, strokeThrough, topOf } from '../support/study.js';
import { casesOf } from '../support/seeds.js';

const restVolumeOf = (toy) => toy.listPieces().reduce((sum, { restVolume }) => sum + restVolume, 0);

for (const specimen of casesOf({
  all: everySpecimen(),
  quick: everySpecimen().filter(({ anatomy }) => anatomy === 'gummy-bear'),
})) {
  describe(`the ${specimen.anatomy}`, () => {
    it('is cut in the study, and its pieces come to rest', async () => {
      const study = await restingStudy({ casting: meshOnce(specimen) });
      const before = { pieces: study.measure().pieces, volume: restVolumeOf(study) };
      expect(study.cut(strokeThrough(study, topOf(study), 0.1, 2 * specimen.scale))).to.be.true;
      expect(settle(study, 15)).to.be.below(15);
      expect(study.measure().pieces).to.be.above(before.pieces);
      expect(study.measure().invertedTets).to.equal(0);
      expect(restVolumeOf(study) / before.volume).to.be.within(0.9, 1.02);
    });

    it('fits under the press, bursts, and its pieces come to rest', async () => {
      const press = await makePress({ fruit: specimen.anatomy, specimen });
      run(press, 1.5);
      const before = { pieces: press.measure().pieces, volume: restVolumeOf(press) };
      expect(deepestInSteel(press)).to.be.below(0.01);
      expect(pressToBurst(press)).to.be.below(15);
      expect(press.display.burst.pressure).to.be.within(20, 399);
      expect(settle(press, 15)).to.be.below(15);
      expect(press.measure().pieces).to.be.above(before.pieces);
      expect(restVolumeOf(press) / before.volume).to.be.within(0.97, 1.02);
    });
  });
}
