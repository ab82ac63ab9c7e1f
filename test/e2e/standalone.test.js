import { expect } from 'chai';
import { skipDrawing } from '../support/gpu.js';
import { keyboard, mouse } from '../support/input.js';
import {
  acrossJelly,
  control,
  CUT_SECONDS,
  expectProperties,
  namesOf,
  onJelly,
  part,
  record,
  textOf,
} from '../support/stage.js';
import { afterTest } from '../support/stubs.js';
import { frames, nextEvent, until } from '../support/waiting.js';
import { openFrame, openWindow, requestsOf } from '../support/windows.js';

const PAGE = '/dist/standalone/melon-jelly-knife.html?clock=manual&quality=low';

async function framed(parameters = '') {
  const scope = await openFrame({ src: PAGE + parameters });
  skipDrawing(scope);
  return started(scope);
}

async function started(scope) {
  const study = scope.document.querySelector('jelly-study');
  await study.advance(1.5);
  return { scope, study, hook: Reflect.get(scope, '__melon') };
}

const asTopWindow = (address) => {
  const scope = open(address);
  afterTest(() => scope.close());
  return scope;
};

const inAFrame = (src) => {
  const frame = Object.assign(document.createElement('iframe'), { width: 500, height: 600, src });
  afterTest(() => frame.remove());
  return document.body.appendChild(frame).contentWindow;
};

/** Gives a page's element once it is ready. A new window keeps its globals for its first page, so they change in time. */
async function withoutWebGpu(show, page, { hasWebGl2 = true } = {}) {
  const scope = show(`/dist/standalone/${page}`);
  skipDrawing(scope);
  delete scope.Navigator.prototype.gpu;
  if (!hasWebGl2) scope.WebGL2RenderingContext.prototype.getExtension = () => null;
  await until(() => scope.location.href !== 'about:blank' && scope.document.readyState === 'complete');
  const toy = scope.document.querySelector('jelly-study, jelly-press');
  await toy.ready;
  return toy;
}

describe('a standalone page without WebGPU', () => {
  const OFFER = 'Start it with WebGL2';

  for (const page of ['melon-jelly-knife.html?clock=manual', 'jelly-press.html?clock=manual']) {
    it(`in a frame starts on WebGL2 (${page})`, async () => {
      const toy = await withoutWebGpu(inAFrame, page);
      expect([toy.renderer, toy.status, toy.getState().renderer]).to.deep.equal(['auto', 'live', 'webgl2']);
    });

    it(`as the top window shows the card, whose button starts the toy (${page})`, async () => {
      const toy = await withoutWebGpu(asTopWindow, page);
      expect(textOf(part(toy, 'fallback'))).to.include('needs WebGPU');
      await until(() => control(toy, OFFER));
      await mouse.click(control(toy, OFFER));
      await toy.ready;
      expect([toy.status, toy.getState().renderer, part(toy, 'fallback')]).to.deep.equal(['live', 'webgl2', null]);
    });
  }

  it('offers no button where WebGL2 does not work either', async () => {
    const toy = await withoutWebGpu(asTopWindow, 'melon-jelly-knife.html?clock=manual', { hasWebGl2: false });
    await frames();
    expect(textOf(part(toy, 'fallback')))
      .to.include('needs WebGPU')
      .and.not.to.include(OFFER);
  });

  it('in a frame keeps to WebGPU if its address says so', async () => {
    const toy = await withoutWebGpu(inAFrame, 'melon-jelly-knife.html?clock=manual&renderer=webgpu');
    expectProperties(toy, { renderer: 'webgpu', status: 'unavailable' });
  });

  it('as the top window starts on WebGL2 if its address allows that', async () => {
    const toy = await withoutWebGpu(asTopWindow, 'melon-jelly-knife.html?clock=manual&renderer=auto');
    expect(toy.getState().renderer).to.equal('webgl2');
  });
});

