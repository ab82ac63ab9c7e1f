import { expect } from 'chai';
import manual from '../../docs/host-pages.md?raw';
import {
  create,
  cutAcross,
  CUT_SECONDS,
  find,
  mount,
  mountLanded,
  onJelly,
  part,
  place,
  record,
} from '../support/element.js';
import { skipDrawing } from '../support/gpu.js';
import { mouse } from '../support/input.js';
import { afterTest, logged, spy } from '../support/stubs.js';
import { frames, nextEvent } from '../support/waiting.js';
import { openFrame } from '../support/windows.js';

const TAGS = ['jelly-study', 'jelly-press', 'jelly-cake'];
const PARENTS = {
  'a block': '<div>*</div>',
  'a flex row': '<div style="display: flex">*</div>',
  'a flex row with text': '<div style="display: flex">Jelly*</div>',
  'a centred flex column': '<div style="display: flex; flex-direction: column; align-items: center">*</div>',
  'a centred grid': '<div style="display: grid; place-items: center">*</div>',
  'a table cell': '<table style="border-spacing: 0"><tr><td style="padding: 0">*</table>',
  'a paragraph': '<p>Before * after</p>',
  'a float': '<div style="float: right">*</div>',
  columns: '<div style="columns: 260px">*</div>',
  'a reset that unsets all': '<style>main > * { all: unset; display: revert }</style>*',
  'a theme’s reset':
    '<style>* { margin: 0; padding: 0; border: 0; box-sizing: content-box; transition: all 1s } canvas, div, p, button { display: none }</style>*',
};

function markup(html) {
  const holder = place(document.createElement('main'));
  holder.innerHTML = html;
  return holder;
}

const heightsIn = ({ document }) => [...document.body.children].map(({ offsetHeight }) => offsetHeight);
const load = ({ document }) =>
  nextEvent(
    document.head.appendChild(
      Object.assign(document.createElement('script'), { src: `${origin}/dist/jelly-elements.min.js` }),
    ),
    'load',
  );

