import { inChunks, inRanges, type Job } from '../../math/job.ts';
import type { Voxels } from './voxels.ts';

/** Where blurring would move the surface by more than this many cells, it has a feature and not just facets. */
const POLISH_DEPTH = 0.3;

/** A binomial kernel of five taps, whose standard deviation is one cell. It leaves two samples at each end. */
function smoothLine(values: Float32Array, start: number, stride: number, count: number): void {
  let back2 = values[start];
  let back1 = values[start + stride];
  let here = values[start + 2 * stride];
  let on1 = values[start + 3 * stride];
  for (let at = start + 2 * stride, end = start + (count - 2) * stride; at < end; at += stride) {
    const on2 = values[at + 2 * stride];
    values[at] = (6 * here + 4 * (back1 + on1) + back2 + on2) / 16;
    back2 = back1;
    back1 = here;
    here = on1;
    on1 = on2;
  }
}

/** Blurs a distance field in place. Flat faces stay where they are, edges are rounded, and cracks close. */
export function* smooth(voxels: Voxels, field: Float32Array): Job<void> {
  const { counts, row, layer } = voxels;
  yield* voxels.eachRow(0, (start) => smoothLine(field, start, 1, row));
  yield* inChunks(row * counts[2], 100, (line) =>
    smoothLine(field, (line % row) + Math.floor(line / row) * layer, row, counts[1]),
  );
  yield* inChunks(layer, 100, (line) => smoothLine(field, line, layer, counts[2]));
}

/** Smooths a field, and then blurs it further where that changes little, which takes off a mesh's facets. */
export function* polish(voxels: Voxels, field: Float32Array): Job<void> {
  yield* smooth(voxels, field);
  const blurred = field.slice();
  yield* smooth(voxels, blurred);
  yield* smooth(voxels, blurred);
  yield* inRanges(field.length, 20_000, (from, to) => {
    for (let at = from; at < to; at++) {
      const change = blurred[at] - field[at];
      const square = (change * change) / (POLISH_DEPTH * POLISH_DEPTH);
      field[at] += change / (1 + square * square);
    }
  });
}
