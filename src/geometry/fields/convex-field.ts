import { vec3d } from 'wgpu-matrix';
import { inRanges, type Job } from '../../math/job.ts';
import { Box, toTriple, type Triple } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';

const STEPS = [-2, -1, 0, 1, 2];
/** Fifty directions: a cube's faces, edges and corners, and one between each face and edge. */
const DIRECTIONS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z) => [x, y, z]))).filter((direction) =>
  [1, 2, 3, 5].includes(vec3d.lengthSq(direction)),
);

function pushOut(planes: Float64Array, points: Float32Array, from: number, to: number): void {
  for (let plane = 0; plane < planes.length; plane += 4) {
    for (let at = from * 3; at < to * 3; at += 3) {
      const reach =
        planes[plane] * points[at] + planes[plane + 1] * points[at + 1] + planes[plane + 2] * points[at + 2];
      if (reach > planes[plane + 3]) planes[plane + 3] = reach;
    }
  }
}

/** A convex polyhedron. Outside its edges, the distance is understated. */
export class ConvexField implements Field {
  /** Each plane is a normal and an offset. */
  private constructor(
    private readonly planes: Float64Array,
    readonly box: Box,
  ) {}

  /** Approximates the convex hull of some points by a k-DOP. A flat face is exact if its normal is in `faces`. */
  static *around(points: Float32Array, faces: readonly Triple[] = []): Job<ConvexField> {
    const box = new Box().fit(points, 3, points.length / 3);
    // The directions are skewed with the box, so that a long shape's hull is as tight as a round one's.
    const skewed = DIRECTIONS.map((direction) =>
      toTriple(vec3d.normalize(direction.map((part, axis) => part / (box.max[axis] - box.min[axis])))),
    );
    const planes = Float64Array.from([...faces, ...skewed].flatMap((normal) => [...normal, -Infinity]));
    yield* inRanges(points.length / 3, 512, (from, to) => pushOut(planes, points, from, to));
    return new ConvexField(planes, box);
  }

  /** The shape, swept this far each way along each axis. */
  padded([x, y, z]: Triple): ConvexField {
    const planes = this.planes.slice(),
      box = new Box();
    for (let at = 0; at < planes.length; at += 4)
      planes[at + 3] += Math.abs(planes[at]) * x + Math.abs(planes[at + 1]) * y + Math.abs(planes[at + 2]) * z;
    vec3d.subtract(this.box.min, [x, y, z], box.min);
    vec3d.add(this.box.max, [x, y, z], box.max);
    return new ConvexField(planes, box);
  }

  sample(probe: Probe): void {
    const { planes } = this;
    const { point, normal, farEnough } = probe;
    const x = point[0],
      y = point[1],
      z = point[2];
    let distance = -Infinity,
      nearest = 0;
    for (let at = 0; at < planes.length && distance <= farEnough; at += 4) {
      const beyond = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3];
      if (beyond <= distance) continue;
      distance = beyond;
      nearest = at;
    }
    probe.distance = distance;
    for (let axis = 0; axis < 3; axis++) normal[axis] = planes[nearest + axis];
  }
}
