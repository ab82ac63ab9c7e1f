import { expect } from 'chai';
import { skipDrawing } from '../support/gpu.js';
import { keyboard } from '../support/input.js';
import { acrossJelly, CUT_SECONDS, expectProperties, namesOf, onJelly, record } from '../support/stage.js';
import { nextEvent } from '../support/waiting.js';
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

  it('takes no attribute that is not the element’s own', async () => {
    const { study } = await framed('&style=display:none&onclick=void+0&hidden');
    expect(study.getAttributeNames()).to.have.members(['variant', 'renderer', 'clock', 'quality']);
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
