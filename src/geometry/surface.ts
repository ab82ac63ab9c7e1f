import type { Ray } from '../math/space.ts';

/** A triangle mesh, wound anticlockwise as seen from outside. */
export interface Surface {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly triangles: Uint32Array;
}

export class TriangleHit {
  distance = Infinity;
  /** Where the triangle starts in the index list. */
  start = 0;
  /** The hit's weights on the triangle's second and third corners. */
  second = 0;
  third = 0;
}

/** Möller–Trumbore against every triangle. True if one was nearer than `hit`, which it then replaces. */
export function castAtTriangles(ray: Ray, points: Float32Array, stride: number, triangles: Uint32Array, hit: TriangleHit): boolean {
  const ox = ray.origin[0], oy = ray.origin[1], oz = ray.origin[2];
  const dx = ray.direction[0], dy = ray.direction[1], dz = ray.direction[2];
  let found = false;
  for (let start = 0; start < triangles.length; start += 3) {
    const a = triangles[start] * stride, b = triangles[start + 1] * stride, c = triangles[start + 2] * stride;
    const abx = points[b] - points[a], aby = points[b + 1] - points[a + 1], abz = points[b + 2] - points[a + 2];
    const acx = points[c] - points[a], acy = points[c + 1] - points[a + 1], acz = points[c + 2] - points[a + 2];
    const px = dy * acz - dz * acy, py = dz * acx - dx * acz, pz = dx * acy - dy * acx;
    const facing = abx * px + aby * py + abz * pz;
    const tx = ox - points[a], ty = oy - points[a + 1], tz = oz - points[a + 2];
    const second = (tx * px + ty * py + tz * pz) / facing;
    if (!(second >= 0 && second <= 1)) continue;
    const qx = ty * abz - tz * aby, qy = tz * abx - tx * abz, qz = tx * aby - ty * abx;
    const third = (dx * qx + dy * qy + dz * qz) / facing;
    const distance = (acx * qx + acy * qy + acz * qz) / facing;
    if (third < 0 || second + third > 1 || distance < 0 || distance >= hit.distance) continue;
    hit.distance = distance;
    hit.start = start;
    hit.second = second;
    hit.third = third;
    found = true;
  }
  return found;
}
