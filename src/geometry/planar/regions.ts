import type { Job } from '../../math/job.ts';

const CELLS_PER_YIELD = 3000;

/** Moves the neighbours of some found cells from `left` to `found`, and gives the new count. */
function spread(
  left: Int32Array,
  found: Int32Array,
  from: number,
  to: number,
  count: number,
  steps: Int32Array,
  kind: number,
): number {
  for (let at = from; at < to; at++) {
    for (let step = 0; step < steps.length; step++) {
      const next = found[at] + steps[step];
      if (next < 0 || next >= left.length || left[next] !== kind) continue;
      left[next] = 0;
      found[count++] = next;
    }
  }
  return count;
}

/**
 * The connected regions of a grid, each as a list of its cells. Neighbours join if they are of one kind, and kind 0 is
 * nothing.
 * Without `joinsCorners`, only the four along the axes are neighbours. The grid's border must be all of one kind.
 */
export function* regionsOf(kinds: ArrayLike<number>, width: number, joinsCorners: boolean = false): Job<Int32Array[]> {
  const left = new Int32Array(kinds),
    found = new Int32Array(kinds.length),
    regions: Int32Array[] = [];
  const steps = Int32Array.from(
    joinsCorners ? [-1, 1, -width, width, -width - 1, 1 - width, width - 1, width + 1] : [-1, 1, -width, width],
  );
  for (let first = 0, count = 0; first < left.length; first++) {
    const kind = left[first],
      start = count;
    if (kind === 0) continue;
    left[first] = 0;
    found[count++] = first;
    for (let at = start; at < count;) {
      const end = Math.min(count, at + CELLS_PER_YIELD - (at % CELLS_PER_YIELD));
      count = spread(left, found, at, end, count, steps, kind);
      at = end;
      if (at % CELLS_PER_YIELD === 0) yield;
    }
    regions.push(found.subarray(start, count));
  }
  return regions;
}

/** The first and last column and row of some cells. */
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
