import { BodyProbe } from './body-probe.ts';
import type { Body } from './body.ts';
import type { Heap } from './kernel/heap.ts';
import type { Material } from './material.ts';

const CAPACITY = 4096;
/** Nodes this near another body are watched even when nothing moves. */
const MARGIN = 0.015;
/** Nodes keep this share of their body's bulge away from another body, which hides most of the skin's bulge between them. */
const CLEARANCE = 0.15;
/** An overlap that a step starts with opens by this share per step, up to this speed, so that faces ease apart instead of popping. */
const EASING_SHARE = 0.2;
const EASING_SPEED = 0.7;
/** An overlap that is still there when both bodies are this long overdue to rest is a hook. Prying at it would only keep them awake. */
const GIVING_UP_SECONDS = 1.2;
/** This deep in a body, its nearest face is no guide to the way out, unless the two meet squarely (a cosine); the line between the two centres is. */
const DEEP = 0.1;
const FACE_TO_FACE = -0.8;
/** Surfaces that touch face each other. A node whose normal is this like the other's (a cosine) has passed through a thin edge, and would hook on its far side. */
const PASSED_THROUGH = 0.3;

// A contact joins five nodes: the touching node, with weight 1, and a tet's corners, with negative weights.
const NODES = 5;
const NORMAL = 5;
const OFFSET = 8;
const EASING = 9;
const MASS = 10;
const STRIDE = 11;

/** Contact between bodies: found every step or two, and resolved with friction in every substep. */
export class Contacts {
  count = 0;
  /** The steps that they are good for, and how many of those have gone. */
  readonly lifetime: number;
  age = 0;
  /** Per contact: where its nodes' positions are in the heap, then where their previous positions are. */
  private readonly nodes = new Int32Array(CAPACITY * NODES * 2);
  private readonly values = new Float32Array(CAPACITY * STRIDE);
  private readonly probe = new BodyProbe();

  constructor(
    private readonly heap: Heap,
    private readonly material: Material,
  ) {
    this.lifetime = material.contactSteps ?? 1;
  }

  /** Adds the contacts between two bodies, and says whether there are any. */
  find(first: Body, second: Body): boolean {
    const before = this.count;
    this.findNodes(first, second);
    this.findNodes(second, first);
    return this.count > before;
  }

  solve(substep: number): void {
    const { heap: { floats }, material, nodes, values } = this;
    const progress = (this.age + (substep + 1) / material.substeps) / this.lifetime;
    for (let contact = 0; contact < this.count; contact++) {
      const at = contact * STRIDE, first = contact * NODES * 2;
      let x = 0, y = 0, z = 0;
      for (let each = 0; each < NODES; each++) {
        const node = nodes[first + each], weight = values[at + each];
        x += weight * floats[node];
        y += weight * floats[node + 1];
        z += weight * floats[node + 2];
      }
      const nx = values[at + NORMAL], ny = values[at + NORMAL + 1], nz = values[at + NORMAL + 2];
      const depth = values[at + OFFSET] + values[at + EASING] * progress - (x * nx + y * ny + z * nz);
      if (depth <= 0) continue;

      for (let each = 0; each < NODES; each++) {
        const node = nodes[first + NODES + each], weight = values[at + each];
        x -= weight * floats[node];
        y -= weight * floats[node + 1];
        z -= weight * floats[node + 2];
      }
      const closing = x * nx + y * ny + z * nz;
      const slideX = x - closing * nx, slideY = y - closing * ny, slideZ = z - closing * nz;
      const slide = Math.sqrt(slideX * slideX + slideY * slideY + slideZ * slideZ);
      const grip = Math.min(1, (material.contactFriction * depth) / (slide + 1e-12));
      for (let each = 0; each < NODES; each++) {
        const node = nodes[first + each];
        const share = values[at + each] * floats[node + 3] * values[at + MASS];
        floats[node] += share * (nx * depth - slideX * grip);
        floats[node + 1] += share * (ny * depth - slideY * grip);
        floats[node + 2] += share * (nz * depth - slideZ * grip);
      }
    }
  }

