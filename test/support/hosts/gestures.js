// Each toy's main gesture, for the suites that run a browser other than Chromium.
import { after, afterEach, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { serveHostPage } from './host-page.js';
import { jellyShown, keep } from './pictures.js';
import { blowOutCake, burstPress, cutCake, cutStudy, liftStudy, Toy } from './play.js';
import { Sandbox } from './sandbox.js';

const typesOf = (heard) => heard.map(([type]) => type);

/** `start` launches the browser in a sandbox. Its pages behave as Puppeteer's do. */
export const describeGestures = (browserName, start, renderers) =>
  describe(browserName, () => {
    const sandbox = new Sandbox();
    let server, browser;

    before(async () => {
      browser = await start(sandbox);
      server = await serveHostPage();
    });

    after(async () => {
      await browser?.close();
      await server?.close();
      await sandbox.stop();
    });

    for (const renderer of renderers) {
      void describe(`on ${renderer}`, () => {
        const errors = [];
        let page;

        const tagOf = (tag, attributes) =>
          `<${tag} renderer="${renderer}" clock="manual" quality="high" ${attributes}></${tag}>`;

        async function open(tag, attributes = '', more = '') {
          page = await browser.newPage();
          page.on('pageerror', (error) => errors.push(String(error)));
          page.on('console', (message) => ['error', 'warn'].includes(message.type()) && errors.push(message.text()));
          const body = tagOf(tag, attributes) + more;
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
          // WebKit's screenshot is of the last frame that it composited.
          for (let frame = 0; frame < 3; frame++) await toy.run(() => new Promise(requestAnimationFrame));
          const png = await page.screenshot();
          keep(`${browserName.toLowerCase()}/${name}-${renderer}`, png);
          expect(await jellyShown(toy, png)).to.be.above(0.5);
          return png;
        }

        /** A jelly that is held high is not where it would be in a picture that was upside down. */
        async function expectUpright(study, name) {
          const png = await expectJelly(study, name);
          expect(await jellyShown(study, png, { upsideDown: true })).to.be.below(0.5);
        }

        /** Whether the element shows the WebGL canvas itself, and not a copy. */
        const showsWebGl = (toy) =>
          toy.run(({ shadowRoot }) => shadowRoot.querySelector('canvas').getContext('webgl2') !== null);

        afterEach(async () => {
          errors.push(...((await page?.evaluate(() => window.problems)) ?? []));
          await page?.close();
          expect(errors.splice(0)).to.deep.equal([]);
        });

        void it('draws one element the right way up', async () => {
          const study = await open('jelly-study', 'controls="none" style="width: 300px; height: 400px"');
          await liftStudy(study);
          await expectUpright(study, 'alone');
          expect(await showsWebGl(study)).to.equal(renderer === 'webgl2');
        });

        void it('draws two elements of different sizes the right way up', async () => {
          const sized = (width, height) =>
            `controls="none" style="float: left; width: ${width}px; height: ${height}px"`;
          const large = await open(
            'jelly-study',
            sized(300, 400),
            tagOf('jelly-study', `id="small" variety="golden" ${sized(240, 320)}`),
          );
          const small = await Toy.find(page, '#small');
          for (const [name, [study, other]] of Object.entries({ large: [large, small], small: [small, large] })) {
            await liftStudy(study);
            await other.advance(0);
            await expectUpright(study, `pair-${name}`);
            expect([await showsWebGl(study), await showsWebGl(other)]).to.deep.equal([false, false]);
            await page.mouse.up();
          }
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
