import { type Quat, type Vec3, vec3 } from 'wgpu-matrix';
import type { Body } from './body.ts';
import type { Material } from './material.ts';
import type { Constraint } from './world.ts';

/** Holds a body, weightless, in a pose: a spring draws each node toward its place in it. */
export class Tether implements Constraint {
  /** Each node's stiffness per unit mass, per second². */
  readonly stiffness: Float32Array;
  /** Moves all the goals, in world space. */
  readonly offset: Vec3 = vec3.create();
  /** A multiplier on every spring. */
  strength = 1;
  /** Each node's goal in world space. */
  private readonly goals: Float32Array;
  private readonly point: Vec3 = vec3.create();

  /** `damping` is the decay rate of every node's speed, per second. `maxPull` caps a spring, in units per second². */
  constructor(
    readonly body: Body,
    public damping: number,
    private readonly maxPull: number,
  ) {
    this.goals = new Float32Array(body.nodeCount * 3);
    this.stiffness = new Float32Array(body.nodeCount);
  }

  /** Sets the goals to the undeformed body, with its centre of mass at a point. */
  setPose(centre: ArrayLike<number>, rotation: Quat): void {
    const { goals, point } = this;
    const { nodes, centre: restCentre } = this.body.shape;
    for (let at = 0; at < goals.length; at += 3) {
      for (let axis = 0; axis < 3; axis++) point[axis] = nodes[at + axis] - restCentre[axis];
      vec3.transformQuat(point, rotation, point);
      for (let axis = 0; axis < 3; axis++) goals[at + axis] = centre[axis] + point[axis];
    }
  }

  /** One coordinate of a node's goal, before the offset. */
  goalOf(node: number, axis: number): number {
    return this.goals[node * 3 + axis];
  }

  /** The greatest distance of any node from its goal. */
  farthest(): number {
    const { goals, offset } = this;
    const { positions, nodeCount } = this.body;
    let most = 0;
    for (let node = 0; node < nodeCount; node++) {
      let square = 0;
      for (let axis = 0; axis < 3; axis++)
        square += (goals[node * 3 + axis] + offset[axis] - positions[node * 4 + axis]) ** 2;
      most = Math.max(most, square);
    }
    return Math.sqrt(most);
  }

  solve({ stepSeconds, substeps, gravity }: Material): void {
    const { goals, offset, stiffness, maxPull } = this;
    const { positions, previous, nodeCount, asleep } = this.body;
    if (asleep) return;
    const seconds = stepSeconds / substeps;
    const lift = gravity * seconds * seconds;
    const pull = this.strength * seconds * seconds;
    const drag = this.damping * seconds;
    for (let node = 0, at = 0; node < nodeCount; node++, at += 4) {
      positions[at + 1] += lift;
      const x = goals[node * 3] + offset[0] - positions[at];
      const y = goals[node * 3 + 1] + offset[1] - positions[at + 1];
      const z = goals[node * 3 + 2] + offset[2] - positions[at + 2];
      const share = pull * Math.min(stiffness[node], maxPull / Math.sqrt(x * x + y * y + z * z));
      positions[at] += x * share - (positions[at] - previous[at]) * drag;
      positions[at + 1] += y * share - (positions[at + 1] - previous[at + 1]) * drag;
      positions[at + 2] += z * share - (positions[at + 2] - previous[at + 2]) * drag;
    }
  }
}
