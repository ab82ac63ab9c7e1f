import { expect } from 'chai';
import {
  control,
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
import { refuseWebGl2, replace, spy } from '../../support/stubs.js';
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

  it('is asked for again if a browser that is still starting has no adapter yet', async () => {
    const { requestAdapter } = GPU.prototype;
    let asked = 0;
    replace(GPU.prototype, 'requestAdapter', function () {
      return asked++ === 0 ? Promise.resolve(null) : requestAdapter.call(this);
    });
    expect((await mount()).getState().renderer).to.equal('webgpu');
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

  for (const [browser, arrange, expected] of [
    ['WebGL2', () => {}, ['ready', 'webgl2']],
    ['the card where there is no WebGL2', refuseWebGl2, ['error', 'device-lost']],
  ]) {
    it(`gives ${browser}, not a blank stage, when every device arrives lost`, async () => {
      const request = GPUAdapter.prototype.requestDevice;
      replace(GPUAdapter.prototype, 'requestDevice', async function () {
        const device = await request.call(this);
        device.destroy();
        await device.lost;
        return device;
      });
      arrange();
      const heard = record(document);
      await mount();
      expect(heard.map(([name, { reason, renderer }]) => [name, reason ?? renderer])).to.deep.equal([expected]);
    });
  }

  it('gives way to WebGL2 under auto after one loss, with the pieces kept', async () => {
    const study = await mountLanded();
    const before = study.getPieces();
    await loseDevice();
    await until(() => study.status === 'live');
    expect(study.getState().renderer).to.equal('webgl2');
    expect(study.getPieces()).to.deep.equal(before);
  });

  it('is not replaced for an element out of sight until that comes into view', async () => {
    spacer(3000);
    const study = await mountLanded({ renderer: 'webgpu', loading: 'eager' });
    const requests = spy(GPU.prototype, 'requestAdapter');
    await loseDevice();
    await frames(4);
    expect(requests.length).to.equal(0);
    study.scrollIntoView();
    await until(() => study.status === 'live');
  });

  /** Loses the device that many times, and waits for the element to answer each. */
  async function loseRepeatedly(study, times, between = () => {}) {
    for (let loss = 0; loss < times; loss++) {
      await loseDevice();
      between();
      await study.advance(0);
    }
  }

  it('has its old losses forgotten', async () => {
    const study = await mount({ renderer: 'webgpu' });
    let now = performance.now();
    replace(performance, 'now', () => now);
    await loseRepeatedly(study, 4, () => (now += 70_000));
    expect(study.status).to.equal('live');
  });

  it('may be lost any number of times in a hidden tab', async () => {
    const study = await mount({ renderer: 'webgl2' });
    replace(document, 'hidden', true);
    await loseRepeatedly(study, 4);
    expect(study.status).to.equal('live');
  });

  it('can be tried again from the card, which does not say that WebGPU is missing', async () => {
    const study = await mountLanded({ renderer: 'webgpu' });
    const before = study.getPieces();
    await loseRepeatedly(study, 3);
    expect(textOf(part(study, 'fallback')))
      .to.include('The jelly has stopped.')
      .and.not.include('needs');
    control(study, 'Try again').click();
    await study.ready;
    expect(study.getPieces()).to.deep.equal(before);
    await loseRepeatedly(study, 2);
    expect(study.status).to.equal('live');
  });
});