describe('an element in a page’s layout', () => {
  before(() => skipDrawing());

  for (const [name, template] of Object.entries(PARENTS)) {
    it(`takes a usable, stable size in ${name}, from 280 to 1400px`, async () => {
      // Far below the fold, where nothing starts.
      const holder = markup(TAGS.map((tag) => template.replace(/\*(?! \{)/, `<${tag}></${tag}>`)).join(''));
      const toys = [...holder.querySelectorAll(TAGS.join())];
      const sizes = () => toys.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
      for (const width of [280, 700, 1400]) {
        holder.style = `display: flow-root; margin-top: 3000px; width: ${width}px; transition: none`;
        await frames(1);
        const first = sizes();
        await frames(2);
        expect(sizes()).to.deep.equal(first);
        expect(holder.scrollWidth, `sideways at ${width}px`).to.equal(width);
        for (const toy of toys)
          expect(
            Math.min(part(toy, 'stage').offsetWidth, part(toy, 'stage').offsetHeight),
            `${toy.localName} at ${width}px`,
          ).to.be.within(230, 1400);
      }
    });
  }

  it('stays level in vertical text', async () => {
    const holder = markup(
      '<jelly-study></jelly-study><div style="writing-mode: vertical-rl; width: 700px"><jelly-study></jelly-study></div>',
    );
    holder.style = 'margin-top: 3000px; width: 700px';
    await frames();
    const [level, inVertical] = [...holder.querySelectorAll('jelly-study')].map((each) => [
      part(each, 'stage').offsetWidth,
      part(each, 'stage').offsetHeight,
    ]);
    expect(inVertical).to.deep.equal(level);
  });

  it('has exactly its own height reserved by the manual’s rule, in quirks mode too', async () => {
    const rule = /```css\n([^`]*:not\(:defined\)[^`]*)```/.exec(manual)[1];
    const tags = TAGS.flatMap((tag) =>
      ['', 'controls="full"', 'controls="minimal"', 'controls="none"'].map(
        (mode) => `<${tag} ${mode}><b slot="heading">Hi</b></${tag}>`,
      ),
    );
    const scope = await openFrame({
      src: URL.createObjectURL(
        new Blob([`<style>${rule}</style><body style="margin: 3000px 0">${tags.join('')}`], { type: 'text/html' }),
      ),
    });
    const measure = () =>
      [280, 390, 599, 600, 750, 859, 860, 1400].map((width) => {
        scope.document.body.style.width = `${width}px`;
        return heightsIn(scope);
      });
    const reserved = measure();
    await load(scope);
    await frames();
    expect(scope.document.compatMode).to.equal('BackCompat');
    expect(measure()).to.deep.equal(reserved);
  });

  for (const tag of TAGS) {
    it(`as ${tag} shifts nothing as it loads and plays`, async () => {
      const shifts = [];
      const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
      await frames();
      observer.observe({ type: 'layout-shift' });
      afterTest(() => observer.disconnect());
      const toy = markup(`<${tag} clock="manual" quality="low" style="width: 700px"></${tag}><p>After</p>`).firstChild;
      await frames();
      for (const seconds of [0.2, 0.3, 2]) {
        await toy.advance(seconds);
        await frames();
      }
      expect(
        shifts.map(
          ({ value, sources }) => `${value} ${JSON.stringify(sources.map(({ previousRect }) => previousRect))}`,
        ),
      ).to.deep.equal([]);
    });
  }

  const HIDERS = {
    'a closed <dialog>': ['<dialog></dialog>', (dialog) => dialog.showModal()],
    'a tab hidden by display': ['<div hidden></div>', (tab) => (tab.hidden = false)],
    'a tab hidden by visibility': [
      '<div style="visibility: hidden"></div>',
      (tab) => (tab.style.visibility = 'visible'),
    ],
  };
  for (const [name, [html, show]] of Object.entries(HIDERS)) {
    it(`does no GPU work in ${name}, and draws when it is shown`, async () => {
      const textures = spy(GPUDevice.prototype, 'createTexture');
      const parent = markup(html).firstChild;
      const study = place(create(), parent);
      await frames(4);
      expect([study.status, textures.length]).to.deep.equal(['idle', 0]);
      show(parent);
      await nextEvent(study, 'jelly-ready');
      expect(find(study, 'canvas').width).to.equal(400);
    });
  }

  it('keeps its styles and its pieces when it is moved into another document', async () => {
    const study = await mountLanded();
    const scope = await openFrame({ srcdoc: '<!doctype html>' });
    scope.document.body.append(study);
    cutAcross(study);
    await study.advance(CUT_SECONDS);
    expect([part(study, 'stage').offsetHeight, study.getState().pieces]).to.deep.equal([300, 2]);
  });

  it('is taken hold of in the right place under CSS zoom', async () => {
    const study = await mountLanded({}, markup('<div style="zoom: 1.6"></div>').firstChild);
    const heard = record(study, 'grab');
    const { x, y } = onJelly(study);
    await mouse.down(study, { x, y });
    expect(heard).to.have.length(1);
  });

  it('holds an author’s aspect ratio', async () => {
    const study = await mount({ style: 'width: 640px; aspect-ratio: 16 / 9', controls: 'full' });
    expect(study.offsetHeight).to.equal(360);
    expect(part(study, 'panel').checkVisibility(), 'the panel shows').to.be.false;
  });

  const SLIPS = {
    '<jelly-study slowMotion></jelly-study>': /slowmotion has no effect\. It is spelt slow-motion/,
    '<jelly-cake lights_off></jelly-cake>': /spelt lights-off/,
    '<jelly-press height="400"></jelly-press>': /height has no effect\. Use CSS/,
    '<jelly-study /><p>The rest of the article</p>': /close it with <\/jelly-study>/,
    '<jelly-study data-variant="x"><br><p slot="caption">Mine</p></jelly-study>': null,
  };
  for (const [html, cause] of Object.entries(SLIPS)) {
    it(`${cause ? 'warns once' : 'says nothing'} of ${html}`, async () => {
      const warnings = logged('warn');
      markup(html).hidden = true;
      await frames();
      expect(warnings).to.have.length(cause ? 1 : 0);
      if (cause) expect(warnings[0]).to.match(cause);
    });
  }
});
