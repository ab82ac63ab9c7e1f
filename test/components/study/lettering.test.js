import { expect } from 'chai';
import { drawWords } from '../../../components/custom/lettering.ts';
import { LineSpacer } from '../../../components/custom/spaced-line.ts';
import { visualOrder } from '../../../components/custom/visual-order.ts';
import { wrap } from '../../../components/custom/wrap.ts';
import { finish } from '../../../src/math/job.ts';
import { cast } from '../../../src/specimens/custom/index.ts';
import { casesOf } from '../../support/seeds.js';

function spacerOf(font) {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  return new LineSpacer(context, 200, () => (context.font = font));
}

describe('lettering', () => {
  const quick = [['Bíl', 4]];
  const all = [...quick, ['Día feliz', 10], ['fjord ïlïf', 14], ['Ťľí ďl', 9], ['WAVY TAXI RATTY KAYAK', 18]];
  for (const [text, parts] of casesOf({ all, quick }))
    for (const family of ['serif', 'sans-serif']) {
      it(`casts each letter and accent of "${text}" in ${family} by itself`, async () => {
        expect(finish(cast(await drawWords(text, { family }))).geometries).to.have.length(parts);
      });
    }

  it('moves a letter along only where its ink would come near the one before', () => {
    const spacer = spacerOf('bold 200px sans-serif');
    const pushOf = (pair) => spacer.space(pair).runs[1].x - spacer.space(pair[0]).width;
    expect(['il', 'HI', 'AV'].map(pushOf)).to.deep.equal([0, 0, 0]);
    expect(pushOf('ïï')).to.be.within(0.05, 0.25);
  });

  it('stands a letter on its tail when the line is on the floor, and leaves the others on the baseline', () => {
    const spacer = spacerOf('bold 200px sans-serif');
    const [flat, standing] = [false, true].map((isOnFloor) => spacer.space('logy', isOnFloor));
    expect(flat.descent).to.be.above(0.15);
    expect(standing.descent).to.be.below(0.03);
    expect(standing.runs.map(({ lift }) => lift > 0.15)).to.deep.equal([false, false, true, true]);
  });

  for (const [text, order] of Object.entries({
    'g\u0303a😀': 'g\u0303|a|😀',
    'שלום (12)!': '!|)|1|2|(| |ם|ו|ל|ש',
    'Hi שלום 5': 'H|i| |5| |ם|ו|ל|ש',
    'עם Jelly 3': 'J|e|l|l|y| |3| |ם|ע',
    'مرحبا بك': 'بك| |مرحبا',
    'Hi مرحبا': 'H|i| |مرحبا',
    'नमस्ते OK': 'नमस्ते| |O|K',
  })) {
    it(`sets "${text}" in its visual order, with joined words whole`, () => {
      expect(
        visualOrder(text)
          .join('|')
          .replaceAll(/[\u2067\u2069]/g, ''),
      ).to.equal(order);
    });
  }

  for (const [text, lines] of Object.entries({
    'Baden-Württemberg': ['Baden-', 'Württemberg'],
    'state-of-the-art': ['state-of-', 'the-art'],
    'Geburts\u00ADtags\u00ADkuchen': ['Geburts-', 'tagskuchen'],
    'Jel\u00ADly': ['Jelly'],
    'Coca-Cola': ['Coca-Cola'],
    '-273.150000000': ['-273.150000000'],
    Donaudampfschifffahrt: ['Donaudampfs', 'chifffahrt'],
  })) {
    it(`wraps "${text}" as ${lines.join(' / ')}`, () => {
      expect(wrap(text, (line) => line.length * 0.65)).to.deep.equal(lines);
    });
  }

  // Systems come with no font for the Garay script, or for the last private-use plane.
  for (const [character, code] of [
    ['\u{10D50}', 'U+10D50'],
    ['\u{10FF00}', 'U+10FF00'],
  ]) {
    it(`refuses ${code}, for which there is no font`, async () => {
      const error = await drawWords(`Hi ${character}`, { family: 'serif' }).catch((thrown) => thrown);
      expect([error.key, error.values]).to.deep.equal(['sourceNoFont', { character, code }]);
    });
  }
});