  private findNodes(body: Body, other: Body): void {
    const { probe } = this, { facing, normal } = probe;
    const { positions, fit: { matrix }, shape: { surfaceNodes, surfaceNormals } } = body;
    const { min, max } = other.box;
    probe.reach = MARGIN + CLEARANCE * body.shape.bulge + (body.fit.topSpeed + other.fit.topSpeed) * this.material.stepSeconds * this.lifetime;
    const reach = probe.reach + other.shape.bulge;
    for (let axis = 0; axis < 3; axis++) if (body.box.min[axis] > max[axis] + reach || body.box.max[axis] < min[axis] - reach) return;
    for (let each = 0; each < surfaceNodes.length && this.count < CAPACITY; each++) {
      const node = surfaceNodes[each] * 4;
      const x = positions[node], y = positions[node + 1], z = positions[node + 2];
      if (x < min[0] - reach || x > max[0] + reach || y < min[1] - reach || y > max[1] + reach || z < min[2] - reach || z > max[2] + reach) continue;
      probe.point[0] = x;
      probe.point[1] = y;
      probe.point[2] = z;
      for (let axis = 0; axis < 3; axis++) facing[axis] = matrix[axis * 3] * surfaceNormals[each * 3] + matrix[axis * 3 + 1] * surfaceNormals[each * 3 + 1] + matrix[axis * 3 + 2] * surfaceNormals[each * 3 + 2];
      if (!probe.measure(other)) continue;
      const likeness = facing[0] * normal[0] + facing[1] * normal[1] + facing[2] * normal[2], hasPassed = likeness > PASSED_THROUGH;
      if (hasPassed && probe.distance > 0) continue;
      if (hasPassed || (probe.distance < -DEEP && likeness > FACE_TO_FACE)) this.aimApart(body, other);
      this.add(body, node, other);
    }
  }

  private aimApart({ fit: { centre } }: Body, { fit: { centre: otherCentre } }: Body): void {
    const x = centre[0] - otherCentre[0], y = centre[1] - otherCentre[1], z = centre[2] - otherCentre[2];
    const length = Math.sqrt(x * x + y * y + z * z);
    if (length === 0) return;
    for (let axis = 0; axis < 3; axis++) this.probe.normal[axis] = (centre[axis] - otherCentre[axis]) / length;
  }

  private add(body: Body, touching: number, other: Body): void {
    const { heap: { floats }, nodes, values, probe } = this;
    const at = this.count * STRIDE, first = this.count * NODES * 2;
    let inverseMass = 0, height = 0;
    for (let each = 0; each < NODES; each++) {
      const owner = each === 0 ? body : other;
      const local = each === 0 ? touching : probe.nodes[each - 1] * 4;
      const weight = each === 0 ? 1 : -probe.weights[each - 1];
      const node = (owner.positions.byteOffset >> 2) + local;
      nodes[first + each] = node;
      nodes[first + NODES + each] = (owner.previous.byteOffset >> 2) + local;
      values[at + each] = weight;
      inverseMass += weight * weight * floats[node + 3];
      for (let axis = 0; axis < 3; axis++) height += weight * floats[node + axis] * probe.normal[axis];
    }
    for (let axis = 0; axis < 3; axis++) values[at + NORMAL + axis] = probe.normal[axis];
    const gap = probe.distance - CLEARANCE * body.shape.bulge;
    values[at + OFFSET] = height - Math.max(gap, 0);
    const eagerness = Math.max(0, 1 - Math.min(body.stillness.overdue, other.stillness.overdue) / GIVING_UP_SECONDS);
    values[at + EASING] = eagerness * Math.min(Math.max(-gap, 0) * EASING_SHARE, EASING_SPEED * this.material.stepSeconds * this.lifetime);
    values[at + MASS] = 1 / inverseMass;
    this.count++;
  }
}
