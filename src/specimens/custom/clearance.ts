import type { Box } from './clusters.ts';
import type { Ink } from './ink.ts';

/** A box of the picture that is inlaid a little way from where it was drawn. */
export interface Move {
  readonly box: Box;
  readonly by: readonly [x: number, y: number];
}

/** Whether there is ink in a box. */
function hasInk({ labels, width }: Ink, [left, top, right, bottom]: Box, own: ReadonlySet<number>): boolean {
  for (let y = Math.max(top, 0); y <= Math.min(bottom, labels.length / width - 1); y++)
    for (let at = y * width + Math.max(left, 0); at <= y * width + Math.min(right, width - 1); at++)
      if (labels[at] > 0 && !own.has(labels[at] - 1)) return true;
  return false;
}

export const shifted = ({ box, by }: Move, grown = 0): Box => [
  box[0] + by[0] - grown,
  box[1] + by[1] - grown,
  box[2] + by[0] + grown,
  box[3] + by[1] + grown,
];

const STEPS = 6;
const DIRECTIONS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
] as const;

/**
 * A bar is larger than the name in it, so it may run into the symbol above. This finds the shortest move that leaves
 * `room` pixels clear round a box, whose own parts are `own`. If there is none it stays, and the two are one jelly.
 */
export function moveClear(ink: Ink, box: Box, own: ReadonlySet<number>, room: number): Move {
  const stay: Move = { box, by: [0, 0] };
  const isClear = (move: Move): boolean => !hasInk(ink, shifted(move, Math.ceil(room)), own);
  if (hasInk(ink, shifted(stay, 1), own) || isClear(stay)) return stay;
  const moves = Array.from({ length: STEPS }, (_, step) => Math.ceil((room * (step + 1)) / STEPS)).flatMap((length) =>
    DIRECTIONS.map(([x, y]): Move => ({ box, by: [x * length, y * length] })),
  );
  return moves.find(isClear) ?? stay;
}
