import { createMatrix3, invert3 } from '../math/matrix3.ts';
import { Probe } from '../geometry/fields/field.ts';
import { FRAME_STRIDE } from '../geometry/skinning/skinning.ts';
import type { Body } from './body.ts';

/** A body that deviates further than this from its rigid pose is measured in two passes instead of one. */
const TWO_PASS_DEVIATION = 0.12;

/**
 * Measures a world point's distance to a deformed body. The rigid fit takes the point roughly into the rest frame, the
 * nearby nodes correct for the local deformation, and the body's distance field is sampled there.
 */
export class BodyProbe {
  /** Input: the point, in world space. */
  readonly point = new Float64Array(3);
  /** Input: `Probe.facing`, in world space. */
  readonly facing = new Float64Array(3);
  /** Input: `measure` gives up on points further than this from the body. */
  reach = 0;
  /** The signed distance to the body, measured in its rest frame. */
  distance = 0;
  /** The unit normal out of the body, in world space. */
  readonly normal = new Float64Array(3);
  /** The nodes of the tet at the point, or at the nearest surface point if it is outside, and their weights. */
  readonly nodes = new Uint32Array(4);
  readonly weights = new Float64Array(4);
  private readonly rest = new Probe();
  private readonly toRest = createMatrix3();
  private readonly residual = new Float64Array(3);

  /** The point in the body's rest frame. */
  get restPoint(): Float64Array {
    return this.rest.point;
  }

  /** Measures `point` against a body. Returns false if it is out of `reach`, and the results are then invalid. */
  measure(body: Body): boolean {
    const { point, facing, rest, normal, toRest } = this;
    const { shape } = body;
    const { matrix, centre, deviation } = body.fit;
    const x = point[0] - centre[0],
      y = point[1] - centre[1],
      z = point[2] - centre[2];
    for (let axis = 0; axis < 3; axis++)
      rest.point[axis] = shape.centre[axis] + matrix[axis] * x + matrix[3 + axis] * y + matrix[6 + axis] * z;
    for (let axis = 0; axis < 3; axis++)
      rest.facing[axis] = matrix[axis] * facing[0] + matrix[3 + axis] * facing[1] + matrix[6 + axis] * facing[2];
    rest.farEnough = this.reach + deviation;
    shape.field.sample(rest);
    for (let pass = 0; pass < (deviation > TWO_PASS_DEVIATION ? 2 : 1); pass++) {
      if (rest.distance > this.reach + deviation / (pass + 1)) return false;
      this.findNodes(body);
      if (!this.mapToRest(body)) return false;
      shape.field.sample(rest);
    }
    this.distance = rest.distance;
    for (let axis = 0; axis < 3; axis++)
      normal[axis] =
        toRest[axis] * rest.normal[0] + toRest[3 + axis] * rest.normal[1] + toRest[6 + axis] * rest.normal[2];
    const length = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    for (let axis = 0; axis < 3; axis++) normal[axis] /= length;
    return rest.distance <= this.reach;
  }

  /** Weights are clamped at zero: extrapolating from a thin tet would magnify dimples, and contacts would chatter. */
  private findNodes({ shape: { locator, tets } }: Body): void {
    const { rest, weights } = this;
    const outside = Math.max(rest.distance, 0);
    for (let axis = 0; axis < 3; axis++) rest.point[axis] -= rest.normal[axis] * outside;
    const tet = locator.locateRoughly(rest.point);
    let total = 0;
    for (let corner = 0; corner < 4; corner++) total += weights[corner] = Math.max(locator.weights[corner], 0);
    for (let corner = 0; corner < 4; corner++) {
      this.nodes[corner] = tets[tet + corner];
      weights[corner] /= total;
    }
  }

  /** Maps the world point to rest space through the inverse of the nodes' blended frame. Returns false if singular. */
  private mapToRest(body: Body): boolean {
    const { point, rest, nodes, weights, toRest, residual } = this;
    const frames = body.currentFrames();
    const { positions } = body;
    const restNodes = body.shape.nodes;
    for (let row = 0; row < 3; row++) {
      let world = 0,
        restPlace = 0,
        x = 0,
        y = 0,
        z = 0;
      for (let corner = 0; corner < 4; corner++) {
        const node = nodes[corner],
          weight = weights[corner],
          at = node * FRAME_STRIDE + row * 4;
        world += weight * positions[node * 4 + row];
        restPlace += weight * restNodes[node * 3 + row];
        x += weight * frames[at];
        y += weight * frames[at + 1];
        z += weight * frames[at + 2];
      }
      residual[row] = point[row] - world;
      rest.point[row] = restPlace;
      toRest[row * 3] = x;
      toRest[row * 3 + 1] = y;
      toRest[row * 3 + 2] = z;
    }
    if (!invert3(toRest)) return false;
    for (let row = 0; row < 3; row++)
      rest.point[row] +=
        toRest[row * 3] * residual[0] + toRest[row * 3 + 1] * residual[1] + toRest[row * 3 + 2] * residual[2];
    return true;
  }
}
