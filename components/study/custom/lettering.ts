import { PLAIN } from '../../../src/specimens/custom/artwork-texture.ts';
import type { Artwork } from '../../../src/specimens/custom/index.ts';
import { readableContext } from '../../base/canvas-2d.ts';
import { BadSourceError } from './bad-source.ts';
import { MAX_CHARACTERS } from './limits.ts';

/** A font that is slower than this is not waited for. */
const FONT_MILLISECONDS = 3000;
/** The picture's longer side, and the largest letters. */
const PIXELS = 860;
const MAX_FONT_PIXELS = 260;
/** A block of lines is about this many times as wide as it is tall. */
const SHAPE = 2;
/** In ems: the longest word, and the room between letters and between lines. */
const LONGEST_WORD = 10.5;
const TRACKING = 0.08;
const LEADING = 0.16;
/** An outline this wide, in ems, joins what all but touches, such as the arms of some fonts' K. */
const WELD = 0.03;
/** Spacing would break the joins of these scripts. */
const JOINED = /[\u0600-\u09FF\u1800-\u18AF]/;
const INK = `rgb(${PLAIN.join()})`;

/** As a reader would count them. No real text comes near the slice, which keeps a huge one from taking long. */
const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text.slice(0, 2000)), ({ segment }) => segment);

function halved(word: string): string[] {
  const characters = charactersOf(word),
    middle = Math.ceil(characters.length / 2);
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')];
}

/** Breaks at spaces into lines of about equal length. Only a very long word is broken inside. */
function wrap(text: string, emsOf: (line: string) => number): string[] {
  const total = emsOf(text),
    target = total / Math.max(1, Math.floor(Math.sqrt(total / SHAPE) + 0.55));
  const [first, ...words] = text.split(' '),
    lines = [first];
  for (const word of words) {
    const line = lines[lines.length - 1],
      longer = `${line} ${word}`;
    if (emsOf(longer) - target < Math.min(target - emsOf(line), target / 3)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.flatMap((line) => (emsOf(line) > LONGEST_WORD && !line.includes(' ') ? halved(line) : line));
}

/** Draws words in bold, in a font family, once that has loaded. */
export async function drawWords(written: string, family: string): Promise<Artwork> {
  const text = written.normalize().replaceAll(/\s+/g, ' ').trim();
  if (charactersOf(text).length > MAX_CHARACTERS || text.length > 2000)
    throw new BadSourceError('sourceTooLong', { limit: MAX_CHARACTERS });
  const fontOf = (pixels: number): string => `800 ${pixels}px ${family}`;
  await Promise.race([
    document.fonts.load(fontOf(MAX_FONT_PIXELS), text).catch((): void => {}),
    new Promise((resolve) => setTimeout(resolve, FONT_MILLISECONDS)),
  ]);

  const context = readableContext(1, 1);
  const usePixels = (pixels: number): void => {
    // If the family is no valid value, the first stands.
    for (const font of [`800 ${pixels}px serif`, fontOf(pixels)]) context.font = font;
    Object.assign(context, {
      letterSpacing: `${JOINED.test(text) ? 0 : TRACKING * pixels}px`,
      fontKerning: 'none',
      fillStyle: INK,
      strokeStyle: INK,
      lineWidth: WELD * pixels,
      lineJoin: 'round',
    });
  };
  usePixels(MAX_FONT_PIXELS);
  const emsOf = (line: string): number => context.measureText(line).width / MAX_FONT_PIXELS;
  // Each line takes its direction from its own letters.
  const lines = wrap(text, emsOf).map((line) => `\u2068${line}\u2069`);
  const pixels = Math.min(MAX_FONT_PIXELS, PIXELS / Math.max(lines.length, ...lines.map(emsOf)));
  usePixels(pixels);
  const boxes = lines.map((line) => context.measureText(line)),
    gap = LEADING * pixels;
  const width = Math.max(...boxes.map((box) => box.actualBoundingBoxLeft + box.actualBoundingBoxRight)) + 2 * gap;
  const height = boxes.reduce(
    (sum, box) => sum + box.actualBoundingBoxAscent + box.actualBoundingBoxDescent + gap,
    gap,
  );
  const { canvas } = context;
  [canvas.width, canvas.height] = [width, height].map((side) => Math.min(Math.ceil(side), 2 * PIXELS));
  usePixels(pixels);
  let y = 0;
  for (const [
    index,
    {
      actualBoundingBoxLeft: left,
      actualBoundingBoxRight: right,
      actualBoundingBoxAscent: ascent,
      actualBoundingBoxDescent: descent,
    },
  ] of boxes.entries()) {
    for (const draw of ['strokeText', 'fillText'] as const)
      context[draw](lines[index], (width + left - right) / 2, y + gap + ascent);
    y += gap + ascent + descent;
  }
  return { pixels: context.getImageData(0, 0, canvas.width, canvas.height), background: null, grain: 1, isWord: true };
}
