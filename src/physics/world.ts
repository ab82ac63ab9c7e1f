import { quat } from 'wgpu-matrix';
import { Body } from './body.ts';
import { Contacts } from './contacts.ts';
import { dampBody } from './damping.ts';
import type { Kernel } from './kernel/kernel.ts';
import type { Material } from './material.ts';
import type { RestShape } from './rest-shape.ts';
import { Unwedging } from './unwedging.ts';

/** Something outside the jelly that moves its nodes, such as a hand or a blade. */
export interface Constraint {
  /** Called before each step. It must wake the bodies that it is about to move. */
  prepare?(material: Material): void;
  /** Called in each substep, after the elements are projected, to move node positions. */
  solve(material: Material, substep: number): void;
}

const RESCUE_HEIGHT = 1;

/** Every body of one toy, in one block of solver memory, stepped together by XPBD with small steps. */
export class World {
  readonly bodies: Body[] = [];
  readonly constraints: Constraint[] = [];
  /** Constraints that are solved last in each substep, so that nothing pushes a node back into them. */
  readonly colliders: Constraint[] = [];
  /** Bodies pass through each other for this many more contact rounds (see `Material.contactSteps`). */
  contactPause = 0;
  /** How many times a body has been reset because its state was not finite. */
  rescues = 0;
  private readonly contacts: Contacts;
  private readonly unwedging: Unwedging;
  /** For each body, the lowest index among the bodies that it touches, directly or through others. */
  private readonly islands: number[] = [];
  /** For each body, whether it touches no other. */
  private readonly isAlone: boolean[] = [];
  /** For each body, whether it is awake in an island that is calm enough to sleep. */
  private readonly isDrowsy: boolean[] = [];

  constructor(
    readonly kernel: Kernel,
    readonly material: Material,
  ) {
    this.contacts = new Contacts(kernel, material, this.bodies);
    this.unwedging = new Unwedging(this.bodies, this.contacts);
  }

  get asleep(): boolean {
    for (let index = 0; index < this.bodies.length; index++) if (!this.bodies[index].asleep) return false;
    return true;
  }

  add(shape: RestShape): Body {
    const body = new Body(this.kernel, shape);
    this.bodies.push(body);
    this.contacts.invalidate();
    return body;
  }

  /** Removes a body and frees its memory, if it is present. */
  remove(body: Body): void {
    const index = this.bodies.indexOf(body);
    if (index < 0) return;
    this.bodies.splice(index, 1);
    body.dispose();
    this.contacts.invalidate();
  }

  /** Removes a constraint, if it is present. */
  release(constraint: Constraint): void {
    const index = this.constraints.indexOf(constraint);
    if (index >= 0) this.constraints.splice(index, 1);
  }

  wakeAll(): void {
    for (const body of this.bodies) body.wake();
  }

  /** Advances every awake body by `material.stepSeconds`. */
  step(): void {
    const { bodies, constraints, colliders, contacts, material } = this;
    const { loops } = this.kernel;
    for (let index = 0; index < constraints.length; index++) constraints[index].prepare?.(material);
    for (let index = 0; index < colliders.length; index++) colliders[index].prepare?.(material);
    if (this.asleep) return;
    if (contacts.age === 0) this.findContacts();
    for (let index = 0; index < bodies.length; index++) if (!bodies[index].asleep) bodies[index].beginStep(material);
    if (this.contactPause === 0) this.unwedging.step(material.stepSeconds);
    for (let substep = 0; substep < material.substeps; substep++) {
      for (let index = 0; index < bodies.length; index++) {
        if (bodies[index].asleep) continue;
        loops.predict(bodies[index].address);
        if (bodies[index].recovery.isUntangling) continue;
        bodies[index].project();
        if (material.strainLimits) loops.limitEdges(bodies[index].address);
      }
      for (let index = 0; index < constraints.length; index++) constraints[index].solve(material, substep);
      contacts.solve(substep);
      for (let index = 0; index < colliders.length; index++) colliders[index].solve(material, substep);
      for (let index = 0; index < bodies.length; index++)
        if (!bodies[index].asleep) loops.commit(bodies[index].address);
    }
    let secondsSinceAnyWake = Infinity;
    for (let index = 0; index < bodies.length; index++) {
      if (!bodies[index].asleep)
        secondsSinceAnyWake = Math.min(secondsSinceAnyWake, bodies[index].sleepDetector.secondsSinceWake);
    }
    for (let index = 0; index < bodies.length; index++)
      if (!bodies[index].asleep) this.endStep(bodies[index], index, secondsSinceAnyWake);
    contacts.age = (contacts.age + 1) % contacts.lifetime;
    if (contacts.age === 0) this.sleepCalmIslands();
  }

