import type { Job } from '../../math/job.ts';

/** Three points count as collinear if twice their triangle's area is below this. */
const AREA_EPSILON = 1e-13;
const KEY_BASE = 2 ** 15;
const EDGES_PER_YIELD = 256;

/**
 * Triangles over points in a plane, kept Delaunay by flipping edges. The outline's edges have one triangle each, so
 * they never flip.
 */
class Triangulation {
  /** For each directed edge, the third corner of the triangle on its left. */
  readonly apexes = new Map<number, number>();
  /** The edges still to be checked, as two points each. */
  readonly pendingEdges: number[] = [];

  constructor(readonly points: number[]) {}

  /** Twice the signed area. */
  area(a: number, b: number, c: number): number {
    const { points } = this;
    return (
      (points[b * 2] - points[a * 2]) * (points[c * 2 + 1] - points[a * 2 + 1]) -
      (points[b * 2 + 1] - points[a * 2 + 1]) * (points[c * 2] - points[a * 2])
    );
  }

  add(a: number, b: number, c: number): void {
    this.apexes
      .set(a * KEY_BASE + b, c)
      .set(b * KEY_BASE + c, a)
      .set(c * KEY_BASE + a, b);
    this.pendingEdges.push(a, b, b, c, c, a);
  }

  /** Flips an inner edge if it is not Delaunay, or else splits it in half if it is longer than `maxEdge`. */
  refineEdge(a: number, b: number, maxEdge: number): void {
    const { apexes, points } = this;
    const left = apexes.get(a * KEY_BASE + b),
      right = apexes.get(b * KEY_BASE + a);
    if (left === undefined || right === undefined) return;
    // The two angles that face the edge add up to more than π when the sine of their sum is negative.
    const isThin =
      this.area(a, b, left) * this.dot(right, a, b) + this.area(b, a, right) * this.dot(left, a, b) <
      -AREA_EPSILON * AREA_EPSILON;
    const flips = isThin && this.area(a, right, left) > AREA_EPSILON && this.area(right, b, left) > AREA_EPSILON;
    if (!flips && this.dot(a, b, b) <= maxEdge * maxEdge) return;
    apexes.delete(a * KEY_BASE + b);
    apexes.delete(b * KEY_BASE + a);
    if (flips) {
      this.add(a, right, left);
      return this.add(right, b, left);
    }
    const middle =
      points.push((points[a * 2] + points[b * 2]) / 2, (points[a * 2 + 1] + points[b * 2 + 1]) / 2) / 2 - 1;
    this.add(a, right, middle);
    this.add(right, b, middle);
    this.add(b, left, middle);
    this.add(left, a, middle);
  }

  edges(): number[] {
    return [...this.apexes.keys()].flatMap((key) => [Math.floor(key / KEY_BASE), key % KEY_BASE]);
  }

  triangles(): number[] {
    const corners: number[] = [];
    for (const [key, c] of this.apexes) {
      const a = Math.floor(key / KEY_BASE),
        b = key % KEY_BASE;
      if (a < b && a < c) corners.push(a, b, c);
    }
    return corners;
  }

  private dot(origin: number, a: number, b: number): number {
    const { points } = this;
    const x = points[origin * 2],
      y = points[origin * 2 + 1];
    return (points[a * 2] - x) * (points[b * 2] - x) + (points[a * 2 + 1] - y) * (points[b * 2 + 1] - y);
  }
}

/** Triangulates the outline by ear clipping. Returns false if the outline crosses itself or runs clockwise. */
function clipEars(mesh: Triangulation): boolean {
  const ring = Array.from({ length: mesh.points.length / 2 }, (_, index) => index);
  for (let at = 0, tried = 0; ring.length > 2; at++) {
    if (tried++ > ring.length) return false;
    at %= ring.length;
    const a = ring[(at + ring.length - 1) % ring.length],
      b = ring[at],
      c = ring[(at + 1) % ring.length];
    const isInside = (point: number): boolean =>
      point !== a &&
      point !== b &&
      point !== c &&
      mesh.area(c, a, point) > -AREA_EPSILON &&
      mesh.area(a, b, point) > -AREA_EPSILON &&
      mesh.area(b, c, point) > -AREA_EPSILON;
    if (mesh.area(a, b, c) <= AREA_EPSILON || ring.some(isInside)) continue;
    mesh.add(a, b, c);
    ring.splice(at, 1);
    tried = 0;
  }
  return true;
}

/**
 * Fills an anticlockwise outline, given as x y pairs, with even triangles. Inner points are added to `points` until no
 * inner edge is longer than `maxEdge`, and the outline is never subdivided. Returns null unless the outline is simple
 * and anticlockwise.
 */
export function* triangulate(points: number[], maxEdge: number): Job<number[] | null> {
  const mesh = new Triangulation(points);
  if (!clipEars(mesh)) return null;
  const { pendingEdges } = mesh;
  // Flipping comes first, or every long ear would be halved.
  for (const limit of [Infinity, maxEdge * 4, maxEdge * 2, maxEdge]) {
    if (limit < Infinity) pendingEdges.push(...mesh.edges());
    for (let at = 0; at < pendingEdges.length; at += 2) {
      mesh.refineEdge(pendingEdges[at], pendingEdges[at + 1], limit);
      if (at % (2 * EDGES_PER_YIELD) === 0) yield;
    }
    pendingEdges.length = 0;
  }
  return mesh.triangles();
}
