import { type Quat, quat } from 'wgpu-matrix';
import { addOuterProduct, createMatrix3, invert3 } from '../math/matrix3.ts';
import type { Plane } from '../math/space.ts';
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

  constructor(private readonly shape: RestShape) {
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

  /** Refits to a body's node arrays, starting from the previous rotation. */
  update(positions: Float32Array, velocities: Float32Array): void {
    this.findCentre(positions, velocities);
    this.findMoments(positions, velocities);
    this.readMatrix();
    for (let step = 0; step < ROTATION_STEPS; step++) this.refineRotation();
    this.findDeviation(positions);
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

  private findCentre(positions: Float32Array, velocities: Float32Array): void {
    const { masses, mass } = this.shape;
    for (let axis = 0; axis < 3; axis++) {
      let position = 0,
        velocity = 0;
      for (let node = 0; node < masses.length; node++) {
        position += masses[node] * positions[node * 4 + axis];
        velocity += masses[node] * velocities[node * 4 + axis];
      }
      this.centre[axis] = position / mass;
      this.velocity[axis] = velocity / mass;
    }
  }

  private findMoments(positions: Float32Array, velocities: Float32Array): void {
    const { centre, covariance, inertia, angularMomentum: momentum } = this;
    const { nodes, masses } = this.shape;
    covariance.fill(0);
    inertia.fill(0);
    momentum.fill(0);
    let energy = 0,
      topSquared = 0;
    for (let node = 0; node < masses.length; node++) {
      const mass = masses[node];
      const x = positions[node * 4] - centre[0],
        y = positions[node * 4 + 1] - centre[1],
        z = positions[node * 4 + 2] - centre[2];
      const vx = velocities[node * 4],
        vy = velocities[node * 4 + 1],
        vz = velocities[node * 4 + 2];
      const squared = vx * vx + vy * vy + vz * vz;
      energy += (mass * squared) / 2;
      if (squared > topSquared) topSquared = squared;
      momentum[0] += mass * (y * vz - z * vy);
      momentum[1] += mass * (z * vx - x * vz);
      momentum[2] += mass * (x * vy - y * vx);
      inertia[0] += mass * (y * y + z * z);
      inertia[4] += mass * (x * x + z * z);
      inertia[8] += mass * (x * x + y * y);
      inertia[1] -= mass * x * y;
      inertia[2] -= mass * x * z;
      inertia[5] -= mass * y * z;
      // The rest centre drops out, because the world offsets sum to zero.
      for (let axis = 0; axis < 3; axis++) {
        const moment = mass * nodes[node * 3 + axis];
        covariance[axis] += x * moment;
        covariance[3 + axis] += y * moment;
        covariance[6 + axis] += z * moment;
      }
    }
    inertia[3] = inertia[1];
    inertia[6] = inertia[2];
    inertia[7] = inertia[5];
    invert3(inertia);
    for (let axis = 0; axis < 3; axis++) {
      this.angularVelocity[axis] =
        inertia[axis * 3] * momentum[0] + inertia[axis * 3 + 1] * momentum[1] + inertia[axis * 3 + 2] * momentum[2];
    }
    this.kineticEnergy = energy;
    this.topSpeed = Math.sqrt(topSquared);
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

  private findDeviation(positions: Float32Array): void {
    const { matrix, centre } = this;
    const { nodes, centre: rest } = this.shape;
    let worst = 0;
    for (let node = 0; node < nodes.length / 3; node++) {
      const x = nodes[node * 3] - rest[0],
        y = nodes[node * 3 + 1] - rest[1],
        z = nodes[node * 3 + 2] - rest[2];
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) {
        const off =
          centre[axis] +
          matrix[axis * 3] * x +
          matrix[axis * 3 + 1] * y +
          matrix[axis * 3 + 2] * z -
          positions[node * 4 + axis];
        squared += off * off;
      }
      if (squared > worst) worst = squared;
    }
    this.deviation = Math.sqrt(worst);
  }
}
