import type { Job } from '../../math/job.ts';

const CELLS_PER_YIELD = 3000;

/** A flood fill that takes a whole run of cells along a row at a time. */
class Flood {
  /** The cells found so far, region after region. */
  readonly found: Int32Array;
  count = 0;
  /** The labels, with 0 for each cell that has been found. */
  private readonly unvisited: Int32Array;
  /** The runs whose neighbouring rows have yet to be searched, each as its first and last cells. */
  private readonly runs: number[] = [];
  private label = 0;

  /** `overhang` is how far past its ends a run touches the neighbouring rows. */
  constructor(
    labels: ArrayLike<number>,
    private readonly width: number,
    private readonly overhang: number,
  ) {
    this.unvisited = new Int32Array(labels);
    this.found = new Int32Array(labels.length);
  }

  /** Starts a region at the first unvisited cell from `at` on, and returns that cell. Returns -1 if there is none. */
  start(at: number): number {
    const { unvisited } = this;
    while (at < unvisited.length && unvisited[at] === 0) at++;
    if (at === unvisited.length) return -1;
    this.label = unvisited[at];
    this.takeRuns(at, at);
    return at;
  }

  /** Grows the region until `count` reaches a limit. Returns false if the region was complete before that. */
  grow(limit: number): boolean {
    const { runs, width, overhang } = this;
    while (runs.length > 0 && this.count < limit) {
      const last = (runs.pop() ?? 0) + overhang,
        first = (runs.pop() ?? 0) - overhang;
      this.takeRuns(first - width, last - width);
      this.takeRuns(first + width, last + width);
    }
    return this.count >= limit;
  }

  /** Takes every run of the region's label that has a cell from `from` to `to`. */
  private takeRuns(from: number, to: number): void {
    const { unvisited, found, label } = this;
    const end = Math.min(to + 1, unvisited.length);
    for (let at = Math.max(from, 0); at < end; at++) {
      if (unvisited[at] !== label) continue;
      while (at > 0 && unvisited[at - 1] === label) at--;
      const first = at;
      for (; at < unvisited.length && unvisited[at] === label; at++) {
        unvisited[at] = 0;
        found[this.count++] = at;
      }
      this.runs.push(first, at - 1);
    }
  }
}

/**
 * The connected regions of a grid, each as a list of its cells. Neighbours join if they have the same label, and label
 * 0 is empty. `joinsCorners` selects 8-connectivity instead of 4. The grid's border must all have one label.
 */
export function* regionsOf(labels: ArrayLike<number>, width: number, joinsCorners: boolean = false): Job<Int32Array[]> {
  const flood = new Flood(labels, width, Number(joinsCorners)),
    regions: Int32Array[] = [];
  let limit = CELLS_PER_YIELD;
  for (let first = flood.start(0), from = 0; first >= 0; from = flood.count, first = flood.start(first)) {
    for (; flood.grow(limit); limit = flood.count + CELLS_PER_YIELD) yield;
    regions.push(flood.found.subarray(from, flood.count));
  }
  return regions;
}

/** The bounding rectangle of some cells, as inclusive columns and rows. */
export function extentOf(cells: Int32Array, width: number): [left: number, top: number, right: number, bottom: number] {
  let left = width,
    right = 0,
    first = Infinity,
    last = 0;
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at],
      x = cell % width;
    if (x < left) left = x;
    if (x > right) right = x;
    if (cell < first) first = cell;
    if (cell > last) last = cell;
  }
  return [left, Math.floor(first / width), right, Math.floor(last / width)];
}

/** Sets some cells of a grid to one value. */
export function fillCells(grid: Uint8Array | Uint16Array, cells: Int32Array, value: number): void {
  for (let at = 0; at < cells.length; at++) grid[cells[at]] = value;
}
