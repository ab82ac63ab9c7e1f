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
  /** The vector from the touched point to the touching node, of the contact that was last added or kept. */
  readonly gap = new Float64Array(3);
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

  hasRoomFor(count: number): boolean {
    return this.count + count <= CAPACITY;
  }

  /** Adds a contact from a probe that has just measured a node against `other`. `touching` is the node's index × 4. */
  add(body: Body, touching: number, other: Body, probe: BodyProbe): void {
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

  /** Copies one of the previous list's contacts to the end of the current one. */
  keep(contact: number): void {
    const { words } = this.kernel.heap,
      from = this.lastStart + contact * At.CONTACT_WORDS,
      at = this.start + this.count++ * At.CONTACT_WORDS;
    for (let word = 0; word < At.CONTACT_WORDS; word++) words[at + word] = words[from + word];
    this.measureSeparation(at);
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

  /** Finds the contact's `gap`, and stores the part of it along the normal in `CONTACT_OFFSET`. */
  private measureSeparation(at: number): void {
    const { gap } = this;
    const { floats, words } = this.kernel.heap;
    let x = 0,
      y = 0,
      z = 0;
    for (let each = 0; each < 5; each++) {
      const node = words[at + At.CONTACT_NODES + each] >> 2,
        weight = floats[at + At.CONTACT_WEIGHTS + each];
      x += weight * floats[node];
      y += weight * floats[node + 1];
      z += weight * floats[node + 2];
    }
    gap[0] = x;
    gap[1] = y;
    gap[2] = z;
    const normal = at + At.CONTACT_NORMAL;
    floats[at + At.CONTACT_OFFSET] = x * floats[normal] + y * floats[normal + 1] + z * floats[normal + 2];
  }
}
