import { inChunks, type Job } from '../../math/job.ts';
import { createMatrix3, invert3 } from '../../math/matrix3.ts';
import { seededRandom, spread } from '../../math/random.ts';
import { Box } from '../../math/space.ts';
import { OpenFaces } from './tet-mesh.ts';

/** A copy of the points is jittered by this share of their extent, so that no five lie on one sphere. */
const TIE_BREAK = 1e-4;
const SUPER_TET_SIZE = 60;
const SUPER_TET_CORNERS = [1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1];

/** The jittered points, then the four corners of a tet that encloses them all. */
function withSuperTet(points: Float32Array): Float64Array {
  const box = new Box();
  box.fit(points, 3, points.length / 3);
  const extent = Math.max(...box.max.map((high, axis) => high - box.min[axis]));
  const random = seededRandom(1);
  const all = new Float64Array(points.length + SUPER_TET_CORNERS.length);
  for (let at = 0; at < points.length; at++) all[at] = points[at] + spread(random, extent * TIE_BREAK);
  all.set(
    SUPER_TET_CORNERS.map((sign, at) => box.min[at % 3] + sign * extent * SUPER_TET_SIZE),
    points.length,
  );
  return all;
}

/** The capacity, in tets per point. Evenly spread points need fewer than seven. */
const TETS_PER_POINT = 24;

/** Bowyer–Watson insertion. It scans every tet for every point, which is quickest for a few hundred points. */
class Triangulation {
  /** Four entries per tet, of which `length` are in use. `spheres` has the circumcentre and the squared radius. */
  readonly corners: Uint32Array;
  private readonly spheres: Float64Array;
  length = 0;
  private readonly cavity: OpenFaces;
  private readonly edges = createMatrix3();
  private readonly halfSquares = new Float64Array(3);

  constructor(private readonly points: Float64Array) {
    const count = points.length / 3;
    this.corners = new Uint32Array(count * TETS_PER_POINT * 4);
    this.spheres = new Float64Array(this.corners.length);
    this.cavity = new OpenFaces(count);
    this.add(count - 4, count - 3, count - 2, count - 1);
  }

  /** Removes the tets whose spheres hold the point, and joins the point to the walls of that cavity. */
  insert(point: number): void {
    const { points, corners, spheres } = this;
    const x = points[point * 3],
      y = points[point * 3 + 1],
      z = points[point * 3 + 2];
    for (let at = this.length - 4; at >= 0; at -= 4) {
      const dx = x - spheres[at],
        dy = y - spheres[at + 1],
        dz = z - spheres[at + 2];
      if (dx * dx + dy * dy + dz * dz >= spheres[at + 3]) continue;
      this.cavity.include(corners, at);
      this.length -= 4;
      for (let slot = 0; slot < 4; slot++) {
        corners[at + slot] = corners[this.length + slot];
        spheres[at + slot] = spheres[this.length + slot];
      }
    }
    this.cavity.drain((a, b, c) => this.add(point, a, b, c));
  }

  private add(origin: number, a: number, b: number, c: number): void {
    const { points, corners, spheres, edges, halfSquares, length: at } = this;
    if (at === corners.length) throw new RangeError('These points make too many tets.');
    corners[at] = origin;
    corners[at + 1] = a;
    corners[at + 2] = b;
    corners[at + 3] = c;
    for (let row = 0; row < 3; row++) {
      halfSquares[row] = 0;
      for (let axis = 0; axis < 3; axis++) {
        const along = points[corners[at + row + 1] * 3 + axis] - points[origin * 3 + axis];
        edges[row * 3 + axis] = along;
        halfSquares[row] += (along * along) / 2;
      }
    }
    invert3(edges);
    spheres[at + 3] = 0;
    for (let axis = 0; axis < 3; axis++) {
      const offset =
        edges[axis * 3] * halfSquares[0] + edges[axis * 3 + 1] * halfSquares[1] + edges[axis * 3 + 2] * halfSquares[2];
      spheres[at + axis] = points[origin * 3 + axis] + offset;
      spheres[at + 3] += offset * offset;
    }
    this.length += 4;
  }
}

/** The Delaunay tets of a point set, four indices each, in no particular orientation. */
export function* delaunay(points: Float32Array): Job<Uint32Array> {
  const count = points.length / 3;
  const triangulation = new Triangulation(withSuperTet(points));
  yield* inChunks(count, 1, (point) => triangulation.insert(point));
  const { corners } = triangulation;
  let kept = 0;
  for (let at = 0; at < triangulation.length; at += 4) {
    if (Math.max(corners[at], corners[at + 1], corners[at + 2], corners[at + 3]) >= count) continue;
    corners.copyWithin(kept, at, at + 4);
    kept += 4;
  }
  return corners.subarray(0, kept);
}
