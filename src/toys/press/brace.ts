import type { Body } from '../../physics/body.ts';
import { type Material, STEP_SECONDS } from '../../physics/material.ts';
import type { Constraint } from '../../physics/world.ts';
import type { Machine } from './machine.ts';

/** Spring stiffnesses, per second²: against leaning, with no load and under one, and against growing too wide. */
const UPRIGHT = [60, 2500] as const;
const NARROWING = 9000;
/** The pressure, in bar, at which the spring against leaning is at its stiffest. */
const FULL_PRESSURE = 10;
/** A long jelly's ends stop this far inside the platen's. */
const END_MARGIN = 0.06;

/**
 * Keeps a tall or long jelly square under the platen. It would otherwise shear out sideways between the wet plates, or
 * spread into the posts. Only those motions of the whole body are resisted, so it still bulges and wobbles freely.
 */
export class Brace implements Constraint {
  private readonly startPositions: Float32Array;
  /** Per node: its share in a lean and in a stretch along x. Each has a mean of 0 and a mean square of 1. */
  private readonly lean: Float32Array;
  private readonly stretch: Float32Array;
  /** The amount of stretch that brings the ends to the long platen's. */
  private readonly mostStretch: number;

  constructor(
    private readonly body: Body,
    private readonly machine: Machine,
  ) {
    const { positions, fit, box } = body;
    const { masses, mass } = body.shape;
    this.startPositions = positions.slice();
    const [across, up] = [0, 1].map((axis) => masses.map((_, node) => positions[node * 4 + axis] - fit.centre[axis]));
    const sizeOf = (offsets: Float32Array): number =>
      Math.sqrt(offsets.reduce((sum, offset, node) => sum + masses[node] * offset * offset, 0) / mass);
    const [width, height] = [sizeOf(across), sizeOf(up)];
    this.lean = up.map((offset) => offset / height);
    this.stretch = across.map((offset) => offset / width);
    const { halfX, radius } = machine.platenShape;
    this.mostStretch = halfX > 0 ? width * ((halfX + radius - END_MARGIN) / box.max[0] - 1) : Infinity;
  }

  solve({ substeps }: Material): void {
    if (this.body.asleep) return;
    const squaredSeconds = (STEP_SECONDS / substeps) ** 2;
    const load = Math.min(this.machine.pressure / FULL_PRESSURE, 1);
    const upright = (UPRIGHT[0] + (UPRIGHT[1] - UPRIGHT[0]) * load) * squaredSeconds;
    this.resist(this.lean, 0, upright, 0);
    this.resist(this.lean, 2, upright, 0);
    this.resist(this.stretch, 0, NARROWING * squaredSeconds, this.mostStretch);
  }

  /** Measures how far the body has moved along an axis in one pattern, and undoes a share of what exceeds `slack`. */
  private resist(pattern: Float32Array, axis: number, share: number, slack: number): void {
    const { startPositions } = this;
    const { positions, nodeCount } = this.body;
    const { masses, mass } = this.body.shape;
    let amount = 0;
    for (let node = 0; node < nodeCount; node++)
      amount += masses[node] * pattern[node] * (positions[node * 4 + axis] - startPositions[node * 4 + axis]);
    const back = (amount / mass - Math.min(Math.max(amount / mass, -slack), slack)) * share;
    for (let node = 0; node < nodeCount; node++) positions[node * 4 + axis] -= back * pattern[node];
  }
}
