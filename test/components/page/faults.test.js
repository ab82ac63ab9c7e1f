import { expect } from 'chai';
import { BackgroundJob } from '../../../components/page/background.ts';
import { Study } from '../../../src/toys/study/study.ts';
import { control, cutAcross, mount, mountLanded, part, record, textOf } from '../../support/element.js';
import { loseDevice, pageDevice, skipDrawing } from '../../support/gpu.js';
import { logged, refuseWebGl2, replace } from '../../support/stubs.js';
import { until } from '../../support/waiting.js';

const reasonsOf = (heard) => heard.map(([, { reason }]) => reason);
const throwing = (message) => () => {
  throw new TypeError(message);
};

/** Makes the GPU report an error that no call returned, as a draw with a bad pipeline does. */
async function raiseGpuError() {
  logged('error');
  const error = new GPUValidationError('Invalid pipeline');
  (await pageDevice()).dispatchEvent(new GPUUncapturedErrorEvent('uncapturederror', { error }));
}

function breakPipeline(label) {
  const create = GPUDevice.prototype.createRenderPipelineAsync;
  replace(GPUDevice.prototype, 'createRenderPipelineAsync', function (descriptor) {
    return descriptor.label === label ? Promise.reject(new Error('Too many registers')) : create.call(this, descriptor);
  });
}

describe('a fault', () => {
  before(() => skipDrawing());
  beforeEach(() => loseDevice());

  it('of the GPU in the first frames moves to WebGL2, with the pieces kept', async () => {
    const study = await mountLanded();
    const [before, heard] = [study.getPieces(), record(study)];
    await raiseGpuError();
    await study.advance(0);
    expect(study.getState().renderer).to.equal('webgl2');
    expect(study.getPieces()).to.deep.equal(before);
    expect(heard).to.deep.equal([]);
  });

  for (const [where, [attributes, arrange]] of Object.entries({
    'under renderer="webgpu"': [{ renderer: 'webgpu' }, () => {}],
    'with no WebGL2 to move to': [{}, refuseWebGl2],
  })) {
    it(`of the GPU in the first frames gives the card and the GPU’s words, ${where}`, async () => {
      arrange();
      const study = await mount(attributes);
      const heard = record(study, 'error');
      await raiseGpuError();
      await study.advance(0);
      expect(reasonsOf(heard)).to.deep.equal(['shader']);
      expect(textOf(part(study, 'fallback')))
        .to.include('Invalid pipeline')
        .and.not.include('needs');
    });
  }

  it('of the GPU long after the start leaves the toy playing', async () => {
    const study = await mount();
    for (let frame = 0; frame < 40; frame++) await study.advance(0);
    await raiseGpuError();
    await study.advance(0);
    expect(study.getState().renderer).to.equal('webgpu');
  });

  it('in a shader that is compiled after the first picture moves to WebGL2', async () => {
    breakPipeline('jelly.frag');
    const heard = record(document, 'ready', 'error');
    const study = await mount({ clock: 'auto' });
    await until(() => study.getState().renderer === 'webgl2');
    expect(heard).to.deep.equal([['ready', { renderer: 'webgpu' }]]);
  });

  it('in the shader of another variant moves to WebGL2', async () => {
    const study = await mount();
    breakPipeline('jelly.frag');
    study.variant = 'whole-orange';
    await study.ready;
    expect(study.getState().renderer).to.equal('webgl2');
  });

  for (const clock of ['auto', 'manual']) {
    it(`in a job fails the launch as internal under the ${clock} clock, and can be tried again`, async () => {
      const { work } = BackgroundJob.prototype;
      let isBroken = true;
      replace(BackgroundJob.prototype, 'work', function () {
        if (isBroken) this.job = { next: throwing('toSorted is not a function') };
        return work.call(this);
      });
      const heard = record(document, 'error');
      const toy = await mount({ clock, tag: clock === 'auto' ? 'jelly-cake' : 'jelly-press' });
      expect(reasonsOf(heard)).to.deep.equal(['internal']);
      expect(textOf(part(toy, 'fallback')))
        .to.include('toSorted is not a function')
        .and.not.match(/graphics|WebG/);
      isBroken = false;
      control(toy, 'Try again').click();
      await toy.ready;
      expect(toy.status).to.equal('live');
    });
  }

  for (const method of ['step', 'work', 'describe']) {
    it(`in a playing toy’s ${method} gives the card`, async () => {
      const reports = [];
      replace(window, 'reportError', ({ message }) => reports.push(message));
      const study = await mountLanded();
      const heard = record(study, 'error');
      cutAcross(study);
      replace(Study.prototype, method, throwing('Broken'));
      study.clock = 'auto';
      await until(() => study.status === 'unavailable');
      expect([reasonsOf(heard), reports]).to.deep.equal([['internal'], ['Broken']]);
    });
  }

  it('from a built-in that an old library has replaced does not blame the graphics hardware', async () => {
    // Prototype.js has such an `Array.from`, which ignores iterators and the mapping function.
    replace(Array, 'from', (list) => Array.prototype.slice.call(list));
    const heard = record(document, 'error');
    const study = await mount({ variant: 'whole-melon' });
    expect(reasonsOf(heard)).to.deep.equal(['internal']);
    expect(textOf(part(study, 'fallback'))).not.to.match(/graphics|WebG/);
  });

  it('keeps the author’s own title for the card', async () => {
    replace(CSS, 'supports', () => false);
    const study = await mount({ messages: '{"fallbackTitle": "Hier fehlt etwas."}' });
    expect(textOf(part(study, 'fallback'))).to.include('Hier fehlt etwas.');
  });

  it('is named as an old browser where that is the cause', async () => {
    replace(CSS, 'supports', () => false);
    const study = await mount();
    expect(textOf(part(study, 'fallback')))
      .to.include('newer browser')
      .and.include('Safari 16.4');
  });
});
