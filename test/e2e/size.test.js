import { expect } from 'chai';

const CEILINGS = { elements: 240, study: 150, press: 150, cake: 150 };
/** How far a script that is over its ceiling may drift from the size that the manual admits, in kB. */
const DRIFT = 1;

async function gzippedKilobytes(path) {
  const { size } = await new Response((await fetch(path)).body.pipeThrough(new CompressionStream('gzip'))).blob();
  return size / 1000;
}

describe('the built scripts', () => {
  for (const [name, ceiling] of Object.entries(CEILINGS)) {
    it(`jelly-${name}.min.js is under its ${ceiling} kB gzipped, or the manual says how far it is over`, async () => {
      const size = await gzippedKilobytes(`/dist/jelly-${name}.min.js`);
      const manual = await (await fetch('/docs/performance.md')).text();
      const [, miss] = manual.match(`jelly-${name}.min.js\` \\| \\*\\*([\\d.]+)`) ?? [];
      if (miss) expect(size, 'kB, against the miss in docs/performance.md').to.be.closeTo(Number(miss), DRIFT);
      else expect(size).to.be.within(10, ceiling);
    });
  }
});
