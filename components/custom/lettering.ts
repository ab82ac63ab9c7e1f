import { PLAIN } from '../../src/specimens/custom/artwork-texture.ts';
import type { Artwork } from '../../src/specimens/custom/index.ts';
import { BadSourceError } from './bad-source.ts';
import { charactersOf, isTooLong, tidied } from './characters.ts';
import { MAX_CHARACTERS } from './limits.ts';
import { spaceLine } from './spaced-line.ts';
import { cssFontOf, withTrueWeights, type WordFont } from './word-font.ts';

/** A font that is slower than this is not waited for. */
const FONT_MILLISECONDS = 3000;
/** The longer side of the picture, and the largest font size, in pixels. */
const PIXELS = 860;
const MAX_FONT_PIXELS = 260;
/** A block of lines is about this many times as wide as it is tall. */
const ASPECT_RATIO = 2;
/** The longest unbroken word, the room between letters and the room between lines, all in ems. */
const LONGEST_WORD = 10.5;
const TRACKING = 0.08;
const LEADING = 0.16;
/** An outline this wide, in ems, joins what all but touches, such as the arms of the default serif's K. */
const WELD = 0.03;
/** Matches the scripts whose letters join, such as Arabic and Devanagari. Letter spacing would break the joins. */
const JOINED_SCRIPTS = /[\u0600-\u09FF\u1800-\u18AF]/;
const INK = `rgb(${PLAIN.join()})`;

function halved(word: string): string[] {
  const characters = charactersOf(word);
  const middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')];
}

/** Breaks at spaces into lines of about equal length. Only a very long word is broken inside. */
function wrap(text: string, emsOf: (line: string) => number): string[] {
  const total = emsOf(text);
  const target = total / Math.max(1, Math.floor(Math.sqrt(total / ASPECT_RATIO) + 0.55));
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const line = lines[lines.length - 1];
    const longer = `${line} ${word}`;
    if (emsOf(longer) - target < Math.min(target - emsOf(line), target / 3)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.flatMap((line) => (emsOf(line) > LONGEST_WORD && !line.includes(' ') ? halved(line) : line));
}

function paint(context: CanvasRenderingContext2D, text: string, font: WordFont): Artwork {
  const tracking = JOINED_SCRIPTS.test(text) ? 0 : TRACKING;
  const setFontSize = (pixels: number): void => {
    // A canvas ignores an invalid font, so the serif stays if the family is invalid.
    for (const family of ['serif', font.family]) context.font = cssFontOf({ ...font, family }, pixels);
    Object.assign(context, {
      fontKerning: 'none',
      fillStyle: INK,
      strokeStyle: INK,
      lineWidth: WELD * pixels,
      lineJoin: 'round',
    });
  };
  setFontSize(MAX_FONT_PIXELS);
  const emsOf = (line: string): number => spaceLine(context, line, tracking * MAX_FONT_PIXELS).width / MAX_FONT_PIXELS;
  const lines = wrap(text, emsOf);
  const pixels = Math.min(MAX_FONT_PIXELS, PIXELS / Math.max(lines.length, ...lines.map(emsOf)));
  setFontSize(pixels);
  const boxes = lines.map((line) => spaceLine(context, line, tracking * pixels));
  const gap = LEADING * pixels;
  const width = Math.max(...boxes.map(({ left, right }) => left + right)) + 2 * gap;
  const height = boxes.reduce((sum, { ascent, descent }) => sum + ascent + descent + gap, gap);
  const { canvas } = context;
  [canvas.width, canvas.height] = [width, height].map((side) => Math.min(Math.ceil(side), 2 * PIXELS));
  setFontSize(pixels);
  const passes = font.isChosen ? (['fillText'] as const) : (['strokeText', 'fillText'] as const);
  let y = 0;
  for (const line of lines) {
    // Resizing the canvas has cleared its letter spacing, which this sets again.
    const { runs, left, right, ascent, descent } = spaceLine(context, line, tracking * pixels);
    for (const draw of passes)
      for (const run of runs) context[draw](run.text, (width + left - right) / 2 + run.x, y + gap + ascent);
    y += gap + ascent + descent;
  }
  return { pixels: context.getImageData(0, 0, canvas.width, canvas.height), background: null, grain: 1, isWord: true };
}

/** Draws words in a font, once that has loaded. */
export async function drawWords(written: string, font: WordFont): Promise<Artwork> {
  const text = tidied(written);
  if (isTooLong(text)) throw new BadSourceError('sourceTooLong', { limit: MAX_CHARACTERS });
  await Promise.race([
    document.fonts.load(cssFontOf(font, MAX_FONT_PIXELS), text).catch((): void => {}),
    new Promise((resolve) => setTimeout(resolve, FONT_MILLISECONDS)),
  ]);
  return withTrueWeights(font, (context) => paint(context, text, font));
}
