import { expect } from 'chai';
import { messagesOf } from '../../../components/study/strings.ts';
import { control, countOf, find, FULL, mount, part, record, textOf } from '../../support/element.js';
import { loseDevice, skipDrawing } from '../../support/gpu.js';
import { logged, refuseWebGl2, replace } from '../../support/stubs.js';

const POSTER = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
const REAL_SHADER_SOURCE = WebGL2RenderingContext.prototype.shaderSource;

const FAILURES = [
  [
    'insecure-context',
    'errorInsecureContext',
    '',
    () => {
      replace(navigator, 'gpu', undefined);
      replace(window, 'isSecureContext', false);
    },
  ],
  ['no-webgpu', 'errorNoWebgpu', '', () => replace(navigator, 'gpu', undefined)],
  ['no-adapter', 'errorNoAdapter', '', () => replace(GPU.prototype, 'requestAdapter', () => Promise.resolve(null))],
  [
    'no-device',
    'errorNoDevice',
    'Out of memory',
    () => replace(GPUAdapter.prototype, 'requestDevice', () => Promise.reject(new Error('Out of memory'))),
  ],
  [
    'shader',
    'errorShader',
    'misspelt',
    () => {
      const create = GPUDevice.prototype.createShaderModule;
      logged('error');
      replace(GPUDevice.prototype, 'createShaderModule', function ({ code }) {
        return create.call(this, { code: `${code}\nconst broken = misspelt;` });
      });
    },
  ],
];

describe('the fallback card', () => {
  before(() => skipDrawing());
  beforeEach(() => loseDevice());

  for (const [reason, key, detail, arrange] of FAILURES) {
    it(`explains ${reason}, over the poster and with the controls disabled`, async () => {
      arrange();
      const heard = record(document);
      const study = await mount({ ...FULL, renderer: 'webgpu', poster: POSTER });
      expect(study.status).to.equal('unavailable');
      expect(heard.map(([name, each]) => [name, each.reason])).to.deep.equal([['error', reason]]);
      for (const words of [heard[0][1].message, textOf(part(study, 'fallback'))])
        expect(words).to.include(messagesOf('melon-slice')[key]).and.include(detail);
      const title = reason === 'shader' ? 'The jelly has stopped.' : 'This specimen needs WebGPU.';
      expect(textOf(part(study, 'fallback'))).to.include(title);
      expect(textOf(part(study, 'status'))).to.equal('WEBGPU · UNAVAILABLE');
      expect(find(study, 'img').getAttribute('src')).to.equal(POSTER);
      const controls = [...study.shadowRoot.querySelectorAll('button, input')];
      expect(controls.length).to.be.above(0);
      expect(controls.filter((each) => !each.matches(':disabled')).map(({ outerHTML }) => outerHTML)).to.deep.equal([]);
    });

    it(`stays away from ${reason} under renderer="auto", which draws with WebGL2`, async () => {
      arrange();
      const heard = record(document);
      const study = await mount(FULL);
      expect(heard).to.deep.equal([['ready', { renderer: 'webgl2' }]]);
      expect(textOf(part(study, 'status'))).to.equal('WEBGL2 · LIVE');
    });
  }

  for (const [lack, arrange] of Object.entries({
    WebGL2: refuseWebGl2,
    'float targets': () => replace(WebGL2RenderingContext.prototype, 'getExtension', () => null),
  })) {
    it(`says so once when there is neither WebGPU nor ${lack}`, async () => {
      replace(navigator, 'gpu', undefined);
      arrange();
      const heard = record(document);
      const cake = await mount({ ...FULL, tag: 'jelly-cake' });
      expect(heard.map(([, { reason }]) => reason)).to.deep.equal(['no-webgl2']);
      expect(textOf(part(cake, 'fallback')))
        .to.include('This cake needs WebGL2.')
        .and.include('hardware acceleration');
    });
  }

  it('passes on what the WebGL2 compiler said, and another element plays on', async () => {
    const { compileShader } = WebGL2RenderingContext.prototype;
    replace(WebGL2RenderingContext.prototype, 'shaderSource', REAL_SHADER_SOURCE);
    replace(WebGL2RenderingContext.prototype, 'compileShader', function (stage) {
      this.shaderSource(stage, '#version 300 es\nvoid main() { misspelt; }');
      compileShader.call(this, stage);
    });
    const heard = record(document, 'error');
    const [broken, sound] = await Promise.all([mount({ renderer: 'webgl2' }), mount()]);
    expect([broken.status, sound.status]).to.deep.equal(['unavailable', 'live']);
    expect(heard[0][1]).to.have.property('reason', 'shader');
    expect(heard[0][1].message).to.include('misspelt');
  });

  it('comes and goes with renderer, and ready waits for each', async () => {
    refuseWebGl2();
    const heard = record(document);
    const study = await mount({ renderer: 'webgl2', poster: POSTER });
    study.renderer = 'auto';
    await study.ready;
    expect(study.status).to.equal('live');
    expect(countOf(study, '[part~="fallback"]'), 'cards').to.equal(0);
    expect(countOf(study, 'img'), 'posters').to.equal(0);
    expect(heard.map(([name, { reason }]) => reason ?? name)).to.deep.equal(['no-webgl2', 'ready']);
  });

  it('is not left under an open sheet', async () => {
    refuseWebGl2();
    const study = await mount({ controls: 'full' });
    control(study, 'Controls').click();
    study.renderer = 'webgl2';
    await study.ready;
    expect(['fallback', 'panel'].filter((name) => part(study, name).checkVisibility())).to.deep.equal(['fallback']);
  });

  it('takes the author’s content in its slot', async () => {
    refuseWebGl2();
    const study = await mount({ renderer: 'webgl2' });
    study.innerHTML = '<p slot="fallback">Watch the film instead.</p>';
    expect(study.firstChild.checkVisibility(), 'the author’s content shows').to.be.true;
    expect(find(study, '.fallback-title').checkVisibility(), 'the default content shows').to.be.false;
  });
});
