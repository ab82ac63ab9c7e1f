import type { PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { PartPlace } from '../specimen.ts';

interface Outline {
  readonly index: number;
  readonly volume: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A mark is smaller than this share of its letter, and nearer to it than this share of the letter's height. */
const MARK = { volume: 0.55, gap: 0.4 } as const;
/** A mark may overhang its letter by this much, in simulation units. */
const OVERHANG = 0.25;

function outlineOf({ skin: { positions }, volume }: PieceGeometry, index: number): Outline {
  const outline = { index, volume, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (let at = 0; at < positions.length; at += 3) {
    outline.left = Math.min(outline.left, positions[at]);
    outline.right = Math.max(outline.right, positions[at]);
    outline.top = Math.min(outline.top, positions[at + 2]);
    outline.bottom = Math.max(outline.bottom, positions[at + 2]);
  }
  return outline;
}

const middleOf = ({ left, right }: Outline): number => (left + right) / 2;
const gapBetween = (a: Outline, b: Outline): number => Math.max(a.top - b.bottom, b.top - a.bottom);

function isMarkOf(mark: Outline, letter: Outline): boolean {
  const isAligned = middleOf(mark) > letter.left - OVERHANG && middleOf(mark) < letter.right + OVERHANG;
  const gap = gapBetween(mark, letter);
  const isAboveOrBelow = gap > -(mark.bottom - mark.top) / 2 && gap < MARK.gap * (letter.bottom - letter.top);
  return mark.volume < MARK.volume * letter.volume && isAligned && isAboveOrBelow;
}

/** Sorts letters into lines, from the top. Tall letters set a line's extent, and the rest join the nearest. */
function linesOf(letters: readonly Outline[]): Outline[][] {
  const lines: Outline[][] = [];
  for (const letter of letters.toSorted((a, b) => b.bottom - b.top - (a.bottom - a.top))) {
    const overlapWith = ([first]: Outline[]): number => -gapBetween(first, letter);
    const [nearest] = lines.toSorted((a, b) => overlapWith(b) - overlapWith(a));
    if (nearest && overlapWith(nearest) > 0) nearest.push(letter);
    else lines.push([letter]);
  }
  return lines.toSorted(([a], [b]) => a.top - b.top);
}

/** Finds the letters among the parts of some artwork, whose rows run along z. It gives a place for each part. */
export function readingOrderOf(parts: readonly PieceGeometry[], isRightToLeft: boolean): PartPlace[] {
  const outlines = parts.map(outlineOf);
  const distance = (mark: Outline, letter: Outline): number =>
    Math.abs(middleOf(mark) - middleOf(letter)) + Math.max(gapBetween(mark, letter), 0);
  const bases = outlines.map(
    (mark) =>
      outlines.filter((letter) => isMarkOf(mark, letter)).toSorted((a, b) => distance(mark, a) - distance(mark, b))[0]
        ?.index ?? null,
  );
  const rootOf = (index: number): number => (bases[index] === null ? index : rootOf(bases[index]));
  const direction = isRightToLeft ? -1 : 1;
  const order = linesOf(outlines.filter(({ index }) => bases[index] === null))
    .flatMap((line) => line.toSorted((a, b) => direction * (middleOf(a) - middleOf(b))))
    .map(({ index }) => index);
  return bases.map((base, index) => ({ letter: order.indexOf(rootOf(index)), base }));
}
