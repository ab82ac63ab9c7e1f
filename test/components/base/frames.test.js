import { expect } from 'chai';
import { find, FULL, mount, spacer } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { devtools } from '../../support/input.js';
import { afterTest, replace, spy } from '../../support/stubs.js';
import { frames, until } from '../../support/waiting.js';

const QUIET_FRAMES = 15;

describe('frame requests', () => {
  let requests;

  const untilQuiet = () =>
    until(async () => {
      requests.length = 0;
      await frames(QUIET_FRAMES);
      return requests.length === 0;
    });

  before(() => skipDrawing());
  beforeEach(() => (requests = spy(window, 'requestAnimationFrame')));

  it('stop at rest, and start again with a nudge', async () => {
    const study = await mount({ ...FULL, clock: 'auto', tool: 'knife' });
    await study.advance(8);
    await untilQuiet();
    const { time, asleep } = study.getState();
    expect(asleep).to.be.true;
    study.nudge();
    await until(() => study.getState().time > time);
  });

  it('stop while paused, and time stops with them', async () => {
    const study = await mount({ clock: 'auto' });
    study.paused = true;
    const { time } = study.getState();
    await untilQuiet();
    expect(study.getState()).to.include({ time, asleep: false });
    study.paused = false;
    await until(() => study.getState().time > time);
  });

  it('stop off screen, where the render targets are freed', async () => {
    const textures = spy(GPUDevice.prototype, 'createTexture');
    const freed = spy(GPUTexture.prototype, 'destroy');
    const targets = () =>
      textures.filter(({ result }) => result.width === 400 && !freed.some(({ target }) => target === result)).length;
    const study = await mount({ clock: 'auto' });
    expect(targets()).to.be.above(0);
    spacer(3000);
    scrollTo(0, 2000);
    await untilQuiet();
    expect(targets()).to.equal(0);
    const { time } = study.getState();
    scrollTo(0, 0);
    await until(() => study.getState().time > time);
    expect(targets()).to.be.above(0);
  });

  it('stop in a hidden tab', async () => {
    const study = await mount({ clock: 'auto' });
    const setHidden = (hidden) => {
      replace(document, 'hidden', hidden);
      document.dispatchEvent(new Event('visibilitychange'));
    };
    setHidden(true);
    const { time } = study.getState();
    await untilQuiet();
    expect(study.getState()).to.include({ time, asleep: false });
    setHidden(false);
    await until(() => study.getState().time > time);
  });

  it('do not come from setting a property to the value that it has', async () => {
    const study = await mount();
    await untilQuiet();
    Object.assign(study, { firmness: '50%', tool: 'hand', renderer: 'auto' });
    await frames();
    expect([requests.length, study.status]).to.deep.equal([0, 'live']);
  });

  it('are never endless for a backdrop that is no colour, or is the ink’s own', async () => {
    const study = await mount();
    for (const backdrop of ['papr', 'currentColor']) {
      study.style.setProperty('--jelly-backdrop', backdrop);
      await frames(QUIET_FRAMES);
      requests.length = 0;
      await frames(QUIET_FRAMES);
      expect(requests.length, backdrop).to.equal(0);
    }
  });

  it('redraw sharp when the pixel ratio changes at rest, as far as the quality allows', async () => {
    const study = await mount({ quality: 'high' });
    await devtools('Emulation.setDeviceMetricsOverride', {
      width: innerWidth - 1,
      height: innerHeight,
      deviceScaleFactor: 2,
      mobile: false,
    });
    afterTest(() => devtools('Emulation.clearDeviceMetricsOverride'));
    await until(() => find(study, 'canvas').width === 800);
    study.quality = 'low';
    await study.advance(0);
    expect(find(study, 'canvas').width).to.equal(400);
  });
});
