import type { Body } from './body.ts';
import type { Contacts } from './contacts.ts';

// Each kind of overlap is looked for `from` and `to` some seconds after either body was last woken. Before that,
// contacts are enough. After it, a sliver that is fenced in on all sides is left to sleep.
/** A body with a node this deep in another slips at this speed, in units per second. */
const DEEP = { from: 1.2, to: 7, depth: 0.025, speed: 1.3 } as const;
/** When it is about to sleep, a shallower one slips too, more slowly. */
const SHALLOW = { from: 2.2, to: 5.5, depth: 0.008, speed: 0.3 } as const;
/** So does one whose edge crosses the other's between their nodes, where contacts cannot see it. */
const CROSSED = { from: 1.7, to: 3.4 } as const;
/** A body that is held bent slips off whatever it is this near to, since all its weight may rest on one corner. */
const PROPPED = { from: 2.2, to: 5.5, gap: 0.03 } as const;
/** Each body is checked at this interval, in seconds, and slips until its next check. */
const CHECK_SECONDS = 0.2;

const isDue = ({ from, to }: { from: number; to: number }, seconds: number): boolean =>
  seconds >= from && seconds <= to;

/**
 * Frees a body that is pinned under a heavier one, or jammed in its notch, by slipping it out sideways. Contacts alone
 * cannot: they push it from both sides, and friction holds it there.
 */
export class Unwedging {
  private steps = 0;

  constructor(
    private readonly bodies: readonly Body[],
    private readonly contacts: Contacts,
  ) {}

  /** Call once a step, after `Body.beginStep`. The bodies are checked in turn, to spread the cost. */
  step(stepSeconds: number): void {
    const { bodies } = this;
    const interval = Math.round(CHECK_SECONDS / stepSeconds);
    this.steps++;
    for (let index = 0; index < bodies.length; index++) {
      const { asleep, slip, positions, nodeCount, sleepDetector } = bodies[index];
      if (asleep) continue;
      if ((this.steps + index) % interval === 0) this.findSlip(index);
      if (slip[0] === 0 && slip[1] === 0) continue;
      sleepDetector.restartCalm();
      for (let at = 0; at < nodeCount * 4; at += 4) {
        positions[at] += slip[0] * stepSeconds;
        positions[at + 2] += slip[1] * stepSeconds;
      }
    }
  }

  /** Points a body's `slip` away from the centres of the bodies that it is wedged in or propped on. */
  private findSlip(index: number): void {
    const { bodies, contacts } = this;
    const body = bodies[index],
      { slip, fit } = body;
    let speed = 0;
    slip.fill(0);
    for (let each = 0; each < bodies.length; each++) {
      const other = bodies[each];
      if (each === index || body.isGhost || other.isGhost) continue;
      const seconds = Math.min(body.sleepDetector.secondsSinceWake, other.sleepDetector.secondsSinceWake);
      const isLighter = body.shape.mass <= other.shape.mass;
      const isDeep = isLighter && isDue(DEEP, seconds) && contacts.overlaps(body, other, DEEP.depth);
      const isWedged =
        isDeep ||
        (isLighter && isDue(SHALLOW, seconds) && contacts.overlaps(body, other, SHALLOW.depth)) ||
        (isLighter && isDue(CROSSED, seconds) && contacts.crosses(body, other)) ||
        (body.recovery.isHeldBent && isDue(PROPPED, seconds) && contacts.overlaps(body, other, -PROPPED.gap));
      if (!isWedged) continue;
      speed = Math.max(speed, isDeep ? DEEP.speed : SHALLOW.speed);
      slip[0] += fit.centre[0] - other.fit.centre[0];
      slip[1] += fit.centre[2] - other.fit.centre[2];
    }
    const length = Math.sqrt(slip[0] * slip[0] + slip[1] * slip[1]);
    if (length > 0) for (let axis = 0; axis < 2; axis++) slip[axis] *= speed / length;
  }
}
