import { createMatrix3 } from '../math/matrix3.ts';
import { Probe } from '../geometry/field.ts';
import { barycentricMatrix } from '../geometry/tet-mesh.ts';
import type { Body } from './body.ts';

const REFINEMENTS = 2;

/**
 * Measures a world point against a deformed body. The rigid fit takes it roughly into the rest frame,
 * the tet found there corrects for the local bend, and the body's exact distance field does the rest.
 */
export class BodyProbe {
  /** In: the world point. */
  readonly point = new Float64Array(3);
  /** In: points further than this from the body are of no interest. */
  reach = 0;
  distance = 0;
  /** Out of the body, in world space. */
  readonly normal = new Float64Array(3);
  /** Where the tet under the nearest surface point starts in the body's list. Its weights are in the body's locator. */
  tet = 0;
  private readonly rest = new Probe();
  private readonly toWeights = createMatrix3();

  /** False if the point is out of reach. */
  measure(body: Body): boolean {
    const { point, rest, normal } = this;
    const { shape, fit: { matrix, centre, deviation } } = body;
    const x = point[0] - centre[0], y = point[1] - centre[1], z = point[2] - centre[2];
    for (let axis = 0; axis < 3; axis++) rest.point[axis] = shape.centre[axis] + matrix[axis] * x + matrix[3 + axis] * y + matrix[6 + axis] * z;
    shape.field.sample(rest);
    if (rest.distance > this.reach + deviation) return false;
    for (let pass = 0; pass < REFINEMENTS; pass++) {
      this.locate(body);
      if (!this.unbend(body)) return false;
      shape.field.sample(rest);
      if (rest.distance > this.reach + (pass === 0 ? deviation / 2 : 0)) return false;
    }
    this.distance = rest.distance;
    this.turnNormal(body);
    const length = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    for (let axis = 0; axis < 3; axis++) normal[axis] /= length;
    this.locate(body);
    return length > 0;
  }

  private locate({ shape }: Body): void {
    const { rest } = this;
    const outside = Math.max(rest.distance, 0);
    for (let axis = 0; axis < 3; axis++) rest.point[axis] -= rest.normal[axis] * outside;
    this.tet = shape.locator.locate(rest.point);
  }

  /** Finds the rest point that has the same weights in the current tet as the world point. */
  private unbend({ shape: { nodes, tets }, positions }: Body): boolean {
    const { point, rest, toWeights, tet } = this;
    if (!barycentricMatrix(positions, 4, tets, tet, toWeights)) return false;
    const origin = tets[tet];
    const x = point[0] - positions[origin * 4], y = point[1] - positions[origin * 4 + 1], z = point[2] - positions[origin * 4 + 2];
    for (let axis = 0; axis < 3; axis++) rest.point[axis] = nodes[origin * 3 + axis];
    for (let corner = 0; corner < 3; corner++) {
      const weight = toWeights[corner * 3] * x + toWeights[corner * 3 + 1] * y + toWeights[corner * 3 + 2] * z;
      for (let axis = 0; axis < 3; axis++) rest.point[axis] += weight * (nodes[tets[tet + corner + 1] * 3 + axis] - nodes[origin * 3 + axis]);
    }
    return true;
  }

  /** The field's gradient with respect to the world point, by the chain rule through `unbend`. */
  private turnNormal({ shape: { nodes, tets } }: Body): void {
    const { rest, toWeights, tet, normal } = this;
    normal.fill(0);
    for (let corner = 0; corner < 3; corner++) {
      let slope = 0;
      for (let axis = 0; axis < 3; axis++) slope += rest.normal[axis] * (nodes[tets[tet + corner + 1] * 3 + axis] - nodes[tets[tet] * 3 + axis]);
      for (let axis = 0; axis < 3; axis++) normal[axis] += slope * toWeights[corner * 3 + axis];
    }
  }
}
