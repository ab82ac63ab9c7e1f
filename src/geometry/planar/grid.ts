import { inChunks, type Job } from '../../math/job.ts';

const CELLS_PER_YIELD = 1500;
const BLUR_PASSES = 3;

/** Visits every row, yielding every so often. */
export const byRows = (width: number, height: number, visit: (row: number) => void): Job<void> =>
  inChunks(height, Math.ceil(CELLS_PER_YIELD / width), visit);

export interface Nearest {
  /** Per cell: the index in the list of its nearest point's x. */
  readonly points: Int32Array;
  /** Per cell: the squared distance to that point, in cells. It is infinite if the list is empty. */
  readonly squares: Float32Array;
}

/**
 * For every cell of a grid, finds the nearest of some points, given as x y pairs in cell units. Each cell passes its
 * best to its neighbours (Danielsson 1980).
 */
export function* nearestOf(list: ArrayLike<number>, width: number, height: number): Job<Nearest> {
  const points = new Int32Array(width * height).fill(-1),
    squares = new Float32Array(width * height).fill(Infinity);
  const places = new Float32Array(list);
  const offer = (point: number, x: number, y: number): void => {
    const cell = y * width + x;
    if (point < 0 || point === points[cell]) return;
    const right = places[point] - x,
      down = places[point + 1] - y,
      square = right * right + down * down;
    if (square >= squares[cell]) return;
    squares[cell] = square;
    points[cell] = point;
  };
  yield* inChunks(list.length / 2, CELLS_PER_YIELD, (point) =>
    offer(point * 2, Math.round(places[point * 2]), Math.round(places[point * 2 + 1])),
  );
  for (const step of list.length > 0 ? [1, -1] : []) {
    yield* byRows(width, height, (row): void => {
      const y = step > 0 ? row : height - 1 - row;
      if (row > 0) for (let x = 0; x < width; x++) offer(points[(y - step) * width + x], x, y);
      for (let x = 1; x < width; x++) offer(points[y * width + x - 1], x, y);
      for (let x = width - 2; x >= 0; x--) offer(points[y * width + x + 1], x, y);
    });
  }
  return { points, squares };
}

/** Blurs a grid in place: an exponential average run both ways approximates a Gaussian of `sigma` cells. */
export function* blur(values: Float32Array, width: number, sigma: number): Job<void> {
  const height = values.length / width,
    variance = sigma ** 2 / BLUR_PASSES;
  const kept = 1 + (1 - Math.sqrt(1 + 2 * variance)) / variance;
  const smooth = (first: number, stride: number, count: number): void => {
    const last = first + (count - 1) * stride;
    for (let pass = 0; pass < BLUR_PASSES; pass++) {
      for (let at = first + stride; at <= last; at += stride) values[at] += (values[at - stride] - values[at]) * kept;
      for (let at = last - stride; at >= first; at -= stride) values[at] += (values[at + stride] - values[at]) * kept;
    }
  };
  yield* byRows(width, height, (y) => smooth(y * width, 1, width));
  yield* byRows(height, width, (x) => smooth(x, width, height));
}
