import { inChunks, type Job } from '../../math/job.ts';
import { Bounds } from './bounds.ts';
import type { Shells } from './shells.ts';

const STRAYS = {
  /** The smallest shells, up to this share of the whole area, are specks unless they are near the rest. */
  speckArea: 0.005,
  /** What is near, as a share of the model's size. */
  nearGap: 0.05,
  /** How many times the model may grow by taking in what is near it. */
  rounds: 12,
  /** A ground is no thicker than this share of its width. */
  groundThickness: 0.02,
  /** It is at least this many times as wide as what stands on it, both ways. */
  groundWidth: 1.4,
} as const;

/** The shells that make the model itself, as a flag for each, and the box round them. */
export interface Subject {
  readonly isKept: Uint8Array;
  readonly bounds: Bounds;
}

/** The candidates without their specks. */
function* withoutSpecks({ count, areas, boxes }: Shells, isCandidate: (shell: number) => boolean): Job<Subject> {
  // Totals by order of magnitude, which find the smallest shells without a sort.
  const totals = new Map<number, number>();
  const magnitude = (shell: number): number => Math.floor(Math.log2(areas[shell]));
  let total = 0;
  yield* inChunks(count, 2000, (shell) => {
    if (!isCandidate(shell)) return;
    totals.set(magnitude(shell), (totals.get(magnitude(shell)) ?? 0) + areas[shell]);
    total += areas[shell];
  });
  let smallest = -Infinity;
  let allowance = STRAYS.speckArea * total;
  for (smallest of [...totals.keys()].toSorted((first, second) => first - second))
    if ((allowance -= totals.get(smallest)!) < 0) break;

  const isKept = new Uint8Array(count);
  const bounds = new Bounds();
  const isNear = (shell: number): boolean =>
    [0, 1, 2].every(
      (axis) =>
        Math.max(boxes[6 * shell + axis] - bounds.max[axis], bounds.min[axis] - boxes[6 * shell + 3 + axis]) <
        STRAYS.nearGap * bounds.longest,
    );
  for (let round = 0, hasGrown = true; hasGrown && round <= STRAYS.rounds; round++) {
    hasGrown = false;
    yield* inChunks(count, 1000, (shell) => {
      if (isKept[shell] || !isCandidate(shell) || !(round ? isNear(shell) : magnitude(shell) >= smallest)) return;
      isKept[shell] = 1;
      bounds.include(boxes, 2 * shell, 2 * shell + 2);
      hasGrown = true;
    });
  }
  return { isKept, bounds };
}

/** Leaves out a ground plane and far specks, either of which would leave the model itself tiny. */
export function* findSubject(shells: Shells): Job<Subject> {
  const { areas, boxes } = shells;
  const size = (shell: number, axis: number): number => boxes[6 * shell + 3 + axis] - boxes[6 * shell + axis];
  const isLevel = (shell: number): boolean =>
    size(shell, 1) <= STRAYS.groundThickness * Math.min(size(shell, 0), size(shell, 2));
  const { bounds: upright } = yield* withoutSpecks(shells, (shell) => areas[shell] > 0 && !isLevel(shell));
  const height = upright.size(1);
  // What is low and wide is the relief on a plaque or a coin, and that plate is part of the model.
  const standsUp = height > 0 && height > 0.15 * upright.longest;
  const isGround = (shell: number): boolean =>
    standsUp &&
    isLevel(shell) &&
    size(shell, 1) < 0.25 * height &&
    boxes[6 * shell + 4] < upright.min[1] + 0.25 * height &&
    size(shell, 0) > STRAYS.groundWidth * upright.size(0) &&
    size(shell, 2) > STRAYS.groundWidth * upright.size(2);
  return yield* withoutSpecks(shells, (shell) => areas[shell] > 0 && !isGround(shell));
}
