import { smoothstep } from '../math/scalar.ts';
import { FRAME_STRIDE } from '../geometry/skinning/skinning.ts';
import type { Body } from './body.ts';
import type { Loops } from './kernel/kernel.ts';
import * as At from './kernel/layout.ts';
import type { Material } from './material.ts';
import { overlapsItself } from './self-overlap.ts';

/** The spring's full stiffness per unit mass, per second². It reaches that at this many times the tolerance. */
const STIFFNESS = 400;
const FULL_TOLERANCES = 3;
/** The hardest pull on any node, in units per second²: several times the floor's friction, but too weak for a leap. */
const MAX_PULL = 70;
/** The spring fades in between these times after a body is let go, so that its first wobble is its own. */
const FADE_SECONDS = [0.1, 1.2] as const;
/** A free body is checked for knots at this interval, in seconds. */
const KNOT_CHECK_SECONDS = 0.7;
/** The checks stop once it is this overdue to rest, so that a sliver that is pinched in a pile can sleep. */
const LAST_CHECK_SECONDS = 1;
/** The trace of a rotation is 1 + 2 cos(angle), so this is a turn of about 80° from the rest of the body. */
const KNOT_TRACE = 1.3;
/** A dent is this deep, and this many times the body's root-mean-square deviation. */
const DENT = { depth: 0.18, ratio: 6 } as const;
/** Untangling lasts this many steps. In each, a node covers this share of the way to its place. */
const UNTANGLING = { steps: 16, share: 0.25 } as const;
/**
 * A body is caught, on a neighbour or on its own limb, if the full spring leaves it knotted, bent by this many times
 * the tolerance, or bent this far `beyond` it while no node is faster than `speed`.
 */
const CAUGHT = { tolerances: 5, beyond: 0.26, speed: 0.5 } as const;
/** A caught body gives way at this speed for each unit that it is bent, per second. */
const GIVE_WAY_RATE = 10;
/** A body that is bent further than this may overlap itself. If so, this is its tolerance until it is next woken. */
const OVERLAP_TOLERANCE = 0.04;

/**
 * Whether some part of a body is inside out, or is turned far from the way that the whole of it faces. The hull of its
 * tets leaves out a flap of flattened cells, whose frames are rough. Those count only once the body `isBent`.
 */
function isKnotted(body: Body, isBent: boolean): boolean {
  const frames = body.currentFrames();
  const { matrix } = body.fit;
  const { hull } = body.shape;
  const count = isBent ? body.nodeCount : hull.length;
  for (let each = 0; each < count; each++) {
    const frame = (isBent ? each : hull[each]) * FRAME_STRIDE;
    let trace = 0;
    for (let row = 0; row < 3; row++)
      for (let column = 0; column < 3; column++) trace += matrix[row * 3 + column] * frames[frame + row * 4 + column];
    if (trace < KNOT_TRACE) return true;
  }
  return body.invertedTets() > 0;
}

/**
 * Finds how far the node that is furthest from its place has been pushed. Returns whether it is a dent: a corner that
 * has buckled in while the rest of the body keeps its shape.
 */
function findPush({ positions, nodeCount, shape, fit }: Body, push: Float32Array): boolean {
  let furthest = 0,
    total = 0;
  for (let node = 0; node < nodeCount; node++) {
    let x = positions[node * 4] - fit.centre[0],
      y = positions[node * 4 + 1] - fit.centre[1],
      z = positions[node * 4 + 2] - fit.centre[2];
    for (let axis = 0; axis < 3; axis++) {
      const rest = shape.nodes[node * 3 + axis] - shape.centre[axis];
      x -= fit.matrix[axis] * rest;
      y -= fit.matrix[3 + axis] * rest;
      z -= fit.matrix[6 + axis] * rest;
    }
    const squared = x * x + y * y + z * z;
    total += squared * shape.masses[node];
    if (squared <= furthest) continue;
    furthest = squared;
    push[0] = x;
    push[1] = y;
    push[2] = z;
  }
  return furthest > DENT.depth ** 2 && furthest > (DENT.ratio ** 2 * total) / shape.mass;
}

/**
 * Brings a body that has been let go back to its rest shape, by shape matching over the whole of it (Müller et al.
 * 2005). Its elements alone cannot: friction holds a thin stroke bent, and a ring that is rolled over stays so.
 */
