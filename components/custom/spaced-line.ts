// Sets a line of text with room between its letters. Safari before 18.4 has no `letterSpacing` on a canvas, so there
// each letter is placed by itself.
import { charactersOf } from './characters.ts';

/** A measured line. Its ink reaches `left` and `right` of its origin, `ascent` above it and `descent` below. */
export interface SpacedLine {
  /** The strings to draw, each at its distance from the origin. */
  readonly runs: readonly { readonly text: string; readonly x: number }[];
  readonly width: number;
  readonly left: number;
  readonly right: number;
  readonly ascent: number;
  readonly descent: number;
}

/** The scripts of South Asia, Tibet, Myanmar and Cambodia stack letters, which must therefore be drawn together. */
const STACKED_SCRIPTS = /[\u0A00-\u0DFF\u0F00-\u109F\u1780-\u17FF]/;
/** Hebrew is the one common script that runs from right to left and is not joined. */
const STARTS_IN_HEBREW = /^\P{L}*\p{sc=Hebrew}/u;
const HEBREW_RUN = /(\p{sc=Hebrew}(?:[\P{L}\p{sc=Hebrew}]*[\p{sc=Hebrew}\d])?)/u;
/** Within Hebrew, these keep their own direction: words of other scripts, and numbers. */
const LEFT_TO_RIGHT_RUN =
  /([^\P{L}\p{sc=Hebrew}](?:\P{sc=Hebrew}*[^\P{L}\p{sc=Hebrew}])?\p{M}*\d*|\d+(?:[.,:/-]\d+)*%?)/u;

/** The Unicode override round each character mirrors it if it is a bracket. */
const mirrored = (text: string): string[] =>
  charactersOf(text)
    .map((character) => `\u202E${character}\u202C`)
    .toReversed();

const fromRight = (text: string): string[] =>
  text
    .split(LEFT_TO_RIGHT_RUN)
    .map((part, index) => (index % 2 === 1 ? charactersOf(part) : mirrored(part)))
    .toReversed()
    .flat();

/** Lists a line's characters as they stand from left to right: a short form of Unicode's bidirectional algorithm. */
const visualOrder = (line: string): string[] =>
  STARTS_IN_HEBREW.test(line)
    ? fromRight(line)
    : line.split(HEBREW_RUN).flatMap((part, index) => (index % 2 === 1 ? fromRight(part) : charactersOf(part)));

/** Measures a line in the context's font, with `spacing` pixels after each letter, and leaves the context set for it. */
export function spaceLine(context: CanvasRenderingContext2D, line: string, spacing: number): SpacedLine {
  const canSpace: boolean = 'letterSpacing' in CanvasRenderingContext2D.prototype;
  if (canSpace) context.letterSpacing = `${spacing}px`;
  const isWhole = canSpace || spacing === 0 || STACKED_SCRIPTS.test(line);
  let width = 0;
  // These Unicode isolates let the line take its direction from its own letters.
  const runs = (isWhole ? [`\u2068${line}\u2069`] : visualOrder(line)).map((text) => {
    const run = { text, x: width, box: context.measureText(text) };
    width += run.box.width + (isWhole ? 0 : spacing);
    return run;
  });
  return {
    runs,
    width,
    left: Math.max(...runs.map(({ x, box }) => box.actualBoundingBoxLeft - x)),
    right: Math.max(...runs.map(({ x, box }) => box.actualBoundingBoxRight + x)),
    ascent: Math.max(...runs.map(({ box }) => box.actualBoundingBoxAscent)),
    descent: Math.max(...runs.map(({ box }) => box.actualBoundingBoxDescent)),
  };
}
