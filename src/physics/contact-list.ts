import type { BodyProbe } from './body-probe.ts';
import type { Body } from './body.ts';
import type { Kernel } from './kernel/kernel.ts';
import * as At from './kernel/layout.ts';
import type { Material } from './material.ts';

const CAPACITY = 4096;
/**
 * An existing overlap shrinks by this share per contact round, at no more than this speed in units per second, so that
 * faces ease apart instead of popping.
 */
const EASING_SHARE = 0.2;
const EASING_SPEED = 0.7;

/** The contacts in solver memory, double-buffered so that those of the previous round can be carried over. */
export class ContactList {
  count = 0;
  /** The heap indices, in words, of the kernel's header, the current list and the previous list. */
  private readonly header: number;
  private start: number;
  private lastStart: number;

  constructor(
    private readonly kernel: Kernel,
    private readonly material: Material,
  ) {
    this.header = kernel.heap.allocate(At.LIST_WORDS + 2 * CAPACITY * At.CONTACT_WORDS) / 4;
    this.start = this.header + At.LIST_WORDS;
    this.lastStart = this.start + CAPACITY * At.CONTACT_WORDS;
  }

  swapBuffers(): void {
    const { start } = this;
    this.start = this.lastStart;
    this.lastStart = start;
    this.count = 0;
  }

  /** Adds a contact from a probe that has just measured a node against `other`. `touching` is the node's index × 4. */
  add(body: Body, touching: number, other: Body, probe: BodyProbe): void {
    if (this.count === CAPACITY) return;
    const { floats, words } = this.kernel.heap,
      at = this.start + this.count++ * At.CONTACT_WORDS;
    let inverseMass = 0;
    for (let each = 0; each < 5; each++) {
      const node = each === 0 ? body.nodesAt + touching : other.nodesAt + probe.nodes[each - 1] * 4,
        weight = each === 0 ? 1 : -probe.weights[each - 1];
      words[at + At.CONTACT_NODES + each] = node * 4;
      floats[at + At.CONTACT_WEIGHTS + each] = weight;
      inverseMass += weight * weight * floats[node + 3];
    }
    words[at + At.CONTACT_PREVIOUS] = body.previousOffset;
    words[at + At.CONTACT_PREVIOUS + 1] = other.previousOffset;
    for (let axis = 0; axis < 3; axis++) floats[at + At.CONTACT_NORMAL + axis] = probe.normal[axis];
    floats[at + At.CONTACT_MASS] = 1 / inverseMass;
    this.measureSeparation(at);
    floats[at + At.CONTACT_LEVEL] = floats[at + At.CONTACT_OFFSET] - probe.distance;
  }

  /** Copies a range of the previous list's contacts to the end of the current one. */
  carryOver(from: number, to: number): void {
    const { start, lastStart, count } = this;
    this.count = Math.min(count + to - from, CAPACITY);
    this.kernel.heap.words.copyWithin(
      start + count * At.CONTACT_WORDS,
      lastStart + from * At.CONTACT_WORDS,
      lastStart + (from + this.count - count) * At.CONTACT_WORDS,
    );
    for (let contact = count; contact < this.count; contact++)
      this.measureSeparation(start + contact * At.CONTACT_WORDS);
  }

  /** Sets the least separation, and how much it grows in this round, for the contacts from index `from` on. */
  setTargets(from: number): void {
    const { material } = this;
    const { floats } = this.kernel.heap;
    const most = EASING_SPEED * material.stepSeconds * (material.contactSteps ?? 1);
    for (
      let at = this.start + from * At.CONTACT_WORDS;
      at < this.start + this.count * At.CONTACT_WORDS;
      at += At.CONTACT_WORDS
    ) {
      const overlap = floats[at + At.CONTACT_LEVEL] - floats[at + At.CONTACT_OFFSET];
      if (overlap < 0) floats[at + At.CONTACT_OFFSET] += overlap;
      floats[at + At.CONTACT_EASING] = Math.min(Math.max(overlap, 0) * EASING_SHARE, most);
    }
  }

  /** Solves every contact once. `done` of the round's `substeps` have already run. */
  solve(done: number, substeps: number): void {
    const { header } = this;
    const { heap, loops } = this.kernel;
    const { floats, words } = heap;
    words[header + At.CONTACTS] = this.start * 4;
    words[header + At.CONTACT_COUNT] = this.count;
    floats[header + At.PROGRESS] = (done + 1) / substeps;
    floats[header + At.FRICTION] = this.material.contactFriction;
    loops.solveContacts(header * 4);
  }

  /** Stores the contact's current separation along its normal in `CONTACT_OFFSET`. */
  private measureSeparation(at: number): void {
    const { floats, words } = this.kernel.heap;
    const x = floats[at + At.CONTACT_NORMAL],
      y = floats[at + At.CONTACT_NORMAL + 1],
      z = floats[at + At.CONTACT_NORMAL + 2];
    let separation = 0;
    for (let each = 0; each < 5; each++) {
      const node = words[at + At.CONTACT_NODES + each] >> 2;
      separation +=
        floats[at + At.CONTACT_WEIGHTS + each] * (floats[node] * x + floats[node + 1] * y + floats[node + 2] * z);
    }
    floats[at + At.CONTACT_OFFSET] = separation;
  }
}
