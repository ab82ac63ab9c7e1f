import { inRanges, type Job } from '../../math/job.ts';
import type { Ray } from '../../math/space.ts';

/** A triangle mesh, wound anticlockwise as seen from outside. */
export interface Surface {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly triangles: Uint32Array;
}

/** A level of detail: fewer triangles over the same vertices. */
export interface DetailLevel {
  /** About twice the greatest distance from the full surface, in simulation units. */
  readonly roughness: number;
  readonly triangles: Uint32Array;
}

/** The nearest ray hit found so far. */
export class TriangleHit {
  distance = Infinity;
  /** Where the triangle starts in the index list. */
  start = 0;
}

/** Casts a ray at every triangle (Möller–Trumbore). If one is nearer than `hit`, updates `hit` and returns true. */
export function castAtTriangles(
  ray: Ray,
  points: Float32Array,
  stride: number,
  triangles: Uint32Array,
  hit: TriangleHit,
): boolean {
  const ox = ray.origin[0],
    oy = ray.origin[1],
    oz = ray.origin[2];
  const dx = ray.direction[0],
    dy = ray.direction[1],
    dz = ray.direction[2];
  let found = false;
  for (let start = 0; start < triangles.length; start += 3) {
    const a = triangles[start] * stride,
      b = triangles[start + 1] * stride,
      c = triangles[start + 2] * stride;
    const abx = points[b] - points[a],
      aby = points[b + 1] - points[a + 1],
      abz = points[b + 2] - points[a + 2];
    const acx = points[c] - points[a],
      acy = points[c + 1] - points[a + 1],
      acz = points[c + 2] - points[a + 2];
    const px = dy * acz - dz * acy,
      py = dz * acx - dx * acz,
      pz = dx * acy - dy * acx;
    const facing = abx * px + aby * py + abz * pz;
    const tx = ox - points[a],
      ty = oy - points[a + 1],
      tz = oz - points[a + 2];
    const second = (tx * px + ty * py + tz * pz) / facing;
    if (!(second >= 0 && second <= 1)) continue;
    const qx = ty * abz - tz * aby,
      qy = tz * abx - tx * abz,
      qz = tx * aby - ty * abx;
    const third = (dx * qx + dy * qy + dz * qz) / facing;
    const distance = (acx * qx + acy * qy + acz * qz) / facing;
    if (third < 0 || second + third > 1 || distance < 0 || distance >= hit.distance) continue;
    hit.distance = distance;
    hit.start = start;
    found = true;
  }
  return found;
}

function addVolume(positions: Float32Array, triangles: Uint32Array, from: number, to: number, sum: number): number {
  for (let at = from * 3; at < to * 3; at += 3) {
    const a = triangles[at] * 3,
      b = triangles[at + 1] * 3,
      c = triangles[at + 2] * 3;
    const areaY =
      (positions[b + 2] - positions[a + 2]) * (positions[c] - positions[a]) -
      (positions[b] - positions[a]) * (positions[c + 2] - positions[a + 2]);
    sum += (areaY * (positions[a + 1] + positions[b + 1] + positions[c + 1])) / 6;
  }
  return sum;
}

/** The volume inside a closed surface, by the divergence theorem. */
export function* volumeInside({ positions, triangles }: Surface): Job<number> {
  let sum = 0;
  yield* inRanges(triangles.length / 3, 512, (from, to): void => {
    sum = addVolume(positions, triangles, from, to, sum);
  });
  return sum;
}
