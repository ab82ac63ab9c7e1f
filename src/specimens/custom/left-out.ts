import type { Job } from '../../math/job.ts';
import { byRows } from '../../geometry/planar/grid.ts';
import type { Ink } from './ink.ts';

/** The side of a block, in pixels. Whatever is in a block next to the ink is taken for its soft edge or its noise. */
const BLOCK = 12;
/** A pixel can be seen from this coverage on, and this many of them are worth a warning. */
const SEEN = 60;
const NOTICEABLE = 6;

/** Whether a picture has marks, away from its ink, that were too faint or too small. `cover` is from before cleaning. */
export function* leavesOut(cover: Uint8Array, { labels, width }: Ink): Job<boolean> {
  const height = cover.length / width,
    across = Math.ceil(width / BLOCK) + 2;
  const hasInk = new Uint8Array(across * (Math.ceil(height / BLOCK) + 2)),
    marks = new Uint8Array(hasInk.length);
  yield* byRows(width, height, (y): void => {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const block = (((y / BLOCK) | 0) + 1) * across + ((x / BLOCK) | 0) + 1;
      if (labels[at] > 0) hasInk[block] = 1;
      else if (cover[at] > SEEN) marks[block]++;
    }
  });
  const isNearInk = (block: number): boolean =>
    [block - across, block, block + across].some((at) => hasInk[at - 1] + hasInk[at] + hasInk[at + 1] > 0);
  return marks.reduce((sum, count, block) => (count > 0 && !isNearInk(block) ? sum + count : sum), 0) >= NOTICEABLE;
}
