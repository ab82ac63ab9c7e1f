import { expect } from 'chai';
import manual from '../../docs/security-policy.md?raw';
import { spacer } from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { cutAcross, CUT_SECONDS, find } from '../support/stage.js';
import { nextEvent } from '../support/waiting.js';
import { inFrame, openFrame } from '../support/windows.js';

const SCRIPT = '/dist/jelly-study.min.js';
const TAG = '<jelly-study clock="manual" quality="low"></jelly-study>';

/** A page that holds a study, with its script added late. `problems` lists errors and breaches of its policy. */
async function hostPage(head, src = SCRIPT, tags = TAG) {
  const scope = await openFrame({ srcdoc: `<!doctype html>${head}<body>${tags}` });
  const problems = [];
  scope.addEventListener('error', ({ message }) => problems.push(message));
  scope.addEventListener('securitypolicyviolation', ({ blockedURI }) => problems.push(blockedURI));
  skipDrawing(scope);
  if (src)
    await nextEvent(
      scope.document.head.appendChild(Object.assign(scope.document.createElement('script'), { src })),
      'load',
    );
  return { scope, problems, study: scope.document.querySelector('jelly-study') };
}

const policy = (directives) => `<meta http-equiv="Content-Security-Policy" content="${directives}">`;

async function expectCut(study) {
  await study.advance(1);
  cutAcross(study);
  await study.advance(CUT_SECONDS);
  expect(study.getState().pieces).to.equal(2);
}

/** Runs in a frame of another origin. */
async function cutInFrame() {
  const study = document.querySelector('jelly-study');
  await study.advance(1);
  const {
    center: [, , z],
    min,
    max,
  } = study.getPieces()[0];
  const [from, to] = [min[0] - 0.1, max[0] + 0.1].map((x) => study.project([x, max[1], z]));
  study.cut(from.x, from.y, to.x, to.y);
  await study.advance(1.6);
  return [origin, study.getState().pieces];
}

describe('a page with rules of its own', () => {
  it('that allows only its own scripts has all three styled, and working on the scalar solver', async () => {
    const { scope, problems, study } = await hostPage(
      policy("default-src 'none'; script-src 'self'"),
      '/dist/jelly-elements.min.js',
      ['study', 'press', 'cake'].map((name) => TAG.replaceAll('study', name)).join(''),
    );
    await expectCut(study);
    for (const toy of scope.document.body.children) {
      await toy.advance(0.05);
      expect([toy.getState().solver, scope.getComputedStyle(find(toy, '.frame')).display]).to.deep.equal([
        'scalar',
        'grid',
      ]);
    }
    expect(new Set(problems)).to.deep.equal(new Set(['wasm-eval']));
  });

  it('that takes the manual’s policy gets SIMD and no report, under Trusted Types and with the script twice', async () => {
    const [, directives] = /Content-Security-Policy: (.*)/.exec(manual);
    const { problems, study } = await hostPage(
      policy(directives) + `<script src="${SCRIPT}"></script>`.repeat(2),
      null,
      `<div hidden>${TAG}</div>`,
    );
    expect(directives).to.include('require-trusted-types-for');
    study.parentNode.hidden = false;
    await expectCut(study);
    expect([study.getState().solver, problems]).to.deep.equal(['simd', []]);
  });

  it('that forbids data: images is named as the reason why a logo cannot be cast', async () => {
    const { study } = await hostPage(
      policy("default-src 'self'"),
      SCRIPT,
      '<jelly-study src="/docs/logo.svg" clock="manual"></jelly-study>',
    );
    expect((await nextEvent(study, 'jelly-error')).detail.message).to.include('img-src');
  });

  const SCRIPTS = {
    'from another origin': `http://127.0.0.1:${location.port}${SCRIPT}`,
    'renamed, joined to others and minified again': '/cache/site-1f3a.js',
  };
  for (const [how, src] of Object.entries(SCRIPTS)) {
    it(`may load the script ${how}`, async () => {
      const { problems, study } = await hostPage('', src);
      await expectCut(study);
      expect(problems).to.be.empty;
    });
  }

  const PAGE = '/dist/standalone/melon-jelly-knife.html';
  const FRAMES = {
    src: () => ({ src: `${PAGE}?clock=manual&quality=low` }),
    srcdoc: async () => ({
      srcdoc: (await (await fetch(PAGE)).text()).replace('<jelly-study ', '<jelly-study clock="manual" quality="low" '),
    }),
  };
  for (const [how, properties] of Object.entries(FRAMES)) {
    it(`that keeps no script of ours may hold a sandboxed frame, by ${how}`, async () => {
      // Below the fold, it does not start before it has been told not to draw.
      spacer(3000);
      await openFrame({ sandbox: 'allow-scripts', ...(await properties()) });
      await inFrame(skipDrawing);
      expect(await inFrame(cutInFrame)).to.deep.equal(['null', 2]);
    });
  }

  it('finds nothing in the script that could touch storage or the network, but for the two requests of `src`', async () => {
    const script = await (await fetch('/dist/jelly-elements.min.js')).text();
    expect(
      script.match(
        /localStorage|sessionStorage|indexedDB|\.cookie|\bfetch\(|XMLHttpRequest|sendBeacon|url\(|https?:\/\/(?!www\.w3\.org\/2000\/svg)/g,
      ),
    ).to.deep.equal(['fetch(', 'fetch(']);
  });
});
