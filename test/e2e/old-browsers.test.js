import { expect } from 'chai';
import { skipDrawing } from '../support/gpu.js';
import { ABOVE_THE_FLOOR, BELOW_THE_FLOOR, deleteFeatures } from '../support/old-browser.js';
import { find, part, textOf } from '../support/stage.js';
import { openFrame } from '../support/windows.js';

const TAGS = ['jelly-study', 'jelly-press', 'jelly-cake'];

const builtScript = async () => (await fetch('/dist/jelly-elements.min.js')).text();

/** CSS features cannot be deleted, so the script is given names for them that no browser knows. */
const withUnknownCss = (script) =>
  script.replaceAll(/color-mix\(|container-type|(?<=@)container|(?<=\d)cqw/g, (name) => `unknown-${name}`);

/** Runs a script in a page that lacks some built-ins. It gives the page's elements, and the errors that it raises. */
async function run(script, missing, body) {
  const scope = await openFrame({ srcdoc: '<!doctype html>' });
  const errors = [];
  scope.addEventListener('error', ({ message }) => errors.push(message));
  scope.addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  skipDrawing(scope);
  deleteFeatures(scope, missing);
  const { document } = scope;
  document.body.innerHTML = body;
  document.head.append(Object.assign(document.createElement('script'), { textContent: script }));
  expect(errors).to.deep.equal([]);
  return { scope, errors, toys: [...document.body.children] };
}

const styleRules = (rules) =>
  [...rules].flatMap((rule) => (rule.selectorText ? rule : styleRules(rule.cssRules ?? [])));
const nestedRules = (rules) => styleRules(rules).flatMap(({ cssRules }) => [...cssRules]);

describe('the oldest supported browsers', () => {
  it('play every toy', async () => {
    const body = [...TAGS, 'jelly-study text="OK"'].map((tag) => `<${tag} clock="manual"></${tag.split(' ')[0]}>`);
    const { errors, toys } = await run(await builtScript(), ABOVE_THE_FLOOR, body.join(''));
    for (const toy of toys) await toy.advance(0.1);
    expect(toys.map(({ status }) => status)).to.deep.equal(['live', 'live', 'live', 'live']);
    expect(errors).to.deep.equal([]);
  });

  it('are given no nested CSS', async () => {
    const { toys } = await run(await builtScript(), [], TAGS.map((tag) => `<${tag} hidden></${tag}>`).join(''));
    const rules = toys.flatMap(({ shadowRoot }) =>
      shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]),
    );
    expect(styleRules(rules).length).to.be.above(100);
    expect(nestedRules(rules).map(({ cssText }) => cssText)).to.deep.equal([]);
  });
});

describe('an older browser', () => {
  it('meets no static block, private `in` test or lookbehind, which Safari 15 cannot parse', async () => {
    expect((await builtScript()).match(/\bstatic\s*\{|#[\w$]+ in\b|\(\?<[=!]/g)).to.be.null;
  });

  for (const feature of ['Array.prototype.toSorted', 'Document.prototype.adoptedStyleSheets']) {
    it(`is known by its lack of ${feature}`, async () => {
      const { toys } = await run(await builtScript(), [feature], '<jelly-study></jelly-study>');
      await toys[0].ready;
      expect(textOf(part(toys[0], 'fallback'))).to.include('newer browser');
    });
  }

  for (const tag of TAGS) {
    it(`shows the whole card of <${tag}>, without container queries or color-mix`, async () => {
      const script = withUnknownCss(await builtScript());
      const { scope, errors, toys } = await run(script, [...ABOVE_THE_FLOOR, ...BELOW_THE_FLOOR], `<${tag}></${tag}>`);
      const [toy] = toys;
      await toy.ready;
      const card = part(toy, 'fallback');
      expect(toy.status).to.equal('unavailable');
      expect(textOf(card)).to.match(/newer browser.*Safari 16\.4, Chrome 111, Firefox 115/);
      expect(card.querySelector('button')).to.be.null;
      expect(card.scrollHeight).to.equal(card.clientHeight);
      const { left, top, right, bottom } = card.getBoundingClientRect();
      const [across, down] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [left + 2, down],
        [right - 2, down],
        [across, top + 2],
        [across, bottom - 2],
      ];
      for (const [x, y] of edges) expect(toy.shadowRoot.elementFromPoint(x, y) === card, `${x}, ${y}`).to.be.true;
      expect(scope.getComputedStyle(card).backgroundColor).to.match(/^rgb\(/);
      expect(scope.getComputedStyle(find(toy, '.fallback-title')).fontSize).to.equal('26px');
      expect(errors).to.deep.equal([]);
    });
  }
});
