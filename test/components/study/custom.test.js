import { expect } from 'chai';
import { canvasOf, svgAddress, svgOf } from '../../support/artwork.js';
import { expectAccessible } from '../../support/axe.js';
import {
  create,
  expectProperties,
  find,
  FULL,
  mount,
  namesOf,
  part,
  place,
  record,
  textOf,
} from '../../support/element.js';
import { skipDrawing } from '../../support/gpu.js';
import { keyboard, mouse } from '../../support/input.js';
import { withoutFeature } from '../../support/old-browser.js';
import { afterTest, holdLongTimers, logged, replace, spy } from '../../support/stubs.js';
import { nextEvent, until } from '../../support/waiting.js';

const dots = (count) =>
  Array.from(
    { length: count },
    (_, index) => `<circle cx="${8 + (index % 6) * 16}" cy="${8 + Math.floor(index / 6) * 16}" r="5"/>`,
  ).join('');
const addressOf = (...parts) => URL.createObjectURL(new Blob(parts));
const piecesOf = (study) => study.getState().pieces;

describe('a custom study', () => {
  before(() => skipDrawing());

  it('is implied by text or src, which beats text, unless a variant is named', async () => {
    const study = await mount({ text: 'OK', style: 'width: 400px; height: 300px; --jelly-font-display: sans-serif' });
    expect(part(study, 'stage').ariaLabel).to.match(/^“OK”/);
    const seen = [[study.variant, piecesOf(study)]];
    for (const settings of [
      { src: svgAddress(dots(3)) },
      { variant: 'melon-slice' },
      { variant: null, src: '', text: '' },
    ]) {
      await Object.assign(study, settings).ready;
      seen.push([study.variant, piecesOf(study)]);
    }
    expect(seen).to.deep.equal([
      ['custom', 2],
      ['custom', 3],
      ['melon-slice', 1],
      ['melon-slice', 1],
    ]);
    expect(study.hasAttribute('variant')).to.be.false;
  });

  it('takes the last of several quick values, even if an earlier one is slow or bad', async () => {
    const study = await mount({ text: 'I', clock: 'auto' });
    const heard = record(study, 'ready', 'error');
    for (const settings of [
      { text: 'Hello' },
      { src: '/dist/missing.png' },
      { src: '', text: 'x'.repeat(99) },
      { text: 'II' },
    ]) {
      Object.assign(study, settings);
      await Promise.resolve();
    }
    await study.ready;
    expect([namesOf(heard), piecesOf(study)]).to.deep.equal([['ready'], 2]);
  });

  it('loads an image without AbortSignal.any, and gives up on one that is replaced or too slow', async () => {
    withoutFeature(AbortSignal, 'any');
    const study = await mount({ src: svgAddress(dots(3)) });
    expect(piecesOf(study)).to.equal(3);

    const signals = [];
    replace(
      window,
      'fetch',
      (_, { signal }) =>
        new Promise((_resolve, reject) => {
          signals.push(signal);
          if (signal.aborted) reject(signal.reason);
          signal.addEventListener('abort', () => reject(signal.reason));
        }),
    );
    const runTimers = holdLongTimers();
    const heard = record(study, 'error');
    study.src = '/replaced.png';
    await until(() => signals.length === 1);
    study.src = '/slow.png';
    await until(() => signals[0].aborted && !signals.at(-1).aborted);
    runTimers();
    await study.ready;
    expect(heard.map(([, { reason }]) => reason)).to.deep.equal(['bad-source']);
    expect(piecesOf(study)).to.equal(3);
  });

  it('waits for the display font', async () => {
    const face = new FontFace('Late', 'local("Liberation Mono"), local("DejaVu Sans Mono"), local("Courier New")', {
      weight: '800',
    });
    document.fonts.add(face);
    afterTest(() => document.fonts.delete(face));
    const fonts = spy(CanvasRenderingContext2D.prototype, 'fillText');
    await mount({
      text: 'I',
      controls: 'none',
      style: 'width: 400px; height: 300px; --jelly-font-display: Late, serif',
    });
    expect(face.status).to.equal('loaded');
    expect(fonts[0].target.font).to.include('Late');
  });

  it('is cast again when the display font changes', async () => {
    const study = await mount({ text: 'I', style: 'width: 400px; height: 300px; --jelly-font-display: sans-serif' });
    const before = study.getState().mass;
    study.style.setProperty('--jelly-font-display', 'monospace');
    await nextEvent(study, 'jelly-ready');
    expect(study.getState().mass).not.to.be.closeTo(before, 1);
  });

  it('is cast again when the weight changes, though a monospaced word is no wider', async () => {
    const study = await mount({ text: 'Il', style: 'width: 400px; height: 300px; --jelly-font-display: monospace' });
    const drawn = spy(CanvasRenderingContext2D.prototype, 'fillText');
    const fontAt = async (weight) => {
      study.style.setProperty('--jelly-font-weight', weight);
      await nextEvent(study, 'jelly-ready');
      return drawn.at(-1).target.font;
    };
    expect(await fontAt('normal')).to.match(/^\d+px monospace$/);
    expect(await fontAt('heavy'), 'an unusable weight').to.match(/^bold /);
  });

  const BAD = {
    '25 characters': [() => ({ text: 'i'.repeat(25) }), /more than 24 characters/],
    'a novel': [() => ({ text: 'word '.repeat(1e6) }), /more than 24 characters/],
    'invisible text': [() => ({ text: '\u200B' }), /blank/],
    '32 parts': [() => ({ text: 'iiii iiii iiii iiii' }), /32 separate parts.*30/],
    'a character with no font': [() => ({ text: '\u{10FF00}' }), /no font.*U\+10FF00/],
    'an SVG that only refers to another': [
      () => ({ src: svgAddress('<use href="icons.svg#star"/>') }),
      /refers to icons.svg#star/,
    ],
    'over 8 MB': [() => ({ src: addressOf(new Uint8Array(8 * 2 ** 20 + 1)) }), /larger than 8 MB/],
    'over 32 megapixels': [
      async () => ({ src: addressOf(await canvasOf('M0 0h9v9z', { size: 5700 }).convertToBlob()) }),
      /32 megapixels/,
    ],
    'a missing file': [() => ({ src: '/dist/missing.png' }), /missing.*404/],
    'an empty file': [() => ({ src: addressOf() }), /blank/],
    'an empty SVG': [() => ({ src: svgAddress('') }), /blank/],
    'one flat colour': [
      async () => ({ src: addressOf(await canvasOf('', { background: 'teal' }).convertToBlob()) }),
      /blank/,
    ],
    'a page': [() => ({ src: '/dist/standalone/custom.html' }), /not an image/],
    'another origin without CORS': [
      () => ({ src: `http://127.0.0.1:${location.port}/dist/standalone/custom.html` }),
      /CORS/,
    ],
  };
  describe('after a bad source', () => {
    let study;
    before(async () => {
      study = document.body.appendChild(create({ text: 'II' }));
      await study.advance(0.3);
    });
    after(() => study.remove());

    for (const [name, [settings, cause]] of Object.entries(BAD)) {
      it(`names the cause of ${name}, and keeps its jelly`, async () => {
        const before = study.getPieces(),
          heard = record(study);
        await Object.assign(study, { src: '', ...(await settings()) }).ready;
        expect(heard.map(([event, { reason }]) => [event, reason])).to.deep.equal([['error', 'bad-source']]);
        for (const words of [heard[0][1].message, textOf(part(study, 'problem'))]) expect(words).to.match(cause);
        expect([study.status, study.getPieces()]).to.deep.equal(['live', before]);
        expect(part(study, 'stage').ariaLabel).to.match(/^“II”/);
      });
    }

    it('takes the next good value: 30 parts, or 24 characters as a reader counts them', async () => {
      await Object.assign(study, { src: svgAddress(dots(30)) }).ready;
      expect([piecesOf(study), part(study, 'problem')]).to.deep.equal([30, null]);
      await Object.assign(study, { src: '', text: `  ${'c\u0327'.repeat(24)}\n` }).ready;
      expect(part(study, 'problem')).to.be.null;
    });
  });

  it('with no jelly to keep shows the card, and its field still works', async () => {
    const heard = record(document, 'error', 'ready');
    const study = await mount({ ...FULL, src: '/dist/missing.png' });
    expect(study.status).to.equal('unavailable');
    expect(textOf(part(study, 'fallback'))).to.match(/could not be cast.*404/);
    await expectAccessible(study);
    await mouse.click(find(study, '#words'));
    await keyboard.press('l');
    await study.ready;
    expect(namesOf(heard)).to.deep.equal(['error', 'ready']);
    expect(study.getAttribute('src')).to.be.null;
    expect(piecesOf(study)).to.equal(1);
  });

  it('takes typing as text, never as shortcuts or markup, and reflects it', async () => {
    const study = await mount({ ...FULL, text: 'I' });
    const heard = record(study, 'change', 'reset');
    const pageKeys = [],
      listening = new AbortController();
    addEventListener('keydown', ({ key }) => pageKeys.push(key), listening);
    afterTest(() => listening.abort());
    find(study, '#words').select();
    await keyboard.press('Backspace', '<', 'k', ' ', 'r');
    expect(pageKeys).to.be.empty;
    await study.ready;
    expect(heard.map(([, { name, value }]) => `${name}=${value}`)).to.deep.equal([
      'text=',
      'text=<',
      'text=<k',
      'text=<k ',
      'text=<k r',
    ]);
    expect(study.getAttribute('text')).to.equal('<k r');
    expectProperties(study, { variant: 'custom', tool: 'hand', paused: false });
    await expectAccessible(study);
    Object.assign(find(study, '#words'), { value: '”Hej' }).dispatchEvent(new Event('input'));
    expect(study.text).to.equal('”Hej');
  });

  it('takes any CSS colour at once, without starting over', async () => {
    const warnings = logged('warn');
    const study = await mount({ ...FULL, text: 'I', style: 'width: 700px; --brand: teal; color: navy' });
    const heard = record(study),
      shown = [];
    for (const colour of ['Hot Pink', 'ff8800', '”rgb(1 2 3)”', 'var(--brand)', 'currentColor', 'pnik']) {
      study.setAttribute('color', colour);
      await study.updateComplete;
      shown.push(find(study, '[type="color"]').value);
    }
    expect(shown).to.deep.equal(['#ff69b4', '#ff8800', '#010203', '#008080', '#000080', '#ed1c3c']);
    expect([heard, warnings.length]).to.deep.equal([[], 1]);
    await Object.assign(study, { color: 'var(--brand)' }).updateComplete;
    study.style.setProperty('--brand', 'orange');
    await until(() => find(study, '[type="color"]').value === '#ffa500');
  });

  it('drops an editor’s curled quotes from text, and keeps the author’s', () => {
    const warnings = logged('warn');
    expect(['”SALE”', '“Hi”', '”Big'].map((text) => place(create({ text, hidden: '' })).text)).to.deep.equal([
      'SALE',
      '“Hi”',
      '',
    ]);
    expect(warnings.join()).to.include('curly quotes');
  });

  it('casts a chosen or dropped file without sending it anywhere, and runs nothing in it', async () => {
    const study = await mount({ ...FULL, text: 'I', color: 'red' });
    const requests = spy(window, 'fetch'),
      seen = [];
    for (const count of [2, 3]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([svgOf(`<script>top.document.title = 'Ran'</script>${dots(count)}`)], 'logo'));
      if (count === 2)
        Object.assign(find(study, '[type="file"]'), { files: dataTransfer.files }).dispatchEvent(new Event('change'));
      else
        expect(
          part(study, 'stage').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true })),
        ).to.be.false;
      await study.ready;
      seen.push(piecesOf(study));
    }
    expect(seen).to.deep.equal([2, 3]);
    expect(requests.length, 'requests').to.equal(0);
    expectProperties(study, { src: '', color: '' });
    expect(document.title).not.to.equal('Ran');
  });
});
