import { clamp } from '../../math/scalar.ts';

/** One triangle of a packed list at a time, so that visiting millions allocates nothing. */
export class Triangle {
  /** Its three corners. */
  readonly points: Float64Array = new Float64Array(9);
  /** Of unit length, or zero if the triangle has no area. */
  readonly normal: Float64Array = new Float64Array(3);
  /** The barycentric coordinates that `at` uses and `approach` sets. */
  readonly weights: Float64Array = new Float64Array(3);
  area = 0;

  load(corners: Float32Array, index: number): this {
    const { points, normal } = this;
    for (let at = 0; at < 9; at++) points[at] = corners[9 * index + at];
    for (let axis = 0; axis < 3; axis++) {
      const next = (axis + 1) % 3;
      const last = (axis + 2) % 3;
      normal[axis] =
        (points[3 + next] - points[next]) * (points[6 + last] - points[last]) -
        (points[3 + last] - points[last]) * (points[6 + next] - points[next]);
    }
    const length = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2);
    if (length > 0) for (let axis = 0; axis < 3; axis++) normal[axis] /= length;
    this.area = length / 2;
    return this;
  }

  /** One coordinate of the point that `weights` name. */
  at(axis: number): number {
    const { points, weights } = this;
    return weights[0] * points[axis] + weights[1] * points[3 + axis] + weights[2] * points[6 + axis];
  }

  /** The squared length of the edge from this corner to the next. */
  edgeSquared(corner: number): number {
    const { points } = this;
    const from = 3 * corner;
    const to = 3 * ((corner + 1) % 3);
    return (
      (points[to] - points[from]) ** 2 +
      (points[to + 1] - points[from + 1]) ** 2 +
      (points[to + 2] - points[from + 2]) ** 2
    );
  }

  /** Sets `weights` to the triangle's nearest point to (x, y, z). */
  approach(x: number, y: number, z: number): void {
    const { points, normal, weights } = this;
    let isOver = this.area > 0;
    let least = Infinity;
    let nearestEdge = 0;
    let nearestShare = 0;
    for (let corner = 0; corner < 3; corner++) {
      const from = 3 * corner;
      const to = 3 * ((corner + 1) % 3);
      const edgeX = points[to] - points[from];
      const edgeY = points[to + 1] - points[from + 1];
      const edgeZ = points[to + 2] - points[from + 2];
      const awayX = x - points[from];
      const awayY = y - points[from + 1];
      const awayZ = z - points[from + 2];
      const inward =
        normal[0] * (edgeY * awayZ - edgeZ * awayY) +
        normal[1] * (edgeZ * awayX - edgeX * awayZ) +
        normal[2] * (edgeX * awayY - edgeY * awayX);
      weights[(corner + 2) % 3] = inward / (2 * this.area);
      if (inward < 0) isOver = false;
      const along = (edgeX * awayX + edgeY * awayY + edgeZ * awayZ) / (edgeX ** 2 + edgeY ** 2 + edgeZ ** 2);
      const share = clamp(along || 0, 0, 1);
      const squared = (awayX - share * edgeX) ** 2 + (awayY - share * edgeY) ** 2 + (awayZ - share * edgeZ) ** 2;
      if (squared >= least) continue;
      least = squared;
      nearestEdge = corner;
      nearestShare = share;
    }
    if (isOver) return;
    weights[nearestEdge] = 1 - nearestShare;
    weights[(nearestEdge + 1) % 3] = nearestShare;
    weights[(nearestEdge + 2) % 3] = 0;
  }
}
