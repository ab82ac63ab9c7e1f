import { BodyProbe } from './body-probe.ts';
import type { Body } from './body.ts';
import { ContactList } from './contact-list.ts';
import type { Kernel } from './kernel/kernel.ts';
import type { Material } from './material.ts';

/** Nodes this near another body are watched even when nothing moves. */
const MARGIN = 0.015;
/**
 * Nodes keep this share of their body's bulge away from another body, which hides most of the skin's bulge between
 * them.
 */
const CLEARANCE = 0.15;
/**
 * This deep in a body, its nearest face is no guide to the way out, unless the two meet squarely (a cosine); the line
 * between the two centres is.
 */
const DEEP = 0.1;
const FACE_TO_FACE = -0.8;
/**
 * Surfaces that touch face each other. A node whose normal is this like the other's (a cosine) has passed through a
 * thin edge, and would hook on its far side.
 */
const PASSED_THROUGH = 0.3;

/**
 * Per pair of bodies: the round in which it was last looked at, and where its contacts started and ended in that
 * round's list.
 */
const PAIR_STRIDE = 3;

/**
 * Finds the contacts between bodies, in a round every step or two. A pair that has hardly moved keeps those that it
 * had.
 */
export class Contacts {
  readonly list: ContactList;
  /** The steps that a round is good for, and how many of those have gone. */
  readonly lifetime: number;
  age = 0;
  private round = 0;
  private pairs = new Int32Array();
  private readonly hasMoved: boolean[] = [];
  private readonly probe = new BodyProbe();

  constructor(
    kernel: Kernel,
    private readonly material: Material,
    private readonly bodies: readonly Body[],
  ) {
    this.lifetime = material.contactSteps ?? 1;
    this.list = new ContactList(kernel, material);
  }

  /** Call when a body comes or goes. */
  forget(): void {
    const size = this.bodies.length ** 2 * PAIR_STRIDE;
    if (size > this.pairs.length) this.pairs = new Int32Array(size * 2);
    this.age = 0;
    this.round++;
  }

  beginRound(): void {
    this.round++;
    this.list.renew();
    for (let index = 0; index < this.bodies.length; index++)
      this.hasMoved[index] = !this.bodies[index].contactSnapshot.holds();
  }

  /** Adds the contacts between two of the bodies, and says whether there are any. */
  find(first: number, second: number): boolean {
    const { bodies, pairs, list, hasMoved } = this,
      at = (first * bodies.length + second) * PAIR_STRIDE,
      from = list.count;
    if (hasMoved[first] || hasMoved[second] || pairs[at] !== this.round - 1) {
      this.findNodes(bodies[first], bodies[second]);
      this.findNodes(bodies[second], bodies[first]);
    } else if (pairs[at + 1] < pairs[at + 2]) list.carryOver(pairs[at + 1], pairs[at + 2]);
    pairs[at] = this.round;
    pairs[at + 1] = from;
    pairs[at + 2] = list.count;
    list.aim(from);
    return list.count > from;
  }

  solve(substep: number): void {
    this.list.solve(this.age * this.material.substeps + substep, this.lifetime * this.material.substeps);
  }

  private findNodes(body: Body, other: Body): void {
    const { probe } = this,
      { facing, normal } = probe;
    const {
      positions,
      fit: { matrix },
      shape: { surfaceNodes, surfaceNormals },
    } = body;
    const { min, max } = other.box;
    probe.reach =
      MARGIN +
      CLEARANCE * body.shape.bulge +
      (body.fit.topSpeed + other.fit.topSpeed) * this.material.stepSeconds * this.lifetime;
    const reach = probe.reach + other.shape.bulge;
    for (let axis = 0; axis < 3; axis++)
      if (body.box.min[axis] > max[axis] + reach || body.box.max[axis] < min[axis] - reach) return;
    // Bodies that are coming to rest will not draw apart, so the nearest way out is the only one.
    const isSettling = body.sleepDetector.overdue > 0 && other.sleepDetector.overdue > 0;
    for (let each = 0; each < surfaceNodes.length; each++) {
      const node = surfaceNodes[each] * 4;
      const x = positions[node],
        y = positions[node + 1],
        z = positions[node + 2];
      if (
        x < min[0] - reach ||
        x > max[0] + reach ||
        y < min[1] - reach ||
        y > max[1] + reach ||
        z < min[2] - reach ||
        z > max[2] + reach
      )
        continue;
      probe.point[0] = x;
      probe.point[1] = y;
      probe.point[2] = z;
      for (let axis = 0; axis < 3; axis++)
        facing[axis] =
          matrix[axis * 3] * surfaceNormals[each * 3] +
          matrix[axis * 3 + 1] * surfaceNormals[each * 3 + 1] +
          matrix[axis * 3 + 2] * surfaceNormals[each * 3 + 2];
      if (!probe.measure(other)) continue;
      const likeness = facing[0] * normal[0] + facing[1] * normal[1] + facing[2] * normal[2],
        hasPassed = likeness > PASSED_THROUGH && !isSettling;
      if (hasPassed && probe.distance > 0) continue;
      if (hasPassed || (probe.distance < -DEEP && likeness > FACE_TO_FACE)) this.aimApart(body, other);
      probe.distance -= CLEARANCE * body.shape.bulge;
      this.list.add(body, node, other, probe);
    }
  }

  private aimApart({ fit: { centre } }: Body, { fit: { centre: otherCentre } }: Body): void {
    const x = centre[0] - otherCentre[0],
      y = centre[1] - otherCentre[1],
      z = centre[2] - otherCentre[2];
    const length = Math.sqrt(x * x + y * y + z * z);
    if (length === 0) return;
    for (let axis = 0; axis < 3; axis++) this.probe.normal[axis] = (centre[axis] - otherCentre[axis]) / length;
  }
}