describe('the standalone page', () => {
  it('as the top window is greedy, takes keys with nothing focused, and fetches nothing', async () => {
    const { scope, study } = await started(await openWindow(PAGE));
    expect([study.gestures, study.renderer, study.status]).to.deep.equal(['greedy', 'webgpu', 'live']);
    const heard = record(study, 'change', 'reset');
    // Escape gives up the focus that the key before it took.
    await keyboard.press('k', 'Escape', 'Space', 'Escape', 'r', 'Escape', 'Control+k');
    expect(namesOf(heard)).to.deep.equal(['change', 'change', 'reset']);
    expectProperties(study, { tool: 'knife', paused: true });
    expect(scope.scrollY).to.equal(0);
    expect(requestsOf(scope)).to.be.empty;
  });

  it('in a frame is cooperative, and fills it', async () => {
    const { scope, study } = await framed();
    const { scrollWidth, scrollHeight } = scope.document.documentElement;
    expect(study.gestures).to.equal('cooperative');
    expect([study.offsetWidth, study.offsetHeight, scrollWidth, scrollHeight]).to.deep.equal([500, 400, 500, 400]);
  });

  it('takes attributes, a backdrop and a plain heading from the query and the fragment', async () => {
    const { scope, study } = await framed(
      '&Variety=Ros%C3%A9&firmness=20%25&tool=hand&backdrop=102030&heading=%3Cb%3EOurs%3C/b%3E#tool=knife&show-mesh',
    );
    expectProperties(study, { variety: 'rose', firmness: 0.2, tool: 'knife', showMesh: true });
    expect(scope.getComputedStyle(scope.document.documentElement).backgroundColor).to.equal('rgb(16, 32, 48)');
    expect(study.querySelector('[slot="heading"]').textContent).to.equal('<b>Ours</b>');
    scope.location.hash = 'variety=golden';
    await nextEvent(scope, 'hashchange');
    expect(study.variety).to.equal('golden');
  });

  for (const [written, colors] of [
    ['&colors=#f26,#f90', '#f26, #f90'],
    ['&colors=red, #f90', 'red, #f90'],
    ['&colors=f26+f90', '#f26, #f90'],
    ['#colors=#f26, #f90', '#f26, #f90'],
  ]) {
    it(`takes "${written}", and what follows it`, async () => {
      const { study } = await framed(`${written}&ui=&tools=knife&camera-orbit=-20deg+75deg+90%&disable-zoom`);
      expectProperties(study, { colors, ui: '', tools: 'knife', cameraOrbit: '-20deg 75deg 90%', disableZoom: true });
    });
  }

  it('paints nothing behind a transparent backdrop, and takes a font weight', async () => {
    const { scope, study } = await framed('&backdrop=transparent&font-weight=300');
    for (const layer of [scope.document.documentElement, scope.document.body, part(study, 'stage').parentElement])
      expect(scope.getComputedStyle(layer).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
    expect(scope.getComputedStyle(study).getPropertyValue('--jelly-font-weight')).to.equal('300');
  });

  it('takes no attribute that is not the element’s own', async () => {
    const { study } = await framed('&style=display:none&onclick=void+0&hidden');
    expect(study.getAttributeNames()).to.have.members(['variant', 'clock', 'quality']);
  });

  it('can be stepped through a cut from its hook', async () => {
    const { study, hook } = await framed();
    const [{ id }] = hook.pieces();
    expect(hook.pick(onJelly(study).x, onJelly(study).y).piece).to.equal(id);
    expect(hook.planCut(0, 0, 0, 0).rejected).to.equal('missed');
    expect(() => hook.planCut(0, 0, NaN, 0)).to.throw('x2');
    const plan = hook.planCut(...acrossJelly(study).flatMap(({ x, y }) => [x, y]));
    expect([plan.rejected, [...plan.pieces], hook.sim.pieces]).to.deep.equal([null, [id], 1]);
    expect(hook.startCut(plan)).to.be.true;
    await hook.advance(CUT_SECONDS);
    expect(hook.sim.pieces).to.equal(2);
    expect(hook.sim).to.be.frozen;
    expect(hook.camera).to.be.frozen;
    for (const place of hook.camera.eye) expect(place).to.be.finite;
  });
});
