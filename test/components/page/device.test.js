import { expect } from 'chai';
import {
  create,
  cutAcross,
  CUT_SECONDS,
  mount,
  mountLanded,
  namesOf,
  part,
  place,
  record,
  spacer,
  textOf,
} from '../../support/element.js';
import { loseDevice, pageContext, pageDevice, skipDrawing } from '../../support/gpu.js';
import { replace, spy } from '../../support/stubs.js';
import { frames, until } from '../../support/waiting.js';

const BACK_ENDS = {
  webgpu: { drawCall: [GPUQueue.prototype, 'submit'], currentDrawer: async () => (await pageDevice()).queue },
  webgl2: { drawCall: [WebGL2RenderingContext.prototype, 'drawElements'], currentDrawer: pageContext },
};

describe('the page’s device', () => {
  before(() => skipDrawing());
  beforeEach(() => loseDevice());

  it('is not asked for by an element below the fold, and is shared by all', async () => {
    const requests = spy(GPU.prototype, 'requestAdapter');
    spacer(3000);
    const studies = [place(create()), place(create()), place(create())];
    await frames(4);
    expect(requests.length).to.equal(0);
    await Promise.all(studies.map(({ ready }) => ready));
    expect(requests.length).to.equal(1);
  });

  for (const [renderer, { drawCall, currentDrawer }] of Object.entries(BACK_ENDS)) {
    it(`of ${renderer} is replaced twice, for every element and with its pieces; the third loss gives the card`, async () => {
      const studies = [await mountLanded({ renderer }), await mountLanded({ renderer })];
      cutAcross(studies[0]);
      await studies[0].advance(CUT_SECONDS);
      const before = studies.map((study) => study.getPieces());
      const heard = record(document);
      for (let loss = 0; loss < 2; loss++) {
        const draws = spy(...drawCall);
        await loseDevice();
        await until(() => studies.every(({ status }) => status === 'live'));
        const drawer = await currentDrawer();
        expect(draws.filter(({ target }) => target === drawer).length).to.be.at.least(2);
        expect(studies.map((study) => study.getPieces())).to.deep.equal(before);
      }
      expect(heard).to.be.empty;
      await loseDevice();
      await until(() => studies.every(({ status }) => status === 'unavailable'));
      expect(heard.map(([, { reason }]) => reason)).to.deep.equal(['device-lost', 'device-lost']);
      expect(textOf(part(studies[0], 'fallback'))).to.include('three times');
    });

    it(`of ${renderer} may be lost in the middle of a cut`, async () => {
      const study = await mountLanded({ renderer });
      const heard = record(study, 'cut', 'error');
      cutAcross(study);
      await study.advance(0.2);
      await loseDevice();
      await study.advance(CUT_SECONDS);
      expect(namesOf(heard)).to.deep.equal(['cut']);
    });
  }

  it('gives the card, not a blank stage, when every device arrives lost', async () => {
    const request = GPUAdapter.prototype.requestDevice;
    replace(GPUAdapter.prototype, 'requestDevice', async function () {
      const device = await request.call(this);
      device.destroy();
      await device.lost;
      return device;
    });
    const heard = record(document);
    const study = await mount();
    expect(study.status).to.equal('unavailable');
    expect(heard.map(([, { reason }]) => reason)).to.deep.equal(['device-lost']);
  });
});
