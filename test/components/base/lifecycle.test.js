import { expect } from 'chai';
import {
  create,
  cutAcross,
  CUT_SECONDS,
  find,
  FULL,
  mountLanded,
  namesOf,
  onJelly,
  place,
  record,
  spacer,
} from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { spy } from '../../support/stubs.js';
import { frames, nextEvent, until } from '../../support/waiting.js';

describe('an element on a changing page', () => {
  before(() => skipDrawing());

  it('keeps its pieces and its display when it is moved', async () => {
    const study = await mountLanded();
    const before = study.getPieces();
    const heard = record(study);
    place(document.createElement('div')).append(study);
    await frames();
    expect(study.status).to.equal('live');
    expect(study.getPieces()).to.deep.equal(before);
    expect(heard).to.be.empty;
    study.clock = 'auto';
    study.nudge();
    await until(() => study.getState().time > 1.6);
  });

  it('finishes its cut when it is removed in the middle and put back', async () => {
    const study = await mountLanded();
    const heard = record(study, 'ready', 'cut');
    cutAcross(study);
    await study.advance(0.2);
    study.remove();
    await frames();
    expect(study.status).to.equal('idle');
    await place(study).advance(CUT_SECONDS);
    expect(namesOf(heard)).to.deep.equal(['ready', 'cut']);
  });

  it('starts when it is removed while starting and put back', async () => {
    const study = place(create());
    const { ready } = study;
    study.remove();
    await frames();
    expect(study.status).to.equal('idle');
    place(study);
    await ready;
    expect(study.status).to.equal('live');
  });

  it('frees every buffer and texture when it is removed', async () => {
    const made = [spy(GPUDevice.prototype, 'createBuffer'), spy(GPUDevice.prototype, 'createTexture')];
    const freed = [spy(GPUBuffer.prototype, 'destroy'), spy(GPUTexture.prototype, 'destroy')];
    const study = await mountLanded({ 'show-mesh': '' });
    cutAcross(study);
    await study.advance(CUT_SECONDS);
    study.remove();
    await frames();
    const gone = new Set(freed.flat().map(({ target }) => target));
    expect(made.flat().length).to.be.above(0);
    expect(made.flat().filter(({ result }) => !gone.has(result)).length).to.equal(0);
  });

  for (const style of ['width: 0; height: 0', 'width: 400px; height: 0', 'display: none']) {
    it(`works at "${style}", and draws when it gets a size`, async () => {
      const study = await mountLanded({ ...FULL, style });
      expect(study.status).to.equal('live');
      expect(study.cut(0, 0, 0, 0)).to.be.false;
      study.style.cssText = 'width: 400px; height: 300px';
      await until(() => find(study, 'canvas').width === 400 && find(study, 'canvas').height === 300);
      expect(study.pick(onJelly(study).x, onJelly(study).y)).not.to.be.null;
    });
  }

  it('waits inside a closed <details>, and starts when it opens', async () => {
    const details = place(document.createElement('details'));
    const study = place(create(), details);
    await frames(4);
    expect(study.status).to.equal('idle');
    details.open = true;
    await nextEvent(study, 'jelly-ready');
    await until(() => find(study, 'canvas').width === 400);
  });

  it('takes properties that were set before it was upgraded', async () => {
    const study = document.implementation.createHTMLDocument().createElement('jelly-study');
    Object.assign(study, { tool: 'Knife', paused: true, clock: 'manual' });
    await place(study).ready;
    expect([study.tool, study.status]).to.deep.equal(['knife', 'paused']);
  });

  describe('below the fold', () => {
    beforeEach(() => spacer(3000));

    it('stays idle until it nears the viewport', async () => {
      const study = place(create());
      await frames(4);
      expect(study.status).to.equal('idle');
      scrollTo(0, 3000 - innerHeight - 100);
      await nextEvent(study, 'jelly-ready');
      scrollTo(0, 0);
    });

    const STARTERS = {
      'loading="eager"': (study) => nextEvent(Object.assign(study, { loading: 'eager' }), 'jelly-ready'),
      ready: (study) => study.ready,
      'advance()': (study) => study.advance(0),
      'toBlob()': (study) => study.toBlob(),
    };
    for (const [name, start] of Object.entries(STARTERS)) {
      it(`is started by ${name}`, async () => {
        const study = place(create());
        await start(study);
        expect(study.status).to.equal('live');
      });
    }
  });
});
