import { expect } from 'chai';
import { create, FULL, mount, place } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';

skipDrawing();

const text = (study, selector) => study.shadowRoot.querySelector(selector).textContent.replaceAll(/\s+/g, ' ').trim();
const swatches = (study) => [...study.shadowRoot.querySelectorAll('.swatches button')];

describe('variant', () => {
  for (const [variant, number, heading, varieties, unit, grams] of [
    ['melon-slice', '009', 'Melon Jelly.', ['Crimson', 'Golden', 'Rosé'], 'µJ', 75.4],
    ['whole-melon', '010', 'Whole Melon.', ['Crimson', 'Golden', 'Rosé'], 'mJ', 10_730],
    ['whole-orange', '032', 'Whole Orange.', ['Navel', 'Blood', 'Cara Cara'], 'mJ', 343.6],
  ]) {
    it(`${variant} has its own words, varieties and scale`, async () => {
      const study = await mount({ ...FULL, variant });
      expect(text(study, '.kicker')).to.equal(`MATERIAL STUDIES / NO. ${number}`);
      expect(text(study, '.heading')).to.equal(heading);
      expect(swatches(study).map((button) => button.textContent.trim())).to.deep.equal(varieties);
      expect(text(study, '[part="readouts"]')).to.contain(unit);
      expect(study.getState().mass / grams).to.be.closeTo(1, 0.01);
    });
  }

  it('renews ready at once, fires jelly-ready again, and never reuses a piece id', async () => {
    const study = await mount();
    const first = study.ready;
    let readies = 0;
    study.addEventListener('jelly-ready', () => readies++);
    study.variant = 'Whole Orange';
    expect(study.ready).not.to.equal(first);
    expect(study.status).to.equal('loading');
    await study.ready;
    expect(readies).to.equal(1);
    expect(study.getPieces().map(({ id }) => id)).to.deep.equal([2]);
    expect(study.getPieces()[0].restVolume).to.be.closeTo(9.79, 0.1);
  });

  it('lets the last of several quick changes win, in the middle of a cut too', async () => {
    const study = await mount({ variant: 'whole-melon' });
    await study.advance(2);
    const { x, y } = study.project(study.getPieces()[0].center);
    expect(study.cut(x, y - 140, x, y + 140)).to.equal(true);
    const heard = [];
    for (const name of ['jelly-cut', 'jelly-ready', 'jelly-error'])
      study.addEventListener(name, () => heard.push(name));
    for (const variant of ['whole-orange', 'whole-melon', 'melon-slice']) study.variant = variant;
    await study.advance(2);
    expect(heard).to.deep.equal(['jelly-ready']);
    expect(study.getPieces().map(({ restVolume }) => Math.round(restVolume))).to.deep.equal([1]);
  });

  it('gives its own first variety for another variant’s, whichever is set first', async () => {
    const study = create({ variety: 'Cara Cara' });
    expect(study.variety).to.equal('crimson');
    study.variant = 'whole-orange';
    expect(study.variety).to.equal('cara-cara');
    study.variety = 'golden';
    await place(study).ready;
    expect(study.variety).to.equal('navel');
  });

  it('reflects a variety chosen in the panel', async () => {
    const study = await mount({ ...FULL, variant: 'whole-orange' });
    swatches(study)[1].click();
    expect(study.getAttribute('variety')).to.equal('blood');
  });
});
