import type { Body } from '../../physics/body.ts';
import { type Material, STEP_SECONDS } from '../../physics/material.ts';
import type { Constraint } from '../../physics/world.ts';

/** Spring stiffnesses, per second²: of the underside toward its start, and of the centre of mass toward its start. */
const STICKINESS = 2200;
const CENTRING = 900;
/** A node within this height of the bed belongs to the underside. */
const UNDERSIDE = 0.05;

/**
 * Keeps the whole jelly under the platen. Its underside sticks to the bed until the platen is on it; then it may
 * spread, but not slide away.
 */
export class BedAdhesion implements Constraint {
  /** The adhesion's strength, from 1 (stuck) to 0 (free to spread). */
  hold = 1;
  private readonly nodes: Uint32Array;
  private readonly startPositions: Float32Array;

  /** The body's current x and z become the positions that it is held to. It is `drop` above the bed. */
  constructor(
    private readonly body: Body,
    drop: number,
  ) {
    const { positions, shape } = body;
    this.nodes = Uint32Array.from(shape.masses.keys()).filter((node) => positions[node * 4 + 1] < drop + UNDERSIDE);
    this.startPositions = positions.slice();
  }

  solve({ substeps }: Material): void {
    const { nodes, startPositions } = this;
    const { positions, nodeCount, asleep } = this.body;
    const { masses, mass } = this.body.shape;
    if (asleep) return;
    const squaredSeconds = (STEP_SECONDS / substeps) ** 2;
    const share = this.hold * STICKINESS * squaredSeconds;
    for (let each = 0; each < nodes.length; each++) {
      const at = nodes[each] * 4;
      positions[at] += (startPositions[at] - positions[at]) * share;
      positions[at + 1] -= Math.max(positions[at + 1] - UNDERSIDE, 0) * share;
      positions[at + 2] += (startPositions[at + 2] - positions[at + 2]) * share;
    }
    for (let axis = 0; axis < 3; axis += 2) {
      let drift = 0;
      for (let node = 0; node < nodeCount; node++)
        drift += masses[node] * (positions[node * 4 + axis] - startPositions[node * 4 + axis]);
      const back = (drift / mass) * (1 - this.hold) * CENTRING * squaredSeconds;
      for (let node = 0; node < nodeCount; node++) positions[node * 4 + axis] -= back;
    }
  }
}
