import type { Job } from '../../math/job.ts';
import { byRows } from '../../geometry/planar/grid.ts';

/** How far into a part the carving is felt, as a multiple of the gap's half-width. Beyond, the blur hides the step. */
const REACH = 2.5;

/**
 * Carves a gap into a signed distance field wherever two parts have swollen toward each other, along the line that is
 * equally far from both. `owners` gives each sample's nearest part, or 0. `halfGap` is in the field's units.
 */
export function* separate(
  distances: Float32Array,
  owners: Uint16Array,
  width: number,
  spacing: number,
  halfGap: number,
): Job<void> {
  const middles: number[] = [];
  const differ = (a: number, b: number): boolean => owners[a] !== owners[b] && owners[a] > 0 && owners[b] > 0;
  yield* byRows(width, distances.length / width - 1, (y): void => {
    for (let x = 0, at = y * width; x < width - 1; x++, at++) {
      if (distances[at] > halfGap - spacing) continue;
      if (differ(at, at + 1)) middles.push(x + 0.5, y);
      if (differ(at, at + width)) middles.push(x, y + 0.5);
    }
  });
  const reach = (REACH * halfGap) / spacing;
  const carve = (middleX: number, middleY: number): void => {
    for (let y = Math.ceil(middleY - reach); y < middleY + reach; y++)
      for (let x = Math.ceil(middleX - reach), at = y * width + x; x < middleX + reach; x++, at++)
        distances[at] = Math.max(distances[at], halfGap - Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2) * spacing);
  };
  yield* byRows(4 * reach * reach, middles.length / 2, (index) => carve(middles[index * 2], middles[index * 2 + 1]));
}
