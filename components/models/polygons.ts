import { Earcut } from 'three/src/extras/Earcut.js';
import { Triangle } from '../../src/geometry/sculpting/triangle.ts';
import { inChunks, type Job } from '../../src/math/job.ts';

/**
 * The parser makes a fan of each face, which spills out of one that is not convex. This triangulates those again.
 * `positions` holds the fans' triangles in order, and `faces` the number of corners of each.
 */
export function mendFans(positions: Float32Array, indices: Uint32Array, faces: readonly number[]): Job<void> {
  const triangle = new Triangle();
  const normal = new Float64Array(3);
  let next = 0;
  return inChunks(faces.length, 300, (face): void => {
    const first = next;
    next += faces[face] - 2;
    if (faces[face] === 3) return;
    let swept = 0;
    normal.fill(0);
    for (let index = first; index < next; index++) {
      swept += triangle.load(positions, index).area;
      for (let axis = 0; axis < 3; axis++) normal[axis] += triangle.normal[axis] * triangle.area;
    }
    // A fan that turns back on itself sweeps more than the face's area.
    if (swept <= 1.02 * Math.hypot(normal[0], normal[1], normal[2])) return;
    const corners = Array.from({ length: faces[face] }, (_, at) => 3 * first + (at < 2 ? at : 3 * at - 4));
    const sizes = normal.map(Math.abs);
    const facing = sizes.indexOf(Math.max(...sizes));
    const flat = corners.flatMap((vertex) => [1, 2].map((turn) => positions[3 * vertex + ((facing + turn) % 3)]));
    const ears = Earcut.triangulate(flat, [], 2);
    for (let at = 0; at < 3 * (next - first); at++) indices[3 * first + at] = corners[ears[at] ?? 0];
  });
}
