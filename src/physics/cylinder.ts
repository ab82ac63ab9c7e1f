import type { Body } from './body.ts';
import type { Material } from './material.ts';
import type { Constraint } from './world.ts';

export interface CylinderShape {
  readonly radius: number;
  readonly height: number;
  /** The radius by which its top and bottom edges are rounded. */
  readonly rim: number;
  /** With these, it is a block with rounded corners: a rectangle of these half-sides, grown by the radius. */
  readonly halfX?: number;
  readonly halfZ?: number;
}

/** Only bodies whose boxes are within this distance are tested. It is further than a node moves in a step. */
const NEAR = 0.3;
const MAX_BODIES = 64;

/** A rigid upright cylinder that may move vertically. It pushes nodes out, and measures the load on its underside. */
export class Cylinder implements Constraint {
  /** The height of its underside at the end of the coming step, and how far it rises during that step. */
  bottom = 0;
  rise = 0;
  /** The upward force from each body, by index. A sleeping body keeps its last value, since it still presses. */
  private readonly loads = new Float64Array(MAX_BODIES);

  constructor(
    private readonly bodies: readonly Body[],
    private readonly shape: CylinderShape,
    private readonly x: number = 0,
    private readonly z: number = 0,
  ) {}

  /** The total upward force on the cylinder during the last step. */
  get load(): number {
    let sum = 0;
    for (let index = 0; index < this.bodies.length; index++) sum += this.loads[index];
    return sum;
  }

  prepare(): void {
    for (let index = 0; index < this.bodies.length; index++) {
      const body = this.bodies[index];
      if (this.rise !== 0 && this.isNear(body)) body.wake();
      if (!body.asleep) this.loads[index] = 0;
    }
  }

  solve({ stepSeconds, substeps, kineticFriction }: Material, substep: number): void {
    const { bodies, x: axisX, z: axisZ } = this;
    const { radius, height, rim, halfX = 0, halfZ = 0 } = this.shape;
    const lift = this.rise / substeps;
    const middle = this.bottom + height / 2 - lift * (substeps - 1 - substep);
    for (let index = 0; index < bodies.length; index++) {
      if (bodies[index].asleep || !this.isNear(bodies[index])) continue;
      const { positions, previous, nodeCount } = bodies[index];
      let massShift = 0;
      for (let at = 0; at < nodeCount * 4; at += 4) {
        const y = positions[at + 1] - middle;
        if (Math.abs(y) >= height / 2) continue;
        const x = positions[at] - Math.min(Math.max(positions[at], axisX - halfX), axisX + halfX),
          z = positions[at + 2] - Math.min(Math.max(positions[at + 2], axisZ - halfZ), axisZ + halfZ);
        if (x * x + z * z >= radius * radius) continue;
        const fromAxis = Math.sqrt(x * x + z * z) + 1e-9;
        const side = fromAxis - radius + rim,
          face = Math.abs(y) - height / 2 + rim;
        const onRim = side > 0 && face > 0;
        const reach = onRim ? Math.sqrt(side * side + face * face) : Math.max(side, face);
        const depth = rim - reach;
        if (depth <= 0) continue;
        const sideShare = onRim ? side / reach : side > face ? 1 : 0;
        const nx = (x / fromAxis) * sideShare,
          ny = (onRim ? face / reach : 1 - sideShare) * (y < 0 ? -1 : 1),
          nz = (z / fromAxis) * sideShare;
        const movedX = positions[at] - previous[at],
          movedY = positions[at + 1] - previous[at + 1] - lift,
          movedZ = positions[at + 2] - previous[at + 2];
        const closing = movedX * nx + movedY * ny + movedZ * nz;
        const slideX = movedX - closing * nx,
          slideY = movedY - closing * ny,
          slideZ = movedZ - closing * nz;
        const grip = Math.min(
          1,
          (kineticFriction * depth) / (Math.sqrt(slideX * slideX + slideY * slideY + slideZ * slideZ) + 1e-12),
        );
        positions[at] += nx * depth - slideX * grip;
        positions[at + 1] += ny * depth - slideY * grip;
        positions[at + 2] += nz * depth - slideZ * grip;
        if (ny < 0) massShift -= (ny * depth) / positions[at + 3];
      }
      // A push of d on a mass m in a substep of h is a force of m d / h². The load is its mean over the substeps.
      this.loads[index] += (massShift * substeps) / (stepSeconds * stepSeconds);
    }
  }

  private isNear({ box: { min, max } }: Body): boolean {
    const { x, z, bottom } = this;
    const { radius, height, halfX = 0, halfZ = 0 } = this.shape;
    const reach = radius + NEAR;
    return (
      min[0] < x + halfX + reach &&
      max[0] > x - halfX - reach &&
      min[2] < z + halfZ + reach &&
      max[2] > z - halfZ - reach &&
      min[1] < bottom + height + NEAR &&
      max[1] > bottom - NEAR
    );
  }
}
