import { inChunks, inRanges, type Job } from '../../math/job.ts';
import { Bounds } from './bounds.ts';
import { DisjointSets } from '../../math/disjoint-sets.ts';
import type { Soup } from './soup.ts';
import { Triangle } from './triangle.ts';

/** How a soup's triangles join. A shell is a set of them that is connected through shared corners. */
export interface Shells {
  readonly count: number;
  /** For each corner, the first corner that is in the same place. */
  readonly welded: Uint32Array;
  /** Each triangle's shell. */
  readonly shellOf: Uint32Array;
  readonly areas: Float64Array;
  /** Two points to a shell: the low and the high corner of its box. */
  readonly boxes: Float32Array;
}

/** Corners are in the same place if they agree to one part in this many of the model's size. */
const WELD_STEPS = 100_003;

/** A table for open addressing, whose length is a power of two and well over `entries`. */
export const hashTable = (entries: number): Uint32Array =>
  new Uint32Array(2 ** Math.ceil(Math.log2(1.3 * entries + 2)));

export function hash(first: number, second: number, third: number): number {
  const mixed = Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b) + Math.imul(third, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

/** Files split their vertices at every seam of a texture or a normal, so only positions tell what is joined. */
function* weld({ corners, count }: Soup): Job<Uint32Array> {
  const bounds = new Bounds();
  yield* inRanges(3 * count, 10_000, (from, to) => bounds.include(corners, from, to));
  const scale = WELD_STEPS / bounds.longest;
  // The odd offset keeps the middle and the ends of a model, where seams often lie, off the edge of a step.
  const step = (corner: number, axis: number): number =>
    ((corners[3 * corner + axis] - bounds.min[axis]) * scale + 0.29) | 0;
  const welded = new Uint32Array(3 * count);
  const table = hashTable(3 * count);
  const mask = table.length - 1;
  yield* inChunks(3 * count, 2000, (corner) => {
    const x = step(corner, 0);
    const y = step(corner, 1);
    const z = step(corner, 2);
    for (let slot = hash(x, y, z) & mask; ; slot = (slot + 1) & mask) {
      const other = (table[slot] ||= corner + 1) - 1;
      if (step(other, 0) !== x || step(other, 1) !== y || step(other, 2) !== z) continue;
      welded[corner] = other;
      return;
    }
  });
  return welded;
}

export function* findShells(soup: Soup): Job<Shells> {
  const welded = yield* weld(soup);
  const sets = new DisjointSets(soup.count);
  yield* inChunks(3 * soup.count, 4000, (corner) => sets.join((corner / 3) | 0, (welded[corner] / 3) | 0));
  const shellOf = new Uint32Array(soup.count);
  let count = 0;
  // A set's root is its lowest member, so it has been numbered before the others.
  yield* inChunks(soup.count, 4000, (index) => {
    const root = sets.find(index);
    shellOf[index] = root === index ? count++ : shellOf[root];
  });

  const areas = new Float64Array(count);
  const boxes = new Float32Array(6 * count);
  yield* inChunks(count, 2000, (shell) =>
    boxes.fill(Infinity, 6 * shell, 6 * shell + 3).fill(-Infinity, 6 * shell + 3, 6 * shell + 6),
  );
  const triangle = new Triangle();
  yield* inChunks(soup.count, 1000, (index) => {
    const shell = shellOf[index];
    areas[shell] += triangle.load(soup.corners, index).area;
    for (let at = 0; at < 9; at++) {
      const value = triangle.points[at];
      const low = 6 * shell + (at % 3);
      if (value < boxes[low]) boxes[low] = value;
      if (value > boxes[low + 3]) boxes[low + 3] = value;
    }
  });
  return { count, welded, shellOf, areas, boxes };
}
