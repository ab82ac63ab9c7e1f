import { expect } from 'chai';

describe('the built scripts', () => {
  for (const [name, limit] of Object.entries({ elements: 240, study: 150, press: 150, cake: 150 })) {
    it(`jelly-${name}.min.js is under ${limit} kB gzipped`, async () => {
      const { size } = await new Response(
        (await fetch(`/dist/jelly-${name}.min.js`)).body.pipeThrough(new CompressionStream('gzip')),
      ).blob();
      expect(size).to.be.within(10_000, limit * 1000);
    });
  }
});
