import { type Quat, quat } from 'wgpu-matrix';
import { addOuterProduct, createMatrix3, invert3 } from '../math/matrix3.ts';
import type { Plane } from '../math/space.ts';
import * as At from './kernel/layout.ts';
import type { Loops } from './kernel/kernel.ts';
import type { RestShape } from './rest-shape.ts';

const ROTATION_STEPS = 3;

/** The rigid pose and motion that best fit a deformed body. */
export class RigidFit {
  /** The centre of mass, in world space. The velocities and the momentum below are in world space too. */
  readonly centre = new Float64Array(3);
  readonly rotation: Quat = quat.identity();
  /** `rotation` as a matrix, from rest to world. */
  readonly matrix = createMatrix3();
  readonly velocity = new Float64Array(3);
  readonly angularMomentum = new Float64Array(3);
  readonly angularVelocity = new Float64Array(3);
  kineticEnergy = 0;
  /** The speed of the fastest node. */
  topSpeed = 0;
  /** The greatest distance of any node from its place in the rigid pose. */
  deviation = 0;
  private readonly covariance = createMatrix3();
  private readonly inertia = createMatrix3();
  private readonly turn: Quat = quat.create();
  private readonly restInverseInertia = createMatrix3();

  /** `header` is a view of the body's header in solver memory. */
  constructor(
    private readonly shape: RestShape,
    private readonly header: Float32Array,
    private readonly loops: Loops,
  ) {
    const { nodes, masses, centre } = shape;
    const inertia = this.restInverseInertia;
    const offset = new Float64Array(3);
    for (let node = 0; node < masses.length; node++) {
      for (let axis = 0; axis < 3; axis++) offset[axis] = nodes[node * 3 + axis] - centre[axis];
      addOuterProduct(inertia, offset, 0, -masses[node]);
    }
    const trace = inertia[0] + inertia[4] + inertia[8];
    for (let cell = 0; cell < 9; cell += 4) inertia[cell] -= trace;
    invert3(inertia);
  }

  /** Refits to what the kernel has just measured, starting from the previous rotation. */
  update(): void {
    const { header, matrix } = this;
    this.readMoments();
    this.readMatrix();
    for (let step = 0; step < ROTATION_STEPS; step++) this.refineRotation();
    for (let row = 0; row < 3; row++)
      for (let column = 0; column < 3; column++) header[At.POSE + column * 4 + row] = matrix[row * 3 + column];
    this.loops.findDeviation(header.byteOffset);
    this.deviation = Math.sqrt(header[At.SQUARED_DEVIATION]);
  }

  /** Carries a world plane into the rest frame. */
  planeToRest({ normal, offset }: Plane): Plane {
    const { matrix, centre, shape } = this;
    const [x, y, z] = [0, 1, 2].map(
      (axis) => matrix[axis] * normal[0] + matrix[3 + axis] * normal[1] + matrix[6 + axis] * normal[2],
    );
    const fromCentre = offset - (normal[0] * centre[0] + normal[1] * centre[1] + normal[2] * centre[2]);
    return { normal: [x, y, z], offset: fromCentre + x * shape.centre[0] + y * shape.centre[1] + z * shape.centre[2] };
  }

  planeToWorld({ normal, offset }: Plane): Plane {
    const from = this.pointToWorld(normal.map((part) => part * offset)),
      to = this.pointToWorld(normal.map((part) => part * (offset + 1)));
    const [x, y, z] = to.map((part, axis) => part - from[axis]);
    return { normal: [x, y, z], offset: x * from[0] + y * from[1] + z * from[2] };
  }

  pointToRest(point: ArrayLike<number>): number[] {
    const { matrix, centre, shape } = this;
    return [0, 1, 2].map((axis) =>
      centre.reduce((sum, middle, row) => sum + matrix[row * 3 + axis] * (point[row] - middle), shape.centre[axis]),
    );
  }

  pointToWorld(point: ArrayLike<number>): number[] {
    const { matrix, centre, shape } = this;
    return [0, 1, 2].map((axis) =>
      shape.centre.reduce(
        (sum, middle, column) => sum + matrix[axis * 3 + column] * (point[column] - middle),
        centre[axis],
      ),
    );
  }

  private readMoments(): void {
    const { header, covariance, inertia, angularMomentum: momentum } = this;
    const { mass } = this.shape;
    const trace = header[At.SPREAD] + header[At.SPREAD + 5] + header[At.SPREAD + 10];
    for (let row = 0; row < 3; row++) {
      this.centre[row] = header[At.CENTRE + row];
      this.velocity[row] = header[At.MEAN_VELOCITY + row];
      momentum[row] = mass * header[At.MEAN_MOMENTUM + row];
      for (let column = 0; column < 3; column++) {
        covariance[row * 3 + column] = mass * header[At.COVARIANCE + column * 4 + row];
        inertia[row * 3 + column] = mass * ((row === column ? trace : 0) - header[At.SPREAD + column * 4 + row]);
      }
    }
    invert3(inertia);
    for (let axis = 0; axis < 3; axis++) {
      this.angularVelocity[axis] =
        inertia[axis * 3] * momentum[0] + inertia[axis * 3 + 1] * momentum[1] + inertia[axis * 3 + 2] * momentum[2];
    }
    this.kineticEnergy = (mass * header[At.MEAN_SQUARED_SPEED]) / 2;
    this.topSpeed = Math.sqrt(header[At.TOP_SQUARED_SPEED]);
  }

  /** The same Newton step that each element takes (see ScalarElements), for the whole body. */
  private refineRotation(): void {
    const { matrix, covariance, restInverseInertia: inverse, turn, rotation } = this;
    let x = 0,
      y = 0,
      z = 0;
    for (let row = 0; row < 9; row += 3) {
      x += matrix[row + 2] * covariance[row + 1] - matrix[row + 1] * covariance[row + 2];
      y += matrix[row] * covariance[row + 2] - matrix[row + 2] * covariance[row];
      z += matrix[row + 1] * covariance[row] - matrix[row] * covariance[row + 1];
    }
    for (let axis = 0; axis < 3; axis++)
      turn[axis] = inverse[axis * 3] * x + inverse[axis * 3 + 1] * y + inverse[axis * 3 + 2] * z;
    turn[3] = 2;
    quat.normalize(quat.multiply(rotation, turn, rotation), rotation);
    this.readMatrix();
  }

  private readMatrix(): void {
    const { matrix, rotation } = this;
    for (let axis = 0; axis < 3; axis++) {
      const next = (axis + 1) % 3,
        last = (axis + 2) % 3;
      matrix[axis * 4] = 1 - 2 * (rotation[next] * rotation[next] + rotation[last] * rotation[last]);
      matrix[axis * 3 + next] = 2 * (rotation[axis] * rotation[next] - rotation[3] * rotation[last]);
      matrix[next * 3 + axis] = 2 * (rotation[axis] * rotation[next] + rotation[3] * rotation[last]);
    }
  }
}
