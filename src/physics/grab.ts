import { type Quat, quat, type Vec3, vec3 } from 'wgpu-matrix';
import type { Body } from './body.ts';
import type { Material } from './material.ts';
import type { Constraint } from './world.ts';

/** The tuning of a `Grab`. Lengths are in simulation units. */
export interface Grip {
  /** The radius of the held patch. */
  readonly radius: number;
  /** The spring's stiffness per unit mass at the middle of the patch, per second². */
  readonly stiffness: number;
  /** The pull stops growing at this distance from the hand, which caps the stretch. */
  readonly slack: number;
  /** The hand's top speed, in units per second. */
  readonly speed: number;
  /** How far the hand can go from where it took hold. */
  readonly reach: number;
  /** A piece lighter than this is gripped more gently, or the hand would drive it through its neighbours. */
  readonly fullMass: number;
}

/** The hand's top turning speed, in radians per second. */
const TWIST_SPEED = 7;
/** The damping of a held node's velocity relative to the hand, per second, so that the spring does not ring. */
const GRAB_DAMPING = 30;
/** The weight of the latest step in the smoothed `velocity`. */
const VELOCITY_SHARE = 0.35;

/** A soft attachment between a patch of one body and a moving, twisting hand. */
export class Grab implements Constraint {
  /** The world point that the hand moves toward. */
  readonly target: Vec3;
  /** The angle that the hand turns toward, in radians about `twistAxis`. */
  twist = 0;
  /** The target's velocity, smoothed over the last few steps. */
  readonly velocity: Vec3 = vec3.create();
  private readonly lastTarget: Vec3;
  private readonly hand: Vec3;
  private readonly move: Vec3 = vec3.create();
  private turned = 0;
  private readonly rotation: Quat = quat.identity();
  private readonly nodes: Uint32Array;
  private readonly weights: Float32Array;
  private readonly offsets: Vec3[];
  private readonly turnedOffsets: Vec3[];

  constructor(
    readonly body: Body,
    point: Vec3,
    private readonly twistAxis: Vec3,
    private readonly grip: Grip,
  ) {
    this.target = vec3.clone(point);
    this.lastTarget = vec3.clone(point);
    this.hand = vec3.clone(point);
    const offsetOf = (node: number): Vec3 => vec3.subtract(body.positions.subarray(node * 4, node * 4 + 3), point);
    const distances = body.shape.masses.map((_, node) => vec3.length(offsetOf(node)));
    this.nodes = Uint32Array.from(distances.keys()).filter((node) => distances[node] < grip.radius);
    this.weights = Float32Array.from(this.nodes, (node) => (1 - (distances[node] / grip.radius) ** 2) ** 2);
    this.offsets = Array.from(this.nodes, offsetOf);
    this.turnedOffsets = Array.from(this.nodes, offsetOf);
  }

  prepare({ stepSeconds }: Material): void {
    const { hand, move, target, lastTarget, velocity, rotation } = this;
    this.body.wake();
    for (let axis = 0; axis < 3; axis++)
      velocity[axis] += ((target[axis] - lastTarget[axis]) / stepSeconds - velocity[axis]) * VELOCITY_SHARE;
    lastTarget.set(target);
    vec3.add(hand, move, hand);
    vec3.subtract(target, hand, move);
    // Covering half the gap per step smooths a pointer that reports less often than the solver steps.
    const gap = Math.sqrt(move[0] * move[0] + move[1] * move[1] + move[2] * move[2]);
    const share = Math.min(0.5, (this.grip.speed * stepSeconds) / gap);
    for (let axis = 0; axis < 3; axis++) move[axis] *= share;
    if (this.twist === this.turned) return;
    const maxTurn = TWIST_SPEED * stepSeconds;
    this.turned += Math.min(Math.max(this.twist - this.turned, -maxTurn), maxTurn);
    quat.fromAxisAngle(this.twistAxis, this.turned, rotation);
    for (let each = 0; each < this.nodes.length; each++)
      vec3.transformQuat(this.offsets[each], rotation, this.turnedOffsets[each]);
  }

  solve({ stepSeconds, substeps }: Material, substep: number): void {
    const { hand, move, nodes, weights, grip } = this;
    const { positions, previous, shape } = this.body;
    const seconds = stepSeconds / substeps;
    const progress = (substep + 1) / substeps;
    const slack = grip.slack * Math.min(1, 0.35 + shape.mass / grip.fullMass);
    for (let each = 0; each < nodes.length; each++) {
      const at = nodes[each] * 4,
        offset = this.turnedOffsets[each];
      const pull = grip.stiffness * seconds * seconds,
        drag = GRAB_DAMPING * seconds;
      const goalY = Math.max(0, hand[1] + move[1] * progress + offset[1]);
      const dragPerPull = drag / pull;
      const x =
        hand[0] +
        move[0] * progress +
        offset[0] -
        positions[at] +
        dragPerPull * (move[0] / substeps - positions[at] + previous[at]);
      const y = goalY - positions[at + 1] + dragPerPull * (move[1] / substeps - positions[at + 1] + previous[at + 1]);
      const z =
        hand[2] +
        move[2] * progress +
        offset[2] -
        positions[at + 2] +
        dragPerPull * (move[2] / substeps - positions[at + 2] + previous[at + 2]);
      const share = weights[each] * pull * Math.min(1, slack / Math.sqrt(x * x + y * y + z * z));
      positions[at] += x * share;
      positions[at + 1] += y * share;
      positions[at + 2] += z * share;
    }
  }
}
