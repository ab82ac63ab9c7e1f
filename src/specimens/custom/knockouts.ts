import type { Job } from '../../math/job.ts';
import { extentOf, regionsOf } from '../../geometry/planar/regions.ts';
import { EDGE, type Ink } from './ink.ts';

/** A letter is made of strokes: its area is over this many squares of its width, and under this share of its box. */
const LETTER = { length: 7, fill: 0.72 } as const;
/** Letters take less than this share of the area of the tile that they are on. */
const MAX_SHARE = 0.7;

function isLetter(cells: Int32Array, { labels, width }: Ink): boolean {
  let crossings = 0;
  for (const cell of cells) for (const step of [1, -1, width, -width]) if (labels[cell + step] > 0) crossings++;
  const strokeWidth = (2 * cells.length) / ((crossings * Math.PI) / 4);
  const [left, top, right, bottom] = extentOf(cells, width);
  return (
    cells.length > LETTER.length * strokeWidth ** 2 && cells.length < LETTER.fill * (right - left) * (bottom - top)
  );
}

/**
 * In a picture with no transparency, white letters on a tile look just like holes. This finds the holes that are really
 * such letters: all those of a part that has one shaped like a letter. A plain hole, as in an O, stays a hole.
 */
export function* knockoutsOf(ink: Ink): Job<Int32Array[]> {
  const { cover, labels, parts, width } = ink;
  const [, ...holes] = yield* regionsOf(
    cover.map((level) => Number(level < EDGE)),
    width,
  );
  const byPart = new Map<number, Int32Array[]>();
  for (const hole of holes) {
    // A region starts at its topmost row, so the pixel above that belongs to the part round it.
    const label = labels[hole[0] - width];
    if (label > 0)
      byPart
        .set(label, byPart.get(label) ?? [])
        .get(label)
        ?.push(hole);
  }
  const knockouts: Int32Array[][] = [];
  for (const [label, own] of byPart) {
    const area = own.reduce((sum, { length }) => sum + length, 0);
    if (area < MAX_SHARE * parts[label - 1].length && own.some((hole) => isLetter(hole, ink))) knockouts.push(own);
    yield;
  }
  return knockouts.flat();
}
