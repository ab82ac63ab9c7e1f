import type { Body } from './body.ts';
import { ContactList } from './contact-list.ts';
import type { Kernel } from './kernel/kernel.ts';
import type { Material } from './material.ts';
import { NeighbourList } from './neighbour-list.ts';
import { NodeCollider } from './node-collider.ts';

// The words that are kept for each pair of bodies, from the round in which it was last tested.
const ROUND = 0;
/** Two words: its range in the contact list. */
const CONTACTS = 1;
/** Three words: its range in the neighbour list, with the start of the second body's records between the ends. */
const RECORDS = 3;
const PAIR_STRIDE = 6;

/** Bodies may fall asleep with a node of one this deep in the other, or the middle of an edge this deep. */
const RESTING_OVERLAP = 0.005;
const RESTING_EDGE_OVERLAP = 0.04;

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
  private readonly neighbours = new NeighbourList();
  private readonly collider: NodeCollider;

  constructor(
    kernel: Kernel,
    private readonly material: Material,
    private readonly bodies: readonly Body[],
  ) {
    this.lifetime = material.contactSteps ?? 1;
    this.list = new ContactList(kernel, material);
    this.collider = new NodeCollider(this.list, this.neighbours);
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
    this.neighbours.swapBuffers();
    this.collider.seconds = this.material.stepSeconds * this.lifetime;
    for (let index = 0; index < this.bodies.length; index++)
      this.hasMoved[index] = !this.bodies[index].contactSnapshot.holds();
  }

  /** Adds the contacts between the bodies at two indices, and returns whether there are any. */
  find(first: number, second: number): boolean {
    const { bodies, pairs, list, neighbours, collider, hasMoved } = this,
      at = (first * bodies.length + second) * PAIR_STRIDE,
      from = list.count,
      start = neighbours.end;
    if (!collider.mayTouch(bodies[first], bodies[second])) return false;
    if (pairs[at + ROUND] !== this.round - 1) pairs.fill(0, at, at + PAIR_STRIDE);
    const lastStart = pairs[at + RECORDS],
      lastMiddle = pairs[at + RECORDS + 1],
      lastEnd = pairs[at + RECORDS + 2];
    const lastFrom = pairs[at + CONTACTS],
      lastTo = pairs[at + CONTACTS + 1];
    if (hasMoved[first] || hasMoved[second] || pairs[at + ROUND] === 0 || !list.hasRoomFor(lastTo - lastFrom)) {
      collider.collide(bodies[first], bodies[second], lastStart, lastMiddle);
      pairs[at + RECORDS + 1] = neighbours.end;
      collider.collide(bodies[second], bodies[first], lastMiddle, lastEnd);
    } else {
      for (let contact = lastFrom; contact < lastTo; contact++) list.keep(contact);
      neighbours.carryOver(lastStart, lastEnd, from - lastFrom);
      pairs[at + RECORDS + 1] += start - lastStart;
    }
    pairs[at + ROUND] = this.round;
    pairs[at + CONTACTS] = from;
    pairs[at + CONTACTS + 1] = list.count;
    pairs[at + RECORDS] = start;
    pairs[at + RECORDS + 2] = neighbours.end;
    list.setTargets(from);
    return list.count > from;
  }

  /**
   * Measures a pair afresh, and returns whether it overlaps too far to sleep. A kept contact can hide that, since the
   * surface of a bent body shifts under it. So such a pair's contacts are discarded, for the next round to find anew.
   */
  checkOverlap(first: number, second: number): boolean {
    const { bodies } = this;
    const body = bodies[first],
      other = bodies[second];
    const overlaps = this.overlaps(body, other, RESTING_OVERLAP) || this.crosses(body, other);
    if (overlaps) this.pairs[(first * bodies.length + second) * PAIR_STRIDE + ROUND] = -1;
    return overlaps;
  }

  /** Whether a node of either body is more than `depth` inside the other, measured afresh. It may be negative. */
  overlaps(body: Body, other: Body, depth: number): boolean {
    const { collider } = this;
    return (
      collider.mayTouch(body, other) &&
      (collider.isSunkInto(body, other, depth) || collider.isSunkInto(other, body, depth))
    );
  }

  /** Whether an edge of the lighter of two bodies cuts deep through the other, between its nodes. */
  crosses(body: Body, other: Body): boolean {
    if (other.shape.mass < body.shape.mass) return this.crosses(other, body);
    const { collider } = this;
    // The edges of cells reach outside the true surface.
    return (
      body.shape.elements === 'tets' &&
      collider.mayTouch(body, other) &&
      collider.isEdgeSunkInto(body, other, RESTING_EDGE_OVERLAP)
    );
  }

  solve(substep: number): void {
    this.list.solve(this.age * this.material.substeps + substep, this.lifetime * this.material.substeps);
  }
}
