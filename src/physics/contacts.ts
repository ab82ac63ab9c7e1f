import { BodyProbe } from './body-probe.ts';
import type { Body } from './body.ts';
import { ContactList } from './contact-list.ts';
import type { Kernel } from './kernel/kernel.ts';
import type { Material } from './material.ts';

/** Nodes this near another body get a contact even when nothing moves. */
const MARGIN = 0.015;
/** Nodes keep this share of their body's `bulge` away from other bodies, which hides most overlap of the skins. */
const CLEARANCE = 0.15;
/**
 * Deeper than this in a body, the nearest face is a poor guide to the way out, so the line between the centres is used
 * instead. The exception is two surfaces that meet face to face, with a cosine below `FACE_TO_FACE`.
 */
const DEEP = 0.1;
const FACE_TO_FACE = -0.8;
/**
 * Touching surfaces face each other. If the cosine between their normals is above this, the node has passed through a
 * thin edge, and would hook on its far side.
 */
const PASSED_THROUGH = 0.3;

/** Words per pair of bodies: the round in which it was last tested, and its range in that round's contact list. */
const PAIR_STRIDE = 3;

/**
 * Collision detection between bodies. It runs in rounds, one every `Material.contactSteps` steps. A pair of bodies that
 * has hardly moved keeps its contacts from the previous round.
 */
export class Contacts {
  readonly list: ContactList;
  /** The number of steps in a round, and how many of the current round's have run. */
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

  /** Discards the cached contacts. Call when a body is added or removed. */
  invalidate(): void {
    const size = this.bodies.length ** 2 * PAIR_STRIDE;
    if (size > this.pairs.length) this.pairs = new Int32Array(size * 2);
    this.age = 0;
    this.round++;
  }

  beginRound(): void {
    this.round++;
    this.list.swapBuffers();
    for (let index = 0; index < this.bodies.length; index++)
      this.hasMoved[index] = !this.bodies[index].contactSnapshot.holds();
  }

  /** Adds the contacts between the bodies at two indices, and returns whether there are any. */
  find(first: number, second: number): boolean {
    const { bodies, pairs, list, hasMoved } = this,
      at = (first * bodies.length + second) * PAIR_STRIDE,
      from = list.count;
    if (hasMoved[first] || hasMoved[second] || pairs[at] !== this.round - 1) {
      this.collideNodes(bodies[first], bodies[second]);
      this.collideNodes(bodies[second], bodies[first]);
    } else if (pairs[at + 1] < pairs[at + 2]) list.carryOver(pairs[at + 1], pairs[at + 2]);
    pairs[at] = this.round;
    pairs[at + 1] = from;
    pairs[at + 2] = list.count;
    list.setTargets(from);
    return list.count > from;
  }

  solve(substep: number): void {
    this.list.solve(this.age * this.material.substeps + substep, this.lifetime * this.material.substeps);
  }

  /** Tests one body's surface nodes against another's distance field. */
  private collideNodes(body: Body, other: Body): void {
    const { probe } = this,
      { facing, normal } = probe;
    const { positions } = body;
    const { matrix } = body.fit;
    const { surfaceNodes, surfaceNormals } = body.shape;
    const { min, max } = other.box;
    probe.reach =
      MARGIN +
      CLEARANCE * body.shape.bulge +
      (body.fit.topSpeed + other.fit.topSpeed) * this.material.stepSeconds * this.lifetime;
    const reach = probe.reach + other.shape.bulge;
    for (let axis = 0; axis < 3; axis++)
      if (body.box.min[axis] > max[axis] + reach || body.box.max[axis] < min[axis] - reach) return;
    // Bodies that are coming to rest will not draw apart, so the nearest way out is the only one.
    const isSettling = body.sleepDetector.overdueSeconds > 0 && other.sleepDetector.overdueSeconds > 0;
    const left = min[0] - reach,
      right = max[0] + reach,
      bottom = min[1] - reach,
      top = max[1] + reach,
      back = min[2] - reach,
      front = max[2] + reach;
    for (let each = 0; each < surfaceNodes.length; each++) {
      const node = surfaceNodes[each] * 4;
      const x = positions[node],
        y = positions[node + 1],
        z = positions[node + 2];
      if (x < left || x > right || z < back || z > front || y < bottom || y > top) continue;
      probe.point[0] = x;
      probe.point[1] = y;
      probe.point[2] = z;
      const outX = surfaceNormals[each * 3],
        outY = surfaceNormals[each * 3 + 1],
        outZ = surfaceNormals[each * 3 + 2];
      facing[0] = matrix[0] * outX + matrix[1] * outY + matrix[2] * outZ;
      facing[1] = matrix[3] * outX + matrix[4] * outY + matrix[5] * outZ;
      facing[2] = matrix[6] * outX + matrix[7] * outY + matrix[8] * outZ;
      if (!probe.measure(other)) continue;
      const cosine = facing[0] * normal[0] + facing[1] * normal[1] + facing[2] * normal[2],
        hasPassed = cosine > PASSED_THROUGH && !isSettling;
      if (hasPassed && probe.distance > 0) continue;
      if (hasPassed || (probe.distance < -DEEP && cosine > FACE_TO_FACE)) this.useCentreLine(body, other);
      probe.distance -= CLEARANCE * body.shape.bulge;
      this.list.add(body, node, other, probe);
    }
  }

  private useCentreLine({ fit: { centre } }: Body, { fit: { centre: otherCentre } }: Body): void {
    const x = centre[0] - otherCentre[0],
      y = centre[1] - otherCentre[1],
      z = centre[2] - otherCentre[2];
    const length = Math.sqrt(x * x + y * y + z * z);
    if (length === 0) return;
    for (let axis = 0; axis < 3; axis++) this.probe.normal[axis] = (centre[axis] - otherCentre[axis]) / length;
  }
}
