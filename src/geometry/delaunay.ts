import type { Job } from '../math/job.ts';
import { createMatrix3, invert3 } from '../math/matrix3.ts';
import { seededRandom, spread } from '../math/random.ts';
import { Box } from '../math/space.ts';
import { FACE_CORNERS } from './tet-mesh.ts';

/** Points move by this share of their extent, in a copy only, so that no five lie on one sphere. */
const TIE_BREAK = 1e-4;
const ENCLOSURE_SIZE = 60;
const ENCLOSURE_CORNERS = [1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1];

/** The points, then the four corners of a tet far outside them. */
function withEnclosure(points: Float32Array): Float64Array {
  const box = new Box();
  box.fit(points, 3, points.length / 3);
  const extent = Math.max(...box.max.map((high, axis) => high - box.min[axis]));
  const random = seededRandom(1);
  const all = new Float64Array(points.length + ENCLOSURE_CORNERS.length);
  for (let at = 0; at < points.length; at++) all[at] = points[at] + spread(random, extent * TIE_BREAK);
  all.set(ENCLOSURE_CORNERS.map((sign, at) => box.min[at % 3] + sign * extent * ENCLOSURE_SIZE), points.length);
  return all;
}

/** Bowyer–Watson insertion. It scans every tet for every point, which is quickest for a few hundred points. */
class Triangulation {
  /** Four per tet, in rising order, so that a shared face reads the same from both sides. */
  readonly corners: number[] = [];
  /** Per tet: the circumsphere's centre and squared radius. */
  private readonly spheres: number[] = [];
  private readonly cavity = new Set<number>();
  private readonly edges = createMatrix3();

  constructor(private readonly points: Float64Array) {
    const first = points.length / 3 - 4;
    this.add(first, first + 1, first + 2, first + 3);
  }

  insert(point: number): void {
    const { points, spheres, cavity } = this;
    const base = points.length / 3;
    const x = points[point * 3], y = points[point * 3 + 1], z = points[point * 3 + 2];
    cavity.clear();
    for (let at = spheres.length - 4; at >= 0; at -= 4) {
      const dx = x - spheres[at], dy = y - spheres[at + 1], dz = z - spheres[at + 2];
      if (dx * dx + dy * dy + dz * dz < spheres[at + 3]) this.remove(at);
    }
    for (const face of cavity) this.add(point, Math.floor(face / base / base), Math.floor(face / base) % base, face % base);
  }

  /** Takes a tet out; faces that only one removed tet had are left in `cavity`. */
  private remove(at: number): void {
    const { corners, spheres, cavity } = this;
    const base = this.points.length / 3;
    for (const [a, b, c] of FACE_CORNERS) {
      const face = (corners[at + a] * base + corners[at + b]) * base + corners[at + c];
      if (!cavity.delete(face)) cavity.add(face);
    }
    const last = corners.length - 4;
    for (let slot = 0; slot < 4; slot++) {
      corners[at + slot] = corners[last + slot];
      spheres[at + slot] = spheres[last + slot];
    }
    corners.length = spheres.length = last;
  }

  private add(...tet: number[]): void {
    const { points, edges } = this;
    tet.sort((a, b) => a - b);
    const origin = tet[0] * 3;
    const half = [0, 0, 0];
    for (let row = 0; row < 3; row++) {
      for (let axis = 0; axis < 3; axis++) {
        edges[row * 3 + axis] = points[tet[row + 1] * 3 + axis] - points[origin + axis];
        half[row] += edges[row * 3 + axis] ** 2 / 2;
      }
    }
    invert3(edges);
    let radiusSquared = 0;
    for (let axis = 0; axis < 3; axis++) {
      const offset = edges[axis * 3] * half[0] + edges[axis * 3 + 1] * half[1] + edges[axis * 3 + 2] * half[2];
      radiusSquared += offset * offset;
      this.spheres.push(points[origin + axis] + offset);
    }
    this.spheres.push(radiusSquared);
    this.corners.push(...tet);
  }
}

/** The Delaunay tets of a point set, four indices each, in no particular orientation. */
export function* delaunay(points: Float32Array): Job<number[]> {
  const count = points.length / 3;
  const triangulation = new Triangulation(withEnclosure(points));
  for (let point = 0; point < count; point++) {
    triangulation.insert(point);
    if (point % 4 === 0) yield;
  }
  const { corners } = triangulation;
  return corners.filter((_, at) => corners[at | 3] < count);
}
