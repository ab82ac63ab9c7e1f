/** A query point for a distance field, and the result. It is reused, so that sampling allocates nothing. */
export class Probe {
  readonly point = new Float64Array(3);
  /** The field's gradient: unit length, pointing out of the shape. */
  readonly normal = new Float64Array(3);
  /**
   * Optional input: the normal of the surface that the point belongs to. For a point inside, a field may then prefer an
   * exit that faces that surface.
   */
  readonly facing = new Float64Array(3);
  /**
   * Optional input: for a point further out than this, a field may return any distance that is more than this, and any
   * normal.
   */
  farEnough = Infinity;
  /** The signed distance, negative inside. */
  distance = 0;
}

/** A signed distance field in a body's rest frame. */
export interface Field {
  /** Reads `probe.point`; writes `probe.distance` and `probe.normal`. */
  sample(probe: Probe): void;
}

const shared = new Probe();

/** The field's signed distance at a point. */
export function distanceAt(field: Field, x: number, y: number, z: number): number {
  shared.point[0] = x;
  shared.point[1] = y;
  shared.point[2] = z;
  field.sample(shared);
  return shared.distance;
}

/** Moves a probe onto the surface by Newton steps. The probe is left sampled where it ends. */
export function dropOntoSurface(field: Field, probe: Probe, maxSteps: number): void {
  field.sample(probe);
  for (let step = 0; step < maxSteps && Math.abs(probe.distance) > 3e-4; step++) {
    for (let axis = 0; axis < 3; axis++) probe.point[axis] -= probe.normal[axis] * probe.distance;
    field.sample(probe);
  }
}
