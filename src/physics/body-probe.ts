import { createMatrix3, invert3, multiplyTransposed } from '../math/matrix3.ts';
import { Probe } from '../geometry/fields/field.ts';
import { FRAME_STRIDE } from '../geometry/skinning/skinning.ts';
import type { Body } from './body.ts';

/** A point that the local deformation moves further than this is mapped a second time, by the nodes where it landed. */
const SECOND_PASS_SHIFT = 0.12;
/** On a body that is bent by more than that, a point at least this far beyond the reach still gets an `anchor`. */
const ANCHOR_REACH = 0.15;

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
  /** The signed distance to the body, measured in its rest frame. Beyond `reach`, it may be an underestimate. */
  distance = 0;
  /**
   * The body's nearest point in its rest frame, if `hasAnchor`. Both are also inputs of `resume`, since on a bent body
   * the last answer is a better start than the rigid fit.
   */
  readonly anchor = new Float64Array(3);
  hasAnchor = false;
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

  /** Measures `point` against a body. Returns false if it is out of `reach`, and only `distance` is then valid. */
  measure(body: Body): boolean {
    this.hasAnchor = false;
    return this.resume(body);
  }

  /** Like `measure`, but starts from `anchor` where that helps. */
  resume(body: Body): boolean {
    const { rest, normal, toRest, reach } = this;
    const { matrix, deviation } = body.fit;
    const isBent = deviation > SECOND_PASS_SHIFT;
    const isAnchored = this.hasAnchor && isBent;
    this.hasAnchor = false;
    multiplyTransposed(matrix, this.facing, rest.facing);
    if (!isAnchored && !this.anchorRigidly(body)) return false;
    rest.farEnough = isBent ? reach + Math.max(ANCHOR_REACH, deviation / 2) : reach;
    for (let pass = 0; pass < 2; pass++) {
      this.distance = 0;
      if (!this.mapToRest(body)) return false;
      body.shape.field.sample(rest);
      this.distance = rest.distance;
      if (!(rest.distance <= rest.farEnough)) return false;
      if (!isBent || !this.moveAnchor()) break;
    }
    this.hasAnchor = isBent;
    if (rest.distance > reach) return false;
    multiplyTransposed(toRest, rest.normal, normal);
    const scale = 1 / Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    for (let axis = 0; axis < 3; axis++) normal[axis] *= scale;
    return true;
  }

  /** Finds an anchor as if the body were rigid. Returns false if no deformation could bring the point within reach. */
  private anchorRigidly({ shape, fit: { matrix, centre, deviation } }: Body): boolean {
    const { point, rest } = this;
    const x = point[0] - centre[0],
      y = point[1] - centre[1],
      z = point[2] - centre[2];
    for (let axis = 0; axis < 3; axis++)
      rest.point[axis] = shape.centre[axis] + matrix[axis] * x + matrix[3 + axis] * y + matrix[6 + axis] * z;
    rest.farEnough = this.reach + deviation;
    shape.field.sample(rest);
    this.distance = rest.distance - deviation;
    if (rest.distance > rest.farEnough) return false;
    this.moveAnchor();
    return true;
  }

  /** Moves the anchor to the body's point that is nearest to the last sample. Returns whether that was far. */
  private moveAnchor(): boolean {
    const { anchor } = this;
    const { point, normal, distance } = this.rest;
    let squaredShift = 0;
    for (let axis = 0; axis < 3; axis++) {
      const next = point[axis] - normal[axis] * Math.max(distance, 0);
      squaredShift += (next - anchor[axis]) * (next - anchor[axis]);
      anchor[axis] = next;
    }
    return squaredShift > SECOND_PASS_SHIFT * SECOND_PASS_SHIFT;
  }

  /** Weights are clamped at zero: extrapolating from a thin tet would magnify dimples, and contacts would chatter. */
  private findNodes({ shape: { locator, tets } }: Body): void {
    const { weights } = this;
    const tet = locator.locateRoughly(this.anchor);
    let total = 0;
    for (let corner = 0; corner < 4; corner++) total += weights[corner] = Math.max(locator.weights[corner], 0);
    for (let corner = 0; corner < 4; corner++) {
      this.nodes[corner] = tets[tet + corner];
      weights[corner] /= total;
    }
  }

  /**
   * Maps the world point to rest space, through the inverse of the blended frame of the nodes at the anchor.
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
