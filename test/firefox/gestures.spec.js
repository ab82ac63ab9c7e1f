import { after, afterEach, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { preview } from 'vite';
import { jellyShown, keep } from '../support/hosts/pictures.js';
import { blowOutCake, burstPress, cutCake, cutStudy, Toy } from '../support/hosts/play.js';
import { Sandbox } from '../support/hosts/sandbox.js';
import { startFirefox } from './firefox.js';

const PAGE =
  '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script src="/jelly-elements.min.js" defer></script>';

/** Serves dist/, and at the root a page that holds the query's `body`. */
function serve() {
  const host = (request, response, next) => {
    const body = new URL(request.url, 'http://127.0.0.1').searchParams.get('body');
    return body ? response.setHeader('Content-Type', 'text/html').end(PAGE + body) : next();
  };
  const plugin = { name: 'host-page', configurePreviewServer: ({ middlewares }) => void middlewares.use(host) };
  return preview({ configFile: false, plugins: [plugin], preview: { host: '127.0.0.1', port: 0 } });
}

const typesOf = (heard) => heard.map(([type]) => type);

await describe('Firefox', () => {
  const sandbox = new Sandbox();
  let server, browser;

  before(async () => {
    browser = await startFirefox(sandbox);
    server = await serve();
  });

  after(async () => {
    await browser?.close();
    await server?.close();
    await sandbox.stop();
  });

  for (const renderer of ['webgpu', 'webgl2']) {
    void describe(`on ${renderer}`, () => {
      const errors = [];
      let page;

      async function open(tag, attributes = '') {
        page = await browser.newPage();
        page.on('pageerror', (error) => errors.push(String(error)));
        page.on('console', (message) => ['error', 'warn'].includes(message.type()) && errors.push(message.text()));
        const body = `<${tag} renderer="${renderer}" clock="manual" quality="high" ${attributes}></${tag}>`;
        await page.goto(`${server.resolvedUrls.local[0]}?${new URLSearchParams({ body })}`);
        const toy = await Toy.find(page, tag);
        expect(await toy.heard()).to.deep.equal([]);
        expect(await toy.state()).to.include({ renderer, solver: 'simd' });
        return toy;
      }

      async function expectJelly(toy, name) {
        // The page's own frames wait behind the software GPU, and the panel's transitions with them.
        await toy.run((element) =>
          Promise.allSettled(
            element.shadowRoot
              .getAnimations()
              .filter(({ effect }) => effect.getTiming().iterations === 1)
              .map(({ finished }) => finished),
          ),
        );
        const png = await page.screenshot();
        keep(`firefox/${name}-${renderer}`, png);
        expect(await jellyShown(toy, png)).to.be.above(0.5);
      }

      afterEach(async () => {
        await page?.close();
        expect(errors.splice(0)).to.deep.equal([]);
      });

      for (const variant of ['melon-slice', 'whole-melon', 'whole-orange']) {
        void it(`cuts the ${variant}`, async () => {
          const study = await open('jelly-study', `variant="${variant}"`);
          await cutStudy(study);
          await expectJelly(study, variant);
          expect(typesOf(await study.heard())).to.deep.equal(['jelly-cut']);
          expect(await study.state()).to.include({ pieces: 2 });
        });
      }

      void it('casts a word, and an SVG that has no size', async () => {
        const study = await open('jelly-study', 'text="OK"');
        expect(await study.state()).to.include({ pieces: 2 });
        await study.run(async (element) => {
          element.src = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="red"/></svg>')}`;
          await element.advance(3);
        });
        await expectJelly(study, 'custom');
        expect(await study.state()).to.include({ pieces: 1 });
      });

      void it('holds the press until the jelly bursts', async () => {
        const press = await open('jelly-press');
        await burstPress(press);
        await expectJelly(press, 'press');
        expect(typesOf(await press.heard())).to.deep.equal(['jelly-burst']);
        expect((await press.state()).pieces).to.be.at.least(5);
      });

      void it('blows out the cake, and cuts a wedge', async () => {
        const cake = await open('jelly-cake', 'lit');
        await expectJelly(cake, 'cake-lit');
        await blowOutCake(cake);
        await cutCake(cake);
        await expectJelly(cake, 'cake-cut');
        expect(typesOf(await cake.heard())).to.deep.equal(['jelly-wish', 'jelly-cut', 'jelly-cut']);
        expect(await cake.state()).to.include({ candlesLit: 0, pieces: 2 });
      });
    });
  }
});
