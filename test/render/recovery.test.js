// Each new device compiles every shader again, which takes the software GPU many seconds.
import { expect } from 'chai';
import { create, cutAcross, CUT_SECONDS, find, mount, onJelly } from '../support/element.js';
import { drawOnlyPhotographs, loseDevice, pageContext } from '../support/gpu.js';
import { levelsBetween, meanLevelsBetween, PAPER, photograph, readPixels } from '../support/pixels.js';
import { logged } from '../support/stubs.js';

describe('the picture, when its device is lost,', () => {
  let study, errors;

  before(async () => {
    drawOnlyPhotographs();
    study = document.body.appendChild(
      create({ variety: 'golden', 'show-mesh': '', style: 'width: 240px; height: 100px' }),
    );
    await study.advance(6);
  });

  beforeEach(() => (errors = logged('error')));
  after(() => study.remove());

  it('shows the knife and the pieces with no GPU error, and the same again on a new device', async () => {
    cutAcross(study);
    await study.advance(CUT_SECONDS / 3);
    const point = onJelly(study);
    const before = (await photograph(study)).at(point);
    await loseDevice();
    const after = (await photograph(study)).at(point);
    expect(levelsBetween(before, PAPER)).to.be.above(20);
    expect(levelsBetween(after, before)).to.be.at.most(2);
    expect(errors).to.be.empty;
  });

  it('is the same through one shared WebGL2 context, for elements of two sizes, and after that is lost', async () => {
    const other = await mount({ variety: 'rose', style: 'width: 90px; height: 130px' });
    const expected = [await photograph(study), await photograph(other)];
    study.renderer = other.renderer = 'webgl2';
    for (const isLost of [false, true]) {
      if (isLost) await loseDevice();
      for (const each of [study, other]) await each.toBlob();
      // Straight from the canvases, after both have drawn.
      const shown = [study, other].map((each) => readPixels(find(each, 'canvas')));
      expect(Math.max(...shown.map((picture, index) => meanLevelsBetween(picture, expected[index])))).to.be.below(1);
      expect(pageContext().getError()).to.equal(0);
    }
  });
});
