import { expect } from 'chai';
import { create, find, onJelly } from '../support/element.js';
import { drawOnlyPhotographs } from '../support/gpu.js';
import { levelsBetween, PAPER, photograph } from '../support/pixels.js';
import { afterTest, logged, spy } from '../support/stubs.js';
import { until } from '../support/waiting.js';

describe('the picture', () => {
  let study, errors;

  /** The top corners look furthest across the floor. */
  function expectFarFloor({ width, at }, colour) {
    for (const x of [0, width - 1])
      expect(levelsBetween(at({ x, y: 0 }), colour), `${at({ x, y: 0 }).join()} at x = ${x}`).to.be.at.most(2);
  }

  before(async () => {
    drawOnlyPhotographs();
    study = document.body.appendChild(create({ style: 'width: 240px; height: 100px' }));
    await study.advance(6);
  });

  beforeEach(() => (errors = logged('error')));
  after(() => study.remove());

  it('is a PNG of the stage, with red jelly on a floor of #E2DFDA', async () => {
    expect((await study.toBlob()).type).to.equal('image/png');
    const picture = await photograph(study);
    expect([picture.width, picture.height]).to.deep.equal([240, 100]);
    expectFarFloor(picture, PAPER);
    const [red, green, blue] = picture.at(onJelly(study));
    expect(red).to.be.above(Math.max(green, blue));
    expect(levelsBetween([red, green, blue], PAPER)).to.be.above(40);
    expect(errors).to.be.empty;
  });

  for (const [css, colour] of [
    ['white', [255, 255, 255]],
    ['#14161c', [0x14, 0x16, 0x1c]],
    ['hsl(210 100% 50%)', [0, 128, 255]],
  ]) {
    it(`redraws by itself on a backdrop of ${css}, set at rest`, async () => {
      const draws = spy(GPUQueue.prototype, 'submit');
      study.style.setProperty('--jelly-backdrop', css);
      await until(() => draws.length > 0);
      expectFarFloor(await photograph(study), colour);
    });
  }

  it('stays on paper when the backdrop is not a colour', async () => {
    const draws = spy(GPUQueue.prototype, 'submit');
    study.style.setProperty('--jelly-backdrop', 'papr');
    afterTest(() => study.style.removeProperty('--jelly-backdrop'));
    await until(() => draws.length > 0);
    expectFarFloor(await photograph(study), PAPER);
    expect(find(study, '.frame').classList.contains('dark')).to.be.false;
  });

  it('leaves the page alone through a transparent backdrop, whose ink follows its change of theme', async () => {
    afterTest(() =>
      [document.body, study].map(({ style }) =>
        ['background', 'color', '--jelly-backdrop'].map((name) => style.removeProperty(name)),
      ),
    );
    study.style.setProperty('--jelly-backdrop', 'transparent');
    await until(() => getComputedStyle(find(study, '.frame')).backgroundColor === 'rgba(0, 0, 0, 0)');
    Object.assign(document.body.style, { background: '#102030', color: 'white' });
    await until(() => find(study, '.frame').classList.contains('dark'));
    expect([...(await photograph(study)).data.subarray(0, 4)]).to.deep.equal([0, 0, 0, 0]);
  });

  for (const [name, value] of [
    ['variety', 'golden'],
    ['showMesh', true],
  ]) {
    it(`changes with ${name}`, async () => {
      const row = ({ at, width }) => Array.from({ length: width }, (_, x) => at({ x, y: onJelly(study).y }));
      const before = row(await photograph(study));
      study[name] = value;
      const after = row(await photograph(study));
      expect(Math.max(...after.map((pixel, x) => levelsBetween(pixel, before[x])))).to.be.above(20);
      expect(errors).to.be.empty;
    });
  }
});
