// Shapes the bars of clear jelly that hold whatever is too fine to mould.
import type { Job } from '../../math/job.ts';
import { blur, byRows, nearestOf } from '../../geometry/planar/grid.ts';
import { regionsOf } from '../../geometry/planar/regions.ts';
import type { Box } from './clusters.ts';

/** What the bars must hold, in the pixels of a grid that is `width` by `height`. */
export interface Contents {
  readonly width: number;
  readonly height: number;
  /** How far past the grid's sides a box may lie, or a distance be asked for. */
  readonly overhang: number;
  readonly boxes: readonly Box[];
  /** Other shapes, each as a list of its places in the grid. */
  readonly shapes: readonly Int32Array[];
}

export interface Bars {
  readonly count: number;
  /** The signed distance from a pixel to the nearest bar's outline. It is exact only near that outline. */
  readonly distanceAt: (x: number, y: number) => number;
}

/** The grid has about this many cells over the contents' own area. */
const CELLS = 25_000;

/** The x, y pairs of a grid's marked cells that are next to an unmarked one. */
function* rimOf(marks: Uint8Array, width: number): Job<number[]> {
  const rim: number[] = [];
  yield* byRows(width, marks.length / width, (y): void => {
    for (let x = 0, at = y * width; x < width; x++, at++)
      if (marks[at] && marks[at - 1] + marks[at + 1] + marks[at - width] + marks[at + width] < 4) rim.push(x, y);
  });
  return rim;
}

/**
 * Surrounds some contents by `margin` pixels, and fills in every bay that a disc of radius `bay` cannot enter. That is
 * a dilation by their sum, and then an erosion by `bay`.
 */
export function* barsRound(contents: Contents, margin: number, bay: number): Job<Bars> {
  const step = Math.max(Math.sqrt((contents.width * contents.height) / CELLS), bay / 40, 1);
  const border = Math.ceil((contents.overhang + bay) / step) + 3;
  const [width, height] = [contents.width, contents.height].map((side) => Math.ceil(side / step) + 2 * border);
  const cellAt = (x: number, y: number): number =>
    (Math.round(y / step) + border) * width + Math.round(x / step) + border;
  const held = new Uint8Array(width * height);
  for (const [left, top, right, bottom] of contents.boxes)
    for (let y = top; y <= bottom; y++) held.fill(1, cellAt(left, y), cellAt(right, y) + 1);
  for (const cells of contents.shapes) {
    for (const cell of cells) held[cellAt(cell % contents.width, Math.floor(cell / contents.width))] = 1;
    yield;
  }
  const toHeld = yield* nearestOf(yield* rimOf(held, width), width, height);
  const isFar = held.map((isHeld, at) => Number(!isHeld && toHeld.squares[at] > ((margin + bay) / step) ** 2));
  const toFar = yield* nearestOf(yield* rimOf(isFar, width), width, height);
  const distances = toFar.squares.map((square, at) => bay + step / 2 - (isFar[at] ? 0 : Math.sqrt(square) * step));
  yield* blur(distances, width, 1.5);
  const { length: count } = yield* regionsOf(
    Uint8Array.from(distances, (distance) => Number(distance < 0)),
    width,
  );
  const distanceAt = (x: number, y: number): number => {
    const u = x / step + border,
      v = y / step + border,
      at = (v | 0) * width + (u | 0);
    const above = distances[at] + (distances[at + 1] - distances[at]) * (u % 1),
      below = distances[at + width] + (distances[at + width + 1] - distances[at + width]) * (u % 1);
    return above + (below - above) * (v % 1);
  };
  return { count, distanceAt };
}
