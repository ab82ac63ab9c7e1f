import { inRanges, type Job } from '../../math/job.ts';
import type { Hull } from './hull.ts';
import { spreadLabels } from './nearest.ts';
import type { Voxels } from './voxels.ts';
import { AIR } from './walls.ts';

/** Two lumps that meet in no more cells than this are joined by a thread. */
const THREAD_CELLS = 12;

/** The separate thick parts of a model. */
export interface Lumps {
  /** For each sample, a number that stands for the nearest lump, and the squared distance to its core. */
  readonly nearest: Int32Array;
  readonly squares: Uint16Array;
  /** The cells where a thread passes from one lump to another. A short one has too little air round it to be measured. */
  readonly threads: readonly number[];
}

function* threadsBetween({ size, row, layer }: Voxels, { marks }: Hull, nearest: Int32Array): Job<number[]> {
  const meetings = new Map<number, number[]>();
  function compare(at: number, next: number): void {
    if (nearest[at] === nearest[next] || marks[next] === AIR) return;
    const pair = Math.min(nearest[at], nearest[next]) * size + Math.max(nearest[at], nearest[next]);
    if (!meetings.has(pair)) meetings.set(pair, []);
    meetings.get(pair)!.push(at);
  }
  yield* inRanges(size, 20_000, (from, to) => {
    for (let at = from; at < to; at++) {
      if (marks[at] === AIR) continue;
      compare(at, at + 1);
      compare(at, at + row);
      compare(at, at + layer);
    }
  });
  return [...meetings.values()].filter((cells) => cells.length <= THREAD_CELLS).flat();
}

/**
 * A lump's core is a connected set of samples that are more than `radius` cells deep. It gives null if there is nothing to
 * measure: one lump, and no thin part.
 */
export function* findLumps(voxels: Voxels, hull: Hull, radius: number, hasThinPart: boolean): Job<Lumps | null> {
  const { field } = hull;
  const isDeep = new Uint8Array(voxels.size);
  yield* inRanges(voxels.size, 30_000, (from, to) => {
    for (let at = from; at < to; at++) if (field[at] < -radius) isDeep[at] = 1;
  });
  const nearest = new Int32Array(voxels.size);
  let count = 0;
  for (let start = isDeep.indexOf(1); start >= 0; start = isDeep.indexOf(1, start)) {
    const runs = yield* voxels.flood(isDeep, start, 1, 0);
    count++;
    for (let at = 0; at < runs.length; at += 2) nearest.fill(count, runs[at], runs[at + 1]);
  }
  if (count < 2 && !hasThinPart) return null;
  const squares = yield* spreadLabels(voxels, nearest);
  return { nearest, squares, threads: count > 1 ? yield* threadsBetween(voxels, hull, nearest) : [] };
}
