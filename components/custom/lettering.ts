import { PLAIN } from '../../src/specimens/custom/artwork-texture.ts';
import type { Artwork, Pose } from '../../src/specimens/custom/index.ts';
import { BadSourceError } from './bad-source.ts';
import { isTooLong, tidied } from './characters.ts';
import { MAX_CHARACTERS } from './limits.ts';
import { LineSpacer } from './spaced-line.ts';
import { cssFontOf, withTrueWeights, type WordFont } from './word-font.ts';
import { wrap } from './wrap.ts';

/** A font that is slower than this is not waited for. */
const FONT_MILLISECONDS = 3000;
/** The longer side of the picture, and the largest font size, in pixels. */
const PIXELS = 860;
const MAX_FONT_PIXELS = 260;
/** The room between lines, in ems. */
const LEADING = 0.16;
/** An outline this wide, in ems, joins what all but touches, such as the arms of the default serif's K. */
const WELD = 0.03;
/** The characters that a font may lack. Marks and joiners are drawn only with another character. */
const RARE_CHARACTERS = /[^ -~\p{M}\p{Cf}\p{Z}]/gu;
const INK = `rgb(${PLAIN.join()})`;

const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

function paint(context: CanvasRenderingContext2D, text: string, font: WordFont, pose: Pose): Artwork {
  // A canvas ignores an invalid font, so the serif stays if the family is invalid.
  const fonts = ['serif', font.family].map((family) => cssFontOf({ ...font, family }, MAX_FONT_PIXELS));
  const setFont = (): void => {
    for (const each of fonts) context.font = each;
    Object.assign(context, {
      direction: 'ltr',
      fillStyle: INK,
      strokeStyle: INK,
      lineWidth: WELD * MAX_FONT_PIXELS,
      lineJoin: 'round',
    });
  };
  const spacer = new LineSpacer(context, MAX_FONT_PIXELS, setFont);
  const lacking = text.match(RARE_CHARACTERS)?.find((character) => spacer.lacks(character));
  if (lacking) throw new BadSourceError('sourceNoFont', { character: lacking, code: codeOf(lacking) });
  const lines = wrap(text, (line) => spacer.space(line).width).map((line, index, { length }) =>
    spacer.space(line, pose === 'stand' && index === length - 1),
  );
  const pixels = Math.min(MAX_FONT_PIXELS, PIXELS / Math.max(lines.length, ...lines.map(({ width }) => width)));
  const width = Math.max(...lines.map(({ left, right }) => left + right)) + 2 * LEADING;
  const height = lines.reduce((sum, { ascent, descent }) => sum + ascent + descent + LEADING, LEADING);
  const { canvas } = context;
  [canvas.width, canvas.height] = [width, height].map((ems) => Math.min(Math.ceil(ems * pixels), 2 * PIXELS));
  setFont();
  // The font keeps the size at which it was measured, since a font's shapes may depend on its size.
  context.scale(pixels / MAX_FONT_PIXELS, pixels / MAX_FONT_PIXELS);
  const passes = font.isChosen ? (['fillText'] as const) : (['strokeText', 'fillText'] as const);
  let y = 0;
  for (const { runs, left, right, ascent, descent } of lines) {
    y += LEADING + ascent;
    for (const draw of passes)
      for (const run of runs)
        context[draw](
          run.text,
          ((width + left - right) / 2 + run.x) * MAX_FONT_PIXELS,
          (y - run.lift) * MAX_FONT_PIXELS,
        );
    y += descent;
  }
  return { pixels: context.getImageData(0, 0, canvas.width, canvas.height), background: null, grain: 1, isWord: true };
}

/** Draws words in a font, once that has loaded. */
export async function drawWords(written: string, font: WordFont, pose: Pose = 'flat'): Promise<Artwork> {
  const text = tidied(written);
  if (isTooLong(text)) throw new BadSourceError('sourceTooLong', { limit: MAX_CHARACTERS });
  await Promise.race([
    document.fonts.load(cssFontOf(font, MAX_FONT_PIXELS), text).catch((): void => {}),
    new Promise((resolve) => setTimeout(resolve, FONT_MILLISECONDS)),
  ]);
  return withTrueWeights(font, (context) => paint(context, text, font, pose));
}
