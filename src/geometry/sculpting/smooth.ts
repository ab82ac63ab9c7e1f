import { inChunks, type Job } from '../../math/job.ts';
import type { Voxels } from './voxels.ts';

/** A binomial kernel of seven taps, whose standard deviation is 1.22 cells. It leaves three samples at each end. */
function smoothLine(values: Float32Array, start: number, stride: number, count: number): void {
  let back3 = values[start];
  let back2 = values[start + stride];
  let back1 = values[start + 2 * stride];
  let here = values[start + 3 * stride];
  let on1 = values[start + 4 * stride];
  let on2 = values[start + 5 * stride];
  for (let at = start + 3 * stride, end = start + (count - 3) * stride; at < end; at += stride) {
    const on3 = values[at + 3 * stride];
    values[at] = (20 * here + 15 * (back1 + on1) + 6 * (back2 + on2) + back3 + on3) / 64;
    back3 = back2;
    back2 = back1;
    back1 = here;
    here = on1;
    on1 = on2;
    on2 = on3;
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
