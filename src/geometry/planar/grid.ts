import { inChunks, inRanges, type Job } from '../../math/job.ts';

const CELLS_PER_YIELD = 1500;
const BLUR_PASSES = 3;
const LINES_PER_YIELD = 8;

/** Visits every row, yielding every so often. */
export const byRows = (width: number, height: number, visit: (row: number) => void): Job<void> =>
  inChunks(height, Math.ceil(CELLS_PER_YIELD / width), visit);

export interface Nearest {
  /** Per cell: the index in the list of its nearest point's x. */
  readonly points: Int32Array;
  /** Per cell: the squared distance to that point, in cells. It is infinite if the list is empty. */
  readonly squares: Float32Array;
}

/** Offers each of `count` cells of row `y`, from column `x` in steps of `step`, the point of the cell `back` before. */
function passOn(
  { points, squares }: Nearest,
  places: Float32Array,
  width: number,
  x: number,
  y: number,
  step: number,
  count: number,
  back: number,
): void {
  for (let cell = y * width + x; count > 0; count--, x += step, cell += step) {
    const point = points[cell - back];
    if (point < 0 || point === points[cell]) continue;
    const right = places[point] - x,
      down = places[point + 1] - y,
      square = right * right + down * down;
    if (square >= squares[cell]) continue;
    squares[cell] = square;
    points[cell] = point;
  }
}

/**
 * For every cell of a grid, finds the nearest of some points, given as x y pairs in cell units. Each cell passes its
 * best to its neighbours (Danielsson 1980).
 */
export function* nearestOf(list: ArrayLike<number>, width: number, height: number): Job<Nearest> {
  const points = new Int32Array(width * height).fill(-1),
    squares = new Float32Array(width * height).fill(Infinity);
  const places = new Float32Array(list);
  const nearest = { points, squares };
  yield* inChunks(list.length / 2, CELLS_PER_YIELD, (point): void => {
    const x = Math.round(places[point * 2]),
      y = Math.round(places[point * 2 + 1]);
    const square = (places[point * 2] - x) ** 2 + (places[point * 2 + 1] - y) ** 2;
    if (square >= squares[y * width + x]) return;
    squares[y * width + x] = square;
    points[y * width + x] = point * 2;
  });
  for (const step of list.length > 0 ? [1, -1] : []) {
    yield* byRows(width, height, (row): void => {
      const y = step > 0 ? row : height - 1 - row;
      if (row > 0) passOn(nearest, places, width, 0, y, 1, width, step * width);
      passOn(nearest, places, width, 1, y, 1, width - 1, 1);
      passOn(nearest, places, width, width - 2, y, -1, width - 1, -1);
    });
  }
  return nearest;
}

/**
 * Runs an exponential average along several lines, `aside` apart, each of `count` values `along` apart. The lines go
 * in step, because each value of one line has to wait for the one before it.
 */
function average(
  values: Float32Array,
  first: number,
  along: number,
  count: number,
  aside: number,
  lines: number,
  kept: number,
): void {
  for (let start = first + along; count > 1; count--, start += along) {
    for (let line = 0, at = start; line < lines; line++, at += aside)
      values[at] += (values[at - along] - values[at]) * kept;
  }
}

/** Blurs a grid in place: an exponential average run both ways approximates a Gaussian of `sigma` cells. */
export function* blur(values: Float32Array, width: number, sigma: number): Job<void> {
  const height = values.length / width,
    variance = sigma ** 2 / BLUR_PASSES;
  const kept = 1 + (1 - Math.sqrt(1 + 2 * variance)) / variance;
  const smooth = (along: number, count: number, aside: number, lines: number): Job<void> =>
    inRanges(lines, LINES_PER_YIELD, (from, to): void => {
      for (let pass = 0; pass < BLUR_PASSES; pass++) {
        average(values, from * aside, along, count, aside, to - from, kept);
        average(values, from * aside + (count - 1) * along, -along, count, aside, to - from, kept);
      }
    });
  yield* smooth(1, width, width, height);
  yield* smooth(width, height, 1, width);
}
