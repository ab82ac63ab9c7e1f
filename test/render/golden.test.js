import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { svgAddress } from '../support/artwork.js';
import { mount } from '../support/element.js';
import { drawOnlyPhotographs } from '../support/gpu.js';
import { meanLevelsBetween, photograph, readPixels } from '../support/pixels.js';
import { itInFull } from '../support/seeds.js';

const STAGE = { style: 'width: 300px; height: 210px', quality: 'medium' };

/** Of WebGPU, and then of WebGL2 drawing the same moment. */
async function expectGolden(study, name) {
  const blob = await study.toBlob();
  const { share } = await executeServerCommand('compare-with-golden', {
    name,
    bytes: [...new Uint8Array(await blob.arrayBuffer())],
  });
  expect(share, `share of pixels unlike test/render/golden/${name}.png; see stills/golden-${name}.png`).to.be.below(
    0.01,
  );
  expect(study.getState().renderer).to.equal('webgpu');
  study.renderer = 'webgl2';
  const other = await photograph(study);
  expect(study.getState().renderer).to.equal('webgl2');
  expect(
    meanLevelsBetween(readPixels(await createImageBitmap(blob)), other),
    'mean levels between the back ends',
  ).to.be.below(1);
}

describe('golden images, on both back ends,', () => {
  before(() => drawOnlyPhotographs());

  it('show the slice at rest', async () => {
    const study = await mount(STAGE);
    await study.advance(4);
    await expectGolden(study, 'slice-rest');
  });

  it('show the knife on the board, seen through a golden slice', async () => {
    const study = await mount({ ...STAGE, variety: 'golden' });
    await study.advance(4);
    const [from, to] = [study.project([-1.2, 0.58, 0.4]), study.project([1.2, 0.58, -0.3])];
    study.cut(from.x, from.y, to.x, to.y);
    await study.advance(0.7);
    await expectGolden(study, 'slice-cut');
  });

  it('show a fig in pieces under the press', async () => {
    const press = await mount({ ...STAGE, tag: 'jelly-press', fruit: 'fig' });
    press.press();
    await press.advance(12);
    await expectGolden(press, 'press-fig-pieces');
  });

  itInFull('show the cake as its demo sets the wedge down', async () => {
    await expectGolden(await mount({ ...STAGE, tag: 'jelly-cake', demo: '', 'demo-time': 3.15 }), 'cake-wedge');
  });

  it('show the cake as a lantern', async () => {
    const cake = await mount({ ...STAGE, tag: 'jelly-cake', lit: '', 'lights-off': '' });
    await cake.advance(3);
    await expectGolden(cake, 'cake-lights-off');
  });

  itInFull('show a logo in its own colours, with white and black among them', async () => {
    const logo = svgAddress(
      '<circle cx="30" cy="30" r="22" fill="none" stroke="#e22" stroke-width="14"/><path d="M66 2h16v56H66z" fill="#fff"/><path d="M82 2h16v56H82z" fill="#17f"/><path d="M0 70h98" stroke="#000" stroke-width=".3"/>',
    );
    const study = await mount({ ...STAGE, src: logo });
    await study.advance(3);
    await expectGolden(study, 'custom-logo');
  });

  for (const [variant, slant] of [
    ['whole-melon', 0.7],
    ['whole-orange', 1.6],
  ]) {
    itInFull(`show the inside of the ${variant}`, async () => {
      const study = await mount({ ...STAGE, variant });
      await study.advance(6);
      const {
        center: [x, , z],
        max: [, top],
      } = study.getPieces()[0];
      const [from, to] = [study.project([x + slant, top, z - 3]), study.project([x - slant, top, z + 3])];
      study.cut(from.x, from.y, to.x, to.y);
      await study.advance(8);
      await expectGolden(study, `${variant}-halves`);
    });
  }
});
