import { inRanges, type Job } from '../../math/job.ts';
import type { Voxels } from './voxels.ts';

const POCKET = 0;
const SOLID = 1;
const SEEN = 2;

/** Fills sealed pockets of air, and removes the lumps of under `leastSamples`, unless they are all that there is. */
export function* removeCrumbs(voxels: Voxels, field: Float32Array, leastSamples: number): Job<void> {
  const marks = new Uint8Array(voxels.size);
  yield* inRanges(voxels.size, 30_000, (from, to) => {
    for (let at = from; at < to; at++) marks[at] = field[at] < 0 ? SOLID : POCKET;
  });
  yield* voxels.flood(marks, 0, POCKET, SEEN);
  yield* inRanges(voxels.size, 30_000, (from, to) => {
    for (let at = from; at < to; at++) {
      if (marks[at] !== POCKET) continue;
      marks[at] = SOLID;
      field[at] = -1;
    }
  });
  const crumbs: number[][] = [];
  let hasLump = false;
  for (let start = marks.indexOf(SOLID); start >= 0; start = marks.indexOf(SOLID, start)) {
    const runs = yield* voxels.flood(marks, start, SOLID, SEEN);
    const samples = runs.reduce((sum, index, at) => sum + (at % 2 ? index : -index), 0);
    if (samples < leastSamples) crumbs.push(runs);
    else hasLump = true;
  }
  if (!hasLump) return;
  for (const runs of crumbs) for (let at = 0; at < runs.length; at += 2) field.fill(1, runs[at], runs[at + 1]);
}
