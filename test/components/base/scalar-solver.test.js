import { expect } from 'chai';
import { cutAcross, CUT_SECONDS, mountLanded, place } from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';

// A policy lasts as long as its page, so this test has a file to itself.
describe('on a page whose policy refuses WebAssembly and inline styles', () => {
  it('is styled, and cuts on the scalar solver', async () => {
    skipDrawing();
    const content = "script-src 'self' 'unsafe-inline'; style-src 'none'";
    place(
      Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content }),
      document.head,
    );
    const study = await mountLanded({ style: null, controls: null });
    expect(getComputedStyle(study).display).to.equal('block');
    cutAcross(study);
    await study.advance(CUT_SECONDS);
    expect(study.getState()).to.include({ solver: 'scalar', pieces: 2, invertedTets: 0 });
  });
});
