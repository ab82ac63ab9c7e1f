// Finds what is behind the artwork in a picture that has no transparency.
import type { Job } from '../../math/job.ts';
import type { Triple } from '../../math/space.ts';
import { byRows } from '../../geometry/planar/grid.ts';
import { fillCells, regionsOf } from '../../geometry/planar/regions.ts';
import type { Pixels } from './ink.ts';

/** One colour, or for a gradient a picture of the same size as the artwork's. Null means that there is none. */
export type Background = Triple | Pixels | null;

/** Colours that differ by less than this in every channel, out of 255, are the same but for noise. */
const SAME = 14;
/** A gradient changes by no more than this over four pixels. */
const GENTLE = 9;
/** A faint pattern, such as grain or the chequers that stand for transparency, stays within this of its middle. */
const FAINT = 30;
const WHITE: Triple = [250, 250, 250];
/** White is the paper if it has this share of the border. Any other colour needs the corners, or this larger share. */
const SHARES = { white: 0.02, other: 0.5 } as const;

export const difference = (a: ArrayLike<number>, from: number, b: ArrayLike<number>, to: number): number =>
  Math.max(Math.abs(a[from] - b[to]), Math.abs(a[from + 1] - b[to + 1]), Math.abs(a[from + 2] - b[to + 2]));

/** The colours round the border, in order. The outermost pixels are skipped, since scaling can leave them translucent. */
function sidesOf({ width, height, data }: Pixels): Triple[][] {
  const side = (x: number, y: number, step: number, count: number): Triple[] =>
    Array.from({ length: count - 2 }, (_, index): Triple => {
      const at = (y * width + x + index * step) * 4;
      return [data[at], data[at + 1], data[at + 2]];
    });
  return [
    side(1, 1, 1, width),
    side(width - 2, 1, width, height),
    side(width - 2, height - 2, -1, width),
    side(1, height - 2, -width, height),
  ];
}

export function* isOpaque({ width, height, data }: Pixels): Job<boolean> {
  let isSolid = width > 2 && height > 2;
  yield* byRows(width, height - 2, (row): void => {
    for (let x = 1; x < width - 1 && isSolid; x++) isSolid = data[((row + 1) * width + x) * 4 + 3] >= 250;
  });
  return isSolid;
}

const quantileOf = (colours: readonly Triple[], share: number): Triple =>
  [0, 1, 2].map(
    (channel) => Uint8Array.from(colours, (colour) => colour[channel]).toSorted()[Math.floor(colours.length * share)],
  ) as unknown as Triple;

/** Follows a gradient inward from the border until it meets an edge, and continues it straight behind the artwork. */
function* gradientOf({ width, height, data }: Pixels): Job<Pixels> {
  const isGentle = new Uint8Array(width * height).fill(1);
  yield* byRows(width * 2, height - 8, (row): void => {
    for (let at = (row + 4) * width + 4; at < (row + 5) * width - 4; at++) {
      const across = difference(data, (at - 2) * 4, data, (at + 2) * 4),
        down = difference(data, (at - 2 * width) * 4, data, (at + 2 * width) * 4),
        ridge = difference(data, at * 4, data, (at + 2 * width + 2) * 4) / 2;
      if (Math.max(across, down, ridge) <= GENTLE) continue;
      // The pixels beside an edge are still tinged by it.
      for (const beside of [at - 3 * width, at, at + 3 * width]) isGentle.fill(0, beside - 3, beside + 4);
    }
  });
  const isBare = new Uint8Array(width * height);
  fillCells(isBare, (yield* regionsOf(isGentle, width))[0], 1);
  const behind = data.slice();
  yield* byRows(width * 2, height, (y): void => {
    for (let at = y * width, last = at; at < (y + 1) * width; at++) {
      if (!isBare[at]) continue;
      for (let place = (last + 1) * 4; place < at * 4; place++) {
        const [from, to] = [data[last * 4 + (place & 3)], data[at * 4 + (place & 3)]];
        behind[place] = from + ((to - from) * ((place >> 2) - last)) / (at - last);
      }
      last = at;
    }
  });
  return { width, height, data: behind };
}

/** Judges an opaque picture's background by its border. Returns null if the border is too busy to show one. */
export function* backgroundOf(pixels: Pixels): Job<Background> {
  const sides = sidesOf(pixels),
    border = sides.flat();
  const like = (colour: Triple, within = SAME): Triple[] =>
    border.filter((each) => difference(each, 0, colour, 0) < within);
  const [low, median, high] = [0.01, 0.5, 0.99].map((share) => quantileOf(border, share));
  const range = difference(low, 0, high, 0);
  const isSmooth = border.every((each, at) => difference(each, 0, border[(at + 4) % border.length], 0) <= 2 * GENTLE);
  if (range >= SAME && isSmooth) return yield* gradientOf(pixels);
  yield;
  // A tile that fills its picture shows the paper only at its rounded corners.
  const corners = sides.map(([first]) => first);
  if (corners.every((corner) => difference(corner, 0, corners[0], 0) < SAME * 2)) {
    const colour = quantileOf(corners, 0.5);
    if (difference(colour, 0, median, 0) > 2 * FAINT) return quantileOf(like(colour, SAME * 2), 0.5);
  }
  if (range < SAME) return median;
  if (range < 2 * FAINT) return low.map((level, channel) => (level + high[channel]) / 2) as unknown as Triple;
  if (like(WHITE).length > SHARES.white * border.length) return quantileOf(like(WHITE), 0.5);
  return like(median).length > SHARES.other * border.length ? median : null;
}

/** The background's colour at a pixel is in `behind`, at that pixel's index times `stride`. */
export const layoutOf = (background: Background): { behind: ArrayLike<number>; stride: number } =>
  background && 'data' in background
    ? { behind: background.data, stride: 4 }
    : { behind: background ?? [0, 0, 0], stride: 0 };

export const isWhite = (background: Background): boolean =>
  background !== null && !('data' in background) && difference(background, 0, WHITE, 0) < SAME;
