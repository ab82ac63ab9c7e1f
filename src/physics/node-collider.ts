import { BodyProbe } from './body-probe.ts';
import type { Body } from './body.ts';
import type { ContactList } from './contact-list.ts';
import { ALLOWANCE, ANCHOR, CONTACT, GAP, type NeighbourList, NODE, RECORD_SIZE } from './neighbour-list.ts';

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
/** A contact is kept until its node has slipped this far, or the bodies have moved this far and may have turned. */
const KEPT = { slip: 0.02, travel: 0.15 } as const;

/**
 * Tests one body's surface nodes against another's distance field. Measuring a node is the costly part, so it is done
 * only for a node that may have come within reach since it was last measured, or whose contact has slipped.
 */
export class NodeCollider {
  /** How long a contact round lasts. */
  seconds = 0;
  private readonly probe = new BodyProbe();

  constructor(
    private readonly list: ContactList,
    private readonly neighbours: NeighbourList,
  ) {}

  /** Whether two bodies' boxes are near enough for them to touch in this round. */
  mayTouch(body: Body, other: Body): boolean {
    const reach =
      MARGIN +
      (1 + CLEARANCE) * Math.max(body.shape.bulge, other.shape.bulge) +
      (body.fit.topSpeed + other.fit.topSpeed) * this.seconds;
    for (let axis = 0; axis < 3; axis++)
      if (body.box.min[axis] > other.box.max[axis] + reach || body.box.max[axis] < other.box.min[axis] - reach)
        return false;
    return true;
  }

  /** Adds the contacts, and the nodes' records. `from` and `to` are the range of their records in the last round. */
  collide(body: Body, other: Body, from: number, to: number): void {
    const { probe, neighbours, seconds } = this;
    const { positions, velocities } = body;
    const { surfaceNodes } = body.shape;
    const { min, max } = other.box;
    const { topSpeed } = other.fit;
    probe.reach = MARGIN + CLEARANCE * body.shape.bulge + (body.fit.topSpeed + topSpeed) * seconds;
    const reach = probe.reach + other.shape.bulge;
    neighbours.reserve(surfaceNodes.length * RECORD_SIZE);
    const { records, last } = neighbours;
    const left = min[0] - reach,
      right = max[0] + reach,
      bottom = min[1] - reach,
      top = max[1] + reach,
      back = min[2] - reach,
      front = max[2] + reach;
    for (let each = 0, old = from; each < surfaceNodes.length && this.list.hasRoomFor(1); each++) {
      const node = surfaceNodes[each] * 4;
      const x = positions[node],
        y = positions[node + 1],
        z = positions[node + 2];
      if (x < left || x > right || z < back || z > front || y < bottom || y > top) continue;
      const record = neighbours.end;
      neighbours.end += RECORD_SIZE;
      while (old < to && last[old + NODE] < each) old += RECORD_SIZE;
      if (old < to && last[old + NODE] === each) {
        for (let at = 0; at < RECORD_SIZE; at++) records[record + at] = last[old + at];
        const speed = Math.sqrt(velocities[node] ** 2 + velocities[node + 1] ** 2 + velocities[node + 2] ** 2);
        records[record + ALLOWANCE] -= (speed + topSpeed) * seconds;
        if (this.keep(record)) continue;
      } else {
        records[record + NODE] = each;
        records[record + ANCHOR] = NaN;
      }
      this.measure(body, other, record);
    }
  }

  /** Whether any of a body's surface nodes is more than `depth` inside another. It uses and keeps no records. */
  isSunkInto({ positions, shape: { surfaceNodes } }: Body, other: Body, depth: number): boolean {
    for (let each = 0; each < surfaceNodes.length; each++)
      if (this.isMidpointSunk(positions, surfaceNodes[each], surfaceNodes[each], other, depth)) return true;
    return false;
  }

  /** The same for the middles of its edges. Two sharp edges can cross between their nodes. */
  isEdgeSunkInto({ positions, shape: { edges } }: Body, other: Body, depth: number): boolean {
    for (let at = 0; at < edges.length; at += 2)
      if (this.isMidpointSunk(positions, edges[at], edges[at + 1], other, depth)) return true;
    return false;
  }

  private isMidpointSunk(positions: Float32Array, from: number, to: number, other: Body, depth: number): boolean {
    const { probe } = this;
    const { min, max } = other.box;
    const margin = other.shape.bulge - depth;
    for (let axis = 0; axis < 3; axis++) {
      const value = (probe.point[axis] = (positions[from * 4 + axis] + positions[to * 4 + axis]) / 2);
      if (value <= min[axis] - margin || value >= max[axis] + margin) return false;
      probe.facing[axis] = 0;
    }
    probe.reach = Math.max(0, -depth);
    return probe.measure(other) && probe.distance < -depth;
  }

  /** Whether a record still holds. If so, its contact is carried over. */
  private keep(record: number): boolean {
    const { list } = this;
    const { records } = this.neighbours;
    if (records[record + CONTACT] < 0) return records[record + ALLOWANCE] > this.probe.reach;
    if (records[record + ALLOWANCE] <= 0) return false;
    list.keep(records[record + CONTACT]);
    records[record + CONTACT] = list.count - 1;
    let squaredSlip = 0;
    for (let axis = 0; axis < 3; axis++) squaredSlip += (list.gap[axis] - records[record + GAP + axis]) ** 2;
    if (squaredSlip < KEPT.slip ** 2) return true;
    list.count--;
    return false;
  }

  /** Measures a record's node, adds its contact if it has one, and brings the record up to date. */
  private measure(body: Body, other: Body, record: number): void {
    const { probe, list } = this;
    const { point, facing, normal, anchor } = probe;
    const { records } = this.neighbours;
    const { matrix } = body.fit;
    const { surfaceNodes, surfaceNormals, bulge } = body.shape;
    const each = records[record + NODE] | 0,
      node = surfaceNodes[each] * 4;
    for (let axis = 0; axis < 3; axis++) {
      point[axis] = body.positions[node + axis];
      anchor[axis] = records[record + ANCHOR + axis];
      facing[axis] =
        matrix[axis * 3] * surfaceNormals[each * 3] +
        matrix[axis * 3 + 1] * surfaceNormals[each * 3 + 1] +
        matrix[axis * 3 + 2] * surfaceNormals[each * 3 + 2];
    }
    probe.hasAnchor = !Number.isNaN(anchor[0]);
    const isNear = probe.resume(other);
    for (let axis = 0; axis < 3; axis++) records[record + ANCHOR + axis] = probe.hasAnchor ? anchor[axis] : NaN;
    records[record + ALLOWANCE] = probe.distance;
    records[record + CONTACT] = -1;
    if (!isNear) return;
    // Bodies that are coming to rest will not draw apart, so the nearest way out is the only one.
    const isSettling = body.sleepDetector.overdueSeconds > 0 && other.sleepDetector.overdueSeconds > 0;
    const cosine = facing[0] * normal[0] + facing[1] * normal[1] + facing[2] * normal[2],
      hasPassed = cosine > PASSED_THROUGH && !isSettling;
    if (hasPassed && probe.distance > 0) return;
    const isLost = hasPassed || (probe.distance < -DEEP && cosine > FACE_TO_FACE);
    if (isLost) this.useCentreLine(body, other);
    probe.distance -= CLEARANCE * bulge;
    records[record + ALLOWANCE] = isLost ? 0 : KEPT.travel;
    records[record + CONTACT] = list.count;
    list.add(body, node, other, probe);
    for (let axis = 0; axis < 3; axis++) records[record + GAP + axis] = list.gap[axis];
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
