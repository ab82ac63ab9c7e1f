import { createMatrix3, invert3, multiplyTransposed } from '../math/matrix3.ts';
import { Probe } from '../geometry/fields/field.ts';
import { FRAME_STRIDE } from '../geometry/skinning/skinning.ts';
import type { Body } from './body.ts';

/** A point that the local deformation moves further than this is mapped a second time, by the nodes where it landed. */
const SECOND_PASS_SHIFT = 0.12;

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
    const { field, centre: restCentre } = body.shape;
    const { matrix, centre, deviation } = body.fit;
    const { point: restPoint, facing: restFacing } = rest;
    const x = point[0] - centre[0],
      y = point[1] - centre[1],
      z = point[2] - centre[2];
    const rigidX = (restPoint[0] = restCentre[0] + matrix[0] * x + matrix[3] * y + matrix[6] * z),
      rigidY = (restPoint[1] = restCentre[1] + matrix[1] * x + matrix[4] * y + matrix[7] * z),
      rigidZ = (restPoint[2] = restCentre[2] + matrix[2] * x + matrix[5] * y + matrix[8] * z);
    multiplyTransposed(matrix, facing, restFacing);
    rest.farEnough = this.reach + deviation;
    field.sample(rest);
    if (rest.distance > rest.farEnough || !this.mapToRest(body)) return false;
    const shift = Math.sqrt((restPoint[0] - rigidX) ** 2 + (restPoint[1] - rigidY) ** 2 + (restPoint[2] - rigidZ) ** 2);
    if (shift > SECOND_PASS_SHIFT && deviation > SECOND_PASS_SHIFT) {
      rest.farEnough = this.reach + Math.min(shift, deviation) / 2;
      field.sample(rest);
      if (rest.distance > rest.farEnough || !this.mapToRest(body)) return false;
    }
    rest.farEnough = this.reach;
    field.sample(rest);
    if (!(rest.distance <= this.reach)) return false;
    this.distance = rest.distance;
    multiplyTransposed(toRest, rest.normal, normal);
    const scale = 1 / Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    for (let axis = 0; axis < 3; axis++) normal[axis] *= scale;
    return true;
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

  /**
   * Maps the world point to rest space, through the inverse of the blended frame of the nodes where it was last sampled.
   * Returns false if that frame is singular.
   */
  private mapToRest(body: Body): boolean {
    this.findNodes(body);
    const { point, nodes, weights, toRest, residual } = this;
    const restPoint = this.rest.point;
    const frames = body.currentFrames();
    const { positions } = body;
    const restNodes = body.shape.nodes;
    const a = nodes[0],
      b = nodes[1],
      c = nodes[2],
      d = nodes[3];
    const ofA = weights[0],
      ofB = weights[1],
      ofC = weights[2],
      ofD = weights[3];
    for (let row = 0; row < 3; row++) {
      residual[row] =
        point[row] -
        (ofA * positions[a * 4 + row] +
          ofB * positions[b * 4 + row] +
          ofC * positions[c * 4 + row] +
          ofD * positions[d * 4 + row]);
      restPoint[row] =
        ofA * restNodes[a * 3 + row] +
        ofB * restNodes[b * 3 + row] +
        ofC * restNodes[c * 3 + row] +
        ofD * restNodes[d * 3 + row];
      const atA = a * FRAME_STRIDE + row * 4,
        atB = b * FRAME_STRIDE + row * 4,
        atC = c * FRAME_STRIDE + row * 4,
        atD = d * FRAME_STRIDE + row * 4;
      toRest[row * 3] = ofA * frames[atA] + ofB * frames[atB] + ofC * frames[atC] + ofD * frames[atD];
      toRest[row * 3 + 1] =
        ofA * frames[atA + 1] + ofB * frames[atB + 1] + ofC * frames[atC + 1] + ofD * frames[atD + 1];
      toRest[row * 3 + 2] =
        ofA * frames[atA + 2] + ofB * frames[atB + 2] + ofC * frames[atC + 2] + ofD * frames[atD + 2];
    }
    if (!invert3(toRest)) return false;
    for (let row = 0; row < 3; row++)
      restPoint[row] +=
        toRest[row * 3] * residual[0] + toRest[row * 3 + 1] * residual[1] + toRest[row * 3 + 2] * residual[2];
    return true;
  }
}
