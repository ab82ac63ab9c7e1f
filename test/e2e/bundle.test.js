import { expect } from 'chai';
import { place } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { levelsBetween, photograph } from '../support/pixels.js';
import { cutAcross, CUT_SECONDS, onJelly, record } from '../support/stage.js';
import { spy } from '../support/stubs.js';
import { nextEvent } from '../support/waiting.js';
import { openFrame, requestsOf } from '../support/windows.js';

const BUNDLE = '/dist/jelly-elements.min.js';
const TAG =
  '<jelly-study clock="manual" quality="low" controls="none" style="width: 200px; height: 120px"></jelly-study>';

/** A blank page, and the errors that it raises. */
async function blankPage() {
  const scope = await openFrame({ srcdoc: '<!doctype html>' });
  const errors = [];
  scope.addEventListener('error', ({ message }) => errors.push(message));
  scope.document.body.innerHTML = TAG;
  return { scope, errors, study: scope.document.querySelector('jelly-study') };
}

const load = ({ document }, properties) =>
  nextEvent(
    document.head.appendChild(Object.assign(document.createElement('script'), { src: BUNDLE, ...properties })),
    'load',
  );

describe('the built script', () => {
  const INCLUSIONS = {
    'a classic script': [{}],
    'a module': [{ type: 'module' }],
    'both, on one page': [{}, { type: 'module' }, {}],
  };
  for (const [name, scripts] of Object.entries(INCLUSIONS)) {
    it(`works as ${name}, with no further request and no named global`, async () => {
      const { scope, errors, study } = await blankPage();
      skipDrawing(scope);
      const globals = Object.keys(scope);
      for (const properties of scripts) await load(scope, properties);
      await study.advance(1.5);
      cutAcross(study);
      await study.advance(CUT_SECONDS);
      expect(study.getState()).to.include({ renderer: 'webgpu', solver: 'simd', pieces: 2 });
      expect([...new Set(requestsOf(scope))]).to.deep.equal([BUNDLE]);
      // Lit keeps a list of its versions.
      expect(Object.keys(scope).filter((key) => !globals.includes(key) && !/^(lit|reactiveElement)/.test(key))).to.be
        .empty;
      expect(errors).to.be.empty;
    });
  }

  it('gives the same answers and events as the source, from one script per element', async () => {
    const { scope, errors } = await blankPage();
    const adapters = spy(scope.GPU.prototype, 'requestAdapter');
    for (const each of [scope, window]) skipDrawing(each);
    const PLAYS = { study: cutAcross, press: (press) => press.press(), cake: (cake) => [cake.wedge(), cake.blow()] };
    for (const [name, act] of Object.entries(PLAYS)) {
      await load(scope, { src: `/dist/jelly-${name}.min.js` });
      const stories = [];
      for (const { document } of [scope, window]) {
        const holder = place(document.createElement('div'), document.body);
        holder.innerHTML = `<jelly-${name} clock="manual" lit style="width: 480px; height: 700px"></jelly-${name}>`;
        const toy = holder.firstChild,
          heard = record(toy);
        await toy.advance(1.5);
        const { x, y } = onJelly(toy),
          picked = toy.pick(x, y + 9);
        act(toy);
        await toy.advance(9);
        stories.push(
          JSON.stringify([
            picked,
            heard,
            toy.getState(),
            toy.getPieces(),
            [...toy.shadowRoot.querySelectorAll('[class]:not(.toast)')].map(({ classList }) => [...classList]),
          ]),
        );
      }
      expect(stories[0]).to.equal(stories[1]);
    }
    expect(adapters.length, 'devices, for three builds').to.equal(1);
    expect(errors).to.be.empty;
  });

  it('draws, deferred from the head as in the embed', async () => {
    const { document } = await openFrame({ srcdoc: `<!doctype html><script src="${BUNDLE}" defer></script>${TAG}` });
    const study = document.querySelector('jelly-study');
    await study.advance(1.5);
    const { at } = await photograph(study);
    expect(levelsBetween(at({ x: 0, y: 0 }), [0xe2, 0xdf, 0xda])).to.be.at.most(2);
    expect(levelsBetween(at({ x: 0, y: 0 }), at(onJelly(study)))).to.be.above(40);
  });

  it('plays on WebGL2 in a browser with no trace of WebGPU', async () => {
    const { scope, errors, study } = await blankPage();
    delete scope.Navigator.prototype.gpu;
    for (const name of Object.getOwnPropertyNames(scope)) if (name.startsWith('GPU')) delete scope[name];
    skipDrawing(scope);
    await load(scope);
    await study.advance(0.1);
    expect(study.getState()).to.include({ renderer: 'webgl2', pieces: 1 });
    expect(errors).to.be.empty;
  });
});
