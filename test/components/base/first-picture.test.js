import { expect } from 'chai';
import { countOf, create, find, mount, place, spacer } from '../../support/element.js';
import { loseDevice, pageContext, skipDrawing } from '../../support/gpu.js';
import { replace, spy } from '../../support/stubs.js';
import { frames, until } from '../../support/waiting.js';

const POSTER = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
const FIRST = ['floor-finish', 'floor-gather', 'height', 'preview', 'shadow', 'tone-map'];
const LATER = ['back-face', 'floor-behind', 'jelly', 'prop', 'prop-behind', 'prop-shadow', 'rear'];

const stagesOf = (calls) => calls.map(({ args: [{ label }] }) => label.replace('.frag', '')).toSorted();

/** Keeps the GPU from starting. Gives a function that lets it. */
function holdAdapter() {
  const { promise, resolve } = Promise.withResolvers();
  const { requestAdapter } = GPU.prototype;
  replace(GPU.prototype, 'requestAdapter', function () {
    return promise.then(() => requestAdapter.call(this));
  });
  return resolve;
}

describe('the first picture', () => {
  before(() => skipDrawing());
  beforeEach(() => loseDevice());

  it('waits only for a preview of the jelly and its floor, and the wireframe is compiled when it is asked for', async () => {
    const links = spy(GPUDevice.prototype, 'createRenderPipelineAsync');
    const study = await mount({ clock: 'auto' });
    expect(stagesOf(links)).to.deep.equal(FIRST);
    await until(() => links.length >= FIRST.length + LATER.length);
    expect(stagesOf(links.slice(FIRST.length))).to.deep.equal(LATER);
    study.showMesh = true;
    await until(() => stagesOf(links).includes('wire'));
  });

  it('is whole before toBlob() takes it', async () => {
    const links = spy(GPUDevice.prototype, 'createRenderPipelineAsync');
    const study = await mount({ clock: 'auto' });
    study.showMesh = true;
    await study.toBlob();
    expect(stagesOf(links)).to.include.members([...LATER, 'wire']);
  });

  it('is made without frames while a reader waits for it', async () => {
    replace(window, 'requestAnimationFrame', () => 0);
    const study = await mount({ clock: 'auto', text: 'Hi' });
    expect(study.status).to.equal('live');
  });

  for (const tag of ['jelly-study', 'jelly-press', 'jelly-cake']) {
    it(`of ${tag} has a placeholder until it comes`, async () => {
      const release = holdAdapter();
      const toy = place(create({ tag }));
      await until(() => toy.status === 'loading');
      await toy.updateComplete;
      expect(find(toy, '.placeholder').getBoundingClientRect().width).to.be.above(40);
      release();
      await toy.ready;
      expect(countOf(toy, '.placeholder')).to.equal(0);
    });
  }

  it('has a still placeholder while the element is far from view', async () => {
    spacer(3000);
    const study = place(create());
    await frames(3);
    expect([countOf(study, '.placeholder'), study.shadowRoot.getAnimations().length]).to.deep.equal([1, 0]);
  });

  it('takes the place of a slotted poster, which fills the stage until then', async () => {
    const release = holdAdapter();
    const study = create({ poster: POSTER });
    const image = study.appendChild(Object.assign(new Image(30, 30), { slot: 'poster', src: POSTER }));
    place(study);
    await frames(2);
    expect(image.getBoundingClientRect().toJSON()).to.deep.equal(
      find(study, '.stage').getBoundingClientRect().toJSON(),
    );
    expect([countOf(study, '.placeholder'), find(study, 'img').checkVisibility()]).to.deep.equal([0, false]);
    release();
    await study.ready;
    expect(image.checkVisibility()).to.be.false;
  });

  it('is drawn again when the tab returns, since a phone may have dropped it', async () => {
    await mount();
    await frames(4);
    const submits = spy(GPUQueue.prototype, 'submit');
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => submits.length > 0);
  });
});

describe('WebGL2', () => {
  const { prototype } = WebGL2RenderingContext;

  before(() => skipDrawing());
  beforeEach(() => loseDevice());

  /** Logs links, fences that have passed, and the queries that would block. */
  function logLinking() {
    const log = [];
    for (const name of ['linkProgram', 'getSyncParameter', 'getProgramParameter']) {
      const real = prototype[name];
      replace(prototype, name, function (target, query) {
        const result = real.call(this, target, query);
        if (name === 'linkProgram') log.push('L');
        else if (result === this.SIGNALED && log.at(-1) !== 'F') log.push('F');
        else if (query === this.LINK_STATUS) log.push('Q');
        return result;
      });
    }
    return log;
  }

  for (const [driver, [extension, pattern]] of Object.entries({
    'links in parallel': [{ COMPLETION_STATUS_KHR: prototype.ATTACHED_SHADERS }, /^FL{8,}FQ{8,}$/],
    'does not': [null, /^F(LFQ){8,}$/],
  })) {
    it(`asks nothing about a program until a fence has passed, on a driver that ${driver}`, async () => {
      const { getExtension } = prototype;
      replace(prototype, 'getExtension', function (name) {
        return name === 'KHR_parallel_shader_compile' ? extension : getExtension.call(this, name);
      });
      const log = logLinking();
      await mount({ renderer: 'webgl2' });
      expect(log.join('')).to.match(pattern);
    });
  }

  it('tells a tiled GPU that depth and samples need not be stored', async () => {
    const study = await mount({ renderer: 'webgl2' });
    const calls = spy(prototype, 'invalidateFramebuffer');
    await study.advance(0);
    const { DEPTH_ATTACHMENT: depth, COLOR_ATTACHMENT0: colour } = prototype;
    expect(calls.slice(0, 3).map(({ args }) => args[1])).to.deep.equal([[depth], [depth], [depth, colour]]);
  });

  it('shows its own canvas in an element that draws alone, and copies only while elements take turns', async () => {
    const copies = spy(CanvasRenderingContext2D.prototype, 'drawImage');
    const showsOwn = (element) => find(element, 'canvas') === pageContext().canvas;
    const first = await mount({ renderer: 'webgl2', style: 'height: 99px' });
    await first.advance(0.1);
    expect([showsOwn(first), copies.length]).to.deep.equal([true, 0]);
    const second = await mount({ renderer: 'webgl2', style: 'height: 120px' });
    expect([showsOwn(first), showsOwn(second)]).to.deep.equal([false, false]);
    await frames(4);
    for (let frame = 0; frame < 10; frame++) await second.advance(0);
    copies.length = 0;
    await second.advance(0);
    expect([showsOwn(first), showsOwn(second), copies.length]).to.deep.equal([false, true, 0]);
    expect(pageContext().canvas.height).to.equal(120);
  });
});
