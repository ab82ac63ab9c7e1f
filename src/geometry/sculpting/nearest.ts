import { inChunks, type Job } from '../../math/job.ts';
import type { Voxels } from './voxels.ts';

const FAR = 0xffff;

/**
 * Gives every sample whose label is 0 the label of the nearest sample that has one, and returns the squared distances
 * to those. It is exact, and linear in the grid's size: Felzenszwalb and Huttenlocher, "Distance Transforms of Sampled
 * Functions" (2012).
 */
export function* spreadLabels(voxels: Voxels, labels: Int32Array): Job<Uint16Array> {
  const { counts, row, layer } = voxels;
  const squares = new Uint16Array(voxels.size);
  yield* voxels.eachRow(0, (start) => spreadAlongRow(labels, squares, start, start + row));
  yield* inChunks(row * counts[2], 48, (line) =>
    spreadAcrossRows(labels, squares, (line % row) + Math.floor(line / row) * layer, row, counts[1]),
  );
  yield* inChunks(layer, 48, (line) => spreadAcrossRows(labels, squares, line, layer, counts[2]));
  return squares;
}

function spreadAlongRow(labels: Int32Array, squares: Uint16Array, start: number, end: number): void {
  let last = -1;
  for (let index = start; index < end; index++) {
    const label = labels[index];
    if (label === 0) {
      squares[index] = FAR;
      continue;
    }
    for (let between = last < 0 ? start : last + 1; between < index; between++) {
      const source = last >= 0 && between - last < index - between ? last : index;
      labels[between] = labels[source];
      squares[between] = (between - source) * (between - source);
    }
    last = index;
  }
  if (last < 0) return;
  for (let index = last + 1; index < end; index++) {
    labels[index] = labels[last];
    squares[index] = (index - last) * (index - last);
  }
}

/** The parabolas of one line's lower envelope. No grid is so long that its squared diagonal reaches `FAR`. */
const LONGEST_LINE = 147;
const ENVELOPE = {
  places: new Int32Array(LONGEST_LINE),
  /** A parabola's value at the start of the line. */
  heights: new Int32Array(LONGEST_LINE),
  owners: new Int32Array(LONGEST_LINE),
};

function spreadAcrossRows(
  labels: Int32Array,
  squares: Uint16Array,
  start: number,
  stride: number,
  count: number,
): void {
  const { places, heights, owners } = ENVELOPE;
  let top = -1;
  for (let place = 0, index = start; place < count; place++, index += stride) {
    if (squares[index] === FAR) continue;
    const height = squares[index] + place * place;
    while (
      top > 0 &&
      (height - heights[top]) * (places[top] - places[top - 1]) <=
        (heights[top] - heights[top - 1]) * (place - places[top])
    )
      top--;
    places[++top] = place;
    heights[top] = height;
    owners[top] = labels[index];
  }
  if (top < 0) return;
  // Each parabola is the lowest until it meets the next.
  for (let lowest = 0, place = 0, index = start; lowest <= top; lowest++) {
    const height = heights[lowest];
    const twice = 2 * places[lowest];
    const owner = owners[lowest];
    const rise = lowest < top ? heights[lowest + 1] - height : 0;
    const run = lowest < top ? 2 * places[lowest + 1] - twice : 0;
    for (; place < count && rise >= place * run; place++, index += stride) {
      squares[index] = height + place * (place - twice);
      labels[index] = owner;
    }
  }
}