  /** Bodies that touch wake and sleep together, so a pile falls when its support leaves. */
  private findContacts(): void {
    const { bodies, contacts, islands, isAlone } = this;
    contacts.beginRound();
    for (let index = 0; index < bodies.length; index++) {
      islands[index] = index;
      isAlone[index] = true;
    }
    if (this.contactPause > 0) {
      this.contactPause--;
      return;
    }
    for (let first = 0; first < bodies.length; first++) {
      for (let second = 0; second < first; second++) {
        if (bodies[first].asleep && bodies[second].asleep) continue;
        if (bodies[first].isGhost || bodies[second].isGhost) continue;
        if (!contacts.find(first, second)) continue;
        isAlone[first] = isAlone[second] = false;
        if (bodies[first].asleep) bodies[first].wakeBy(bodies[second]);
        if (bodies[second].asleep) bodies[second].wakeBy(bodies[first]);
        const low = Math.min(islands[first], islands[second]),
          high = Math.max(islands[first], islands[second]);
        for (let index = 0; index < bodies.length; index++) if (islands[index] === high) islands[index] = low;
      }
    }
  }

  private endStep(body: Body, index: number, secondsSinceAnyWake: number): void {
    this.kernel.loops.dampEdges(body.address);
    body.inversionGuard.step(body.sleepDetector.secondsSinceWake);
    body.measure();
    if (!(body.fit.kineticEnergy + body.fit.centre[0] + body.fit.centre[1] + body.fit.centre[2] < Infinity))
      this.rescue(body, index);
    body.sleepDetector.update(this.material, secondsSinceAnyWake);
    dampBody(body, this.material, this.kernel.loops, this.isAlone[index]);
    body.recovery.update(this.material);
  }

  /** Recovers from NaN: places the body, undeformed, above where it last was. */
  private rescue(body: Body, index: number): void {
    const [x, , z] = body.stepStart;
    const isKnown = Number.isFinite(x + z);
    // The SIMD loops work on all four floats of a node, so a NaN can reach the inverse masses and the padding node.
    body.resetInverseMasses();
    body.positions.fill(0, body.nodeCount * 4);
    body.place([isKnown ? x : index, body.shape.standingHeight + RESCUE_HEIGHT, isKnown ? z : 0], quat.identity());
    this.rescues++;
  }

  private sleepCalmIslands(): void {
    const { bodies, isDrowsy } = this;
    let isAnyDrowsy = false;
    for (let index = 0; index < bodies.length; index++) {
      isDrowsy[index] = !bodies[index].asleep && this.isIslandCalm(index);
      isAnyDrowsy ||= isDrowsy[index];
    }
    if (!isAnyDrowsy) return;
    this.postponeOverlapping();
    for (let index = 0; index < bodies.length; index++)
      if (isDrowsy[index] && this.isIslandCalm(index)) bodies[index].sleep();
  }

  private isIslandCalm(index: number): boolean {
    const { bodies, islands } = this;
    for (let other = 0; other < bodies.length; other++)
      if (islands[other] === islands[index] && !bodies[other].sleepDetector.calm) return false;
    return true;
  }

  /** Gives a body that is about to sleep inside another more time to be pushed out. */
  private postponeOverlapping(): void {
    const { bodies, contacts, isDrowsy } = this;
    for (let first = 0; first < bodies.length; first++) {
      for (let second = 0; second < first; second++) {
        if (!(isDrowsy[first] || isDrowsy[second]) || bodies[first].isGhost || bodies[second].isGhost) continue;
        if (!contacts.checkOverlap(first, second)) continue;
        if (isDrowsy[first]) bodies[first].sleepDetector.postpone();
        if (isDrowsy[second]) bodies[second].sleepDetector.postpone();
      }
    }
  }
}
