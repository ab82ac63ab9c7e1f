import { inChunks, type Job } from '../../math/job.ts';
import type { Bounds } from './bounds.ts';
import type { Soup } from './soup.ts';
import { Triangle } from './triangle.ts';

const ANIMAL = {
  /** It is at least this many times as long as it is wide. */
  length: 1.2,
  /** Its head is what lies above this share of its height. */
  neck: 0.7,
  /** That has this share of the surface, which a tail or a fin has not. */
  headArea: 0.12,
  /** And it is this share of the length away from the middle of the surface. */
  headOffset: 0.15,
} as const;

/** Whether a model has the build of an animal whose head is at the far end. */
export function* facesAway({ corners, count }: Soup, isKept: (index: number) => boolean, bounds: Bounds): Job<boolean> {
  const length = bounds.size(2);
  if (length < ANIMAL.length * bounds.size(0)) return false;
  const neck = bounds.min[1] + ANIMAL.neck * bounds.size(1);
  const whole = { area: 0, moment: 0 };
  const head = { area: 0, moment: 0 };
  const triangle = new Triangle();
  function addTo(sum: typeof whole): void {
    sum.area += triangle.area;
    sum.moment += triangle.area * triangle.at(2);
  }
  triangle.weights.fill(1 / 3);
  yield* inChunks(count, 1000, (index) => {
    if (!isKept(index)) return;
    triangle.load(corners, index);
    addTo(whole);
    if (triangle.at(1) > neck) addTo(head);
  });
  const offset = whole.moment / whole.area - head.moment / head.area;
  return head.area > ANIMAL.headArea * whole.area && offset > ANIMAL.headOffset * length;
}
