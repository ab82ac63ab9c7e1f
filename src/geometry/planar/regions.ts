import type { Job } from '../../math/job.ts';

const CELLS_PER_YIELD = 3000;

/** One step of a flood fill: appends the unvisited neighbours of `found[from..to)`, and returns the new count. */
function flood(
  unvisited: Int32Array,
  found: Int32Array,
  from: number,
  to: number,
  count: number,
  steps: Int32Array,
  label: number,
): number {
  for (let at = from; at < to; at++) {
    for (let step = 0; step < steps.length; step++) {
      const next = found[at] + steps[step];
      if (next < 0 || next >= unvisited.length || unvisited[next] !== label) continue;
      unvisited[next] = 0;
      found[count++] = next;
    }
  }
  return count;
}

/**
 * The connected regions of a grid, each as a list of its cells. Neighbours join if they have the same label, and label
 * 0 is empty. `joinsCorners` selects 8-connectivity instead of 4. The grid's border must all have one label.
 */
export function* regionsOf(labels: ArrayLike<number>, width: number, joinsCorners: boolean = false): Job<Int32Array[]> {
  const unvisited = new Int32Array(labels),
    found = new Int32Array(labels.length),
    regions: Int32Array[] = [];
  const steps = Int32Array.from(
    joinsCorners ? [-1, 1, -width, width, -width - 1, 1 - width, width - 1, width + 1] : [-1, 1, -width, width],
  );
  for (let first = 0, count = 0; first < unvisited.length; first++) {
    const label = unvisited[first],
      start = count;
    if (label === 0) continue;
    unvisited[first] = 0;
    found[count++] = first;
    for (let at = start; at < count;) {
      const end = Math.min(count, at + CELLS_PER_YIELD - (at % CELLS_PER_YIELD));
      count = flood(unvisited, found, at, end, count, steps, label);
      at = end;
      if (at % CELLS_PER_YIELD === 0) yield;
    }
    regions.push(found.subarray(start, count));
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
