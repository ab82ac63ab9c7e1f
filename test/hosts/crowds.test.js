import { expect } from 'chai';
import { create, find, mount, onTable, place } from '../support/element.js';
import { loseDevice, skipDrawing } from '../support/gpu.js';
import { devtools, mouse } from '../support/input.js';
import { replace, spy } from '../support/stubs.js';
import { frames, until } from '../support/waiting.js';

const GL = WebGL2RenderingContext.prototype;

/** Counts what was made and not yet freed. */
function ledger(renderer) {
  const kinds =
    renderer === 'webgpu'
      ? [
          [GPUBuffer, 'createBuffer'],
          [GPUTexture, 'createTexture'],
        ].map(([{ prototype }, make]) => [spy(GPUDevice.prototype, make), spy(prototype, 'destroy')])
      : ['Buffer', 'Texture', 'Renderbuffer', 'Framebuffer', 'VertexArray'].map((kind) => [
          spy(GL, `create${kind}`),
          spy(GL, `delete${kind}`),
        ]);
  return () =>
    kinds.flatMap(([made, freed]) => {
      const gone = new Set(freed.map(({ target, args }) => args[0] ?? target));
      return made.map(({ result }) => result).filter((each) => !gone.has(each));
    });
}

async function listenersOnPage() {
  let count = 0;
  for (const expression of ['window', 'document']) {
    const {
      result: { objectId },
    } = await devtools('Runtime.evaluate', { expression });
    count += (await devtools('DOMDebugger.getEventListeners', { objectId })).listeners.length;
  }
  return count;
}

describe('many elements', () => {
  before(() => skipDrawing());

  for (const renderer of ['webgpu', 'webgl2']) {
    it(`mounted and unmounted on ${renderer} leave no buffer, texture, listener, frame request, sound or element behind`, async () => {
      const first = await mount({ tag: 'jelly-press', renderer });
      await mouse.click(first, onTable(first));
      await until(() => window[Symbol.for('jelly-elements')].audio.state === 'running');
      first.remove();
      await frames();
      const listeners = await listenersOnPage(),
        unfreed = ledger(renderer);
      const [started, stopped] = ['start', 'stop'].map((name) => spy(AudioScheduledSourceNode.prototype, name));
      const traces = [];
      // Most are taken away again before they have started.
      await Array.from({ length: 100 }).reduce(async (last, _, round) => {
        await last;
        const toy = document.body.appendChild(
          create({
            tag: ['jelly-study', 'jelly-press', 'jelly-cake'][round % 3],
            renderer,
            loading: 'eager',
            clock: 'auto',
            style: 'width: 90px; height: 60px',
          }),
        );
        traces.push(new WeakRef(toy));
        if (round % 10 === 0) {
          await toy.ready;
          await frames();
          find(toy, '.stage').focus();
          find(toy, '.stage').click();
          toy.press?.();
          await toy.advance(0.1);
        } else if (round % 10 === 1) await frames(1);
        toy.remove();
      }, null);
      await until(() => unfreed().length === 0);
      await frames(10);
      const requests = spy(window, 'requestAnimationFrame');
      await frames(4);
      expect([requests.length, await listenersOnPage()]).to.deep.equal([0, listeners]);
      expect(started).not.to.be.empty;
      expect(started.filter(({ target }) => !stopped.some((each) => each.target === target))).to.be.empty;
      await devtools('HeapProfiler.collectGarbage');
      // The browser itself remembers the last few that had the focus or the pointer.
      expect(traces.filter((trace) => trace.deref()).length).to.be.at.most(2);
    });

    it(`twenty on ${renderer} share one device, and only those in sight hold render targets`, async () => {
      await loseDevice();
      const devices =
        renderer === 'webgpu'
          ? spy(GPUAdapter.prototype, 'requestDevice')
          : spy(HTMLCanvasElement.prototype, 'getContext');
      const unfreed = ledger(renderer),
        storage = spy(GL, 'renderbufferStorageMultisample');
      const studies = Array.from({ length: 20 }, () =>
        place(create({ renderer, style: `width: 210px; height: ${innerHeight * 0.4}px` })),
      );
      await frames(3);
      await Promise.all(studies.map((study) => study.advance(0)));
      expect(devices.filter(({ args }) => args[0] !== '2d')).to.have.length(1);
      expect(new Set(studies.map(({ status }) => status))).to.deep.equal(new Set(['live']));
      const multisampled =
        renderer === 'webgpu'
          ? unfreed().filter(({ width, sampleCount }) => width === 210 && sampleCount > 1).length
          : storage.reduce(
              (held, { args: [, samples, , width] }) => held + (samples > 1 ? (width === 210 ? 1 : -1) : 0),
              2 * 20,
            );
      // Colour and depth, for each of three.
      expect(multisampled).to.equal(6);
    });
  }

  it('play on when one of them throws in the middle of a frame', async () => {
    const reports = [];
    replace(window, 'reportError', (error) => reports.push(error.message));
    const [faulty, sound] = [await mount({ style: 'height: 99px' }), await mount({ style: 'height: 99px' })];
    find(faulty, 'canvas').getContext('webgpu').getCurrentTexture = () => {
      throw new Error('No texture');
    };
    faulty.clock = sound.clock = 'auto';
    await until(() => sound.getState().time > 0.2);
    expect(reports).to.include('No texture');
  });
});