export class ShapeRecovery {
  /** Whether the spring acts at all times, to hold up a flap that is too thin to bear its own weight. */
  isBraced = false;
  /** How much of the body's deviation is a lasting change of shape, such as melting leaves, and so is left alone. */
  plasticDeviation = 0;
  /** Whether the last check found it far out of shape, or dented, with the spring at full strength. */
  isHeldBent = false;
  private untanglingSteps = 0;
  private secondsSinceCheck = 0;
  private isCaught = false;
  private hasOverlapped = false;
  private readonly push = new Float32Array(3);

  constructor(
    private readonly body: Body,
    private readonly loops: Loops,
  ) {}

  /** While this is true the elements are left unsolved, since they are what holds a knot in place. */
  get isUntangling(): boolean {
    return this.untanglingSteps > 0;
  }

  /** Call at the end of each step, after `Body.measure`. */
  update({ shapeTolerance = Infinity, stepSeconds }: Material): void {
    const { body } = this;
    const deviation = body.fit.deviation - this.plasticDeviation;
    const { secondsSinceWake, overdueSeconds } = body.sleepDetector;
    this.secondsSinceCheck = Math.min(this.secondsSinceCheck + stepSeconds, secondsSinceWake);
    if (secondsSinceWake <= KNOT_CHECK_SECONDS) this.hasOverlapped = this.isHeldBent = false;
    if (this.isUntangling) return this.untangle(stepSeconds);
    if (shapeTolerance === Infinity) return;
    if (this.secondsSinceCheck >= KNOT_CHECK_SECONDS) {
      this.secondsSinceCheck = 0;
      const isSpringFull = secondsSinceWake > FADE_SECONDS[1];
      this.hasOverlapped ||= isSpringFull && deviation > OVERLAP_TOLERANCE && overlapsItself(body);
      const isSagging = deviation > shapeTolerance + CAUGHT.beyond && body.fit.topSpeed < CAUGHT.speed;
      this.isHeldBent =
        isSpringFull &&
        (isSagging ||
          deviation > CAUGHT.tolerances * shapeTolerance ||
          (deviation > DENT.depth && findPush(body, this.push)));
      if (overdueSeconds < LAST_CHECK_SECONDS && (this.isHeldBent || isKnotted(body, deviation > shapeTolerance))) {
        this.isCaught = isSpringFull;
        this.untanglingSteps = UNTANGLING.steps;
        return this.untangle(stepSeconds);
      }
    }
    const tolerance = this.hasOverlapped ? Math.min(shapeTolerance, OVERLAP_TOLERANCE) : shapeTolerance;
    if (deviation <= tolerance) return;
    if (secondsSinceWake < FADE_SECONDS[1]) body.sleepDetector.restartCalm();
    // Every node has the same spring, so together they add no net force or torque.
    const stiffness = STIFFNESS * smoothstep(tolerance, FULL_TOLERANCES * tolerance, deviation);
    const fade = this.isBraced ? 1 : smoothstep(FADE_SECONDS[0], FADE_SECONDS[1], secondsSinceWake);
    this.pull(Math.min(stiffness, MAX_PULL / body.fit.deviation) * fade * stepSeconds);
  }

  /** Replaces the body's wobble with a steady drift toward its rest shape. */
  private untangle(stepSeconds: number): void {
    const { body } = this;
    const { header, fit } = body;
    header[At.KEPT_SHARE] = 0;
    header.set(fit.velocity, At.ADDED_DRIFT);
    if (this.isCaught) {
      // A light flap cannot push its neighbour away, so the rest of the body moves to where the flap is.
      findPush(body, this.push);
      for (let axis = 0; axis < 3; axis++) header[At.ADDED_DRIFT + axis] = GIVE_WAY_RATE * this.push[axis];
    }
    header.set(fit.angularVelocity, At.ADDED_SPIN);
    this.loops.dampNodes(body.address);
    body.sleepDetector.restartCalm();
    if (--this.untanglingSteps > 0) this.pull(UNTANGLING.share / stepSeconds);
    else body.alignElements(fit.rotation);
  }

  private pull(speedPerUnit: number): void {
    this.body.header[At.POSE_PULL] = speedPerUnit;
    this.loops.pullToPose(this.body.address);
  }
}
