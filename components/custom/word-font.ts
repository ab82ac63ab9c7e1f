// Picks the face that a word is drawn in, and keeps the browser from thickening it.
import { readableContext } from '../base/canvas-2d.ts';

export interface WordFont {
  /** A list of families, as in CSS. */
  readonly family: string;
  /** Unset, it is the family's boldest up to `BOLD`. */
  readonly weight?: number;
  /** Whether the page chose the font. Its outlines are then left exactly as they are. */
  readonly isChosen?: boolean;
  /** The element that holds the canvas while the word is drawn. Unset, it is the page's root. */
  readonly holder?: Element;
}

const BOLD = 700;
const WEIGHT_KEYWORDS: Readonly<Record<string, number>> = { normal: 400, auto: 400, bold: BOLD };

/** A variable face has a range of weights, and a static one has a single weight. */
const weightsOf = ({ weight }: FontFace): number[] =>
  weight.split(' ').map((each) => WEIGHT_KEYWORDS[each] ?? Number(each));

const nameOf = (family: string): string => family.replaceAll(/["']/g, '').trim().toLowerCase();

/** Asked for a bold that a web font lacks, CSS takes a heavier face before a lighter one. This takes the lighter. */
function boldestOf(families: string): number {
  const first = nameOf(families.split(',')[0]);
  const ranges = [...document.fonts]
    .filter(({ family, style }) => nameOf(family) === first && style === 'normal')
    .map(weightsOf);
  const hasBlack = ranges.some(([lightest]) => lightest > BOLD);
  const lighter = ranges.filter(([lightest]) => lightest <= BOLD).flat();
  return hasBlack && lighter.length > 0 ? Math.min(Math.max(...lighter), BOLD) : BOLD;
}

/** Writes the font as the `font` shorthand. */
export const cssFontOf = ({ family, weight = boldestOf(family) }: WordFont, pixels: number): string =>
  `${weight} ${pixels}px ${family}`;

/**
 * Lends out a context that never synthesises a bold. A context has no such option, but it takes `font-synthesis` from
 * its canvas's style, which a canvas has only while it is in the document.
 */
export function withTrueWeights<Result>(
  { holder = document.documentElement }: WordFont,
  use: (context: CanvasRenderingContext2D) => Result,
): Result {
  const context = readableContext(1, 1);
  const { canvas } = context;
  canvas.style.cssText = 'position: fixed; visibility: hidden; font-synthesis: none';
  holder.append(canvas);
  // Reading the style computes it, which not every browser does when a context's font is set.
  getComputedStyle(canvas).getPropertyValue('font-synthesis');
  try {
    return use(context);
  } finally {
    canvas.remove();
  }
}
