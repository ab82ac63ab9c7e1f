import type { Board } from './board.ts';
import type { Body } from './body.ts';
import type { Material } from './material.ts';
import type { Constraint } from './world.ts';

/** The groove is bell-shaped, and extends this far to each side of the edge. */
const GROOVE_HALF_WIDTH = 0.42;
/** The fastest that the blade moves a node, in units per second, so that fresh faces ease apart instead of popping. */
const PRESS_SPEED = 1.2;
const WEDGE_SPEED = 0.7;
/** Half the gap between the cut faces: its size at the edge, its growth per unit of height above it, and its limit. */
const WEDGE_GAP = 0.04;
const WEDGE_SLOPE = 0.08;
const WEDGE_LIMIT = 0.075;
/** The damping of a body's horizontal velocity under the knife, per second, so that the cut lands where planned. */
const HOLD_DAMPING = 25;

export interface BladeContact {
  readonly body: Body;
  /** Which way the wedge pushes the body: 1 along the blade's normal, -1 against it, 0 not at all. */
  readonly side: number;
}

/** The knife as a constraint on the jelly: a rounded groove under the edge, then a wedge between the new faces. */
export class Blade implements Constraint {
  /** The blade's plane is `normalX · x + normalZ · z = offset`. It and the heights below are in board space. */
  normalX = 0;
  normalZ = 0;
  offset = 0;
  /** The height of the jelly that the groove is pressed into, and the groove's depth. */
  surface = 0;
  grooveDepth = 0;
  edgeHeight = 0;
  contacts: readonly BladeContact[] = [];
  /**
   * While set, the groove holds nodes where they are and presses no further. Given time, it would crush whatever stands
   * taller beside the cut.
   */
  isWaiting = false;

  /** `scale` is the knife's size. It multiplies the groove's width, the wedge's gap and both speeds. */
  constructor(
    private readonly scale: number,
    private readonly board: Board,
  ) {}

  prepare({ stepSeconds }: Material): void {
    const { depth } = this.board;
    for (let index = 0; index < this.contacts.length; index++) {
      const { body, side } = this.contacts[index];
      body.wake();
      if (side !== 0) continue;
      const share = HOLD_DAMPING * stepSeconds;
      for (let at = 0; at < body.nodeCount * 4; at += 4) {
        body.velocities[at] -= body.velocities[at] * share;
        body.velocities[at + depth] -= body.velocities[at + depth] * share;
      }
    }
  }

  solve({ stepSeconds, substeps }: Material): void {
    const { normalX, offset, grooveDepth, scale } = this;
    const { up, depth: aside, depthSign, level } = this.board;
    const normalZ = this.normalZ * depthSign;
    const surface = this.surface + level;
    const edgeHeight = this.edgeHeight + level;
    const seconds = stepSeconds / substeps,
      sinking = this.isWaiting ? 0 : PRESS_SPEED * scale * seconds;
    for (let index = 0; index < this.contacts.length; index++) {
      const { body, side } = this.contacts[index];
      const { positions, previous, nodeCount } = body;
      for (let at = 0; at < nodeCount * 4; at += 4) {
        const across = positions[at] * normalX + positions[at + aside] * normalZ - offset;
        const nearness = 1 - Math.abs(across) / (GROOVE_HALF_WIDTH * scale);
        if (nearness > 0 && grooveDepth > 0) {
          // The groove's wall rises above the surface at its rim, so the displaced jelly can bulge there.
          const ceiling = surface - grooveDepth * (1.4 * nearness * nearness * (3 - 2 * nearness) - 0.4);
          positions[at + up] = Math.min(positions[at + up], Math.max(ceiling, previous[at + up] - sinking));
        }
        const depth = positions[at + up] - edgeHeight;
        if (side === 0 || depth < -WEDGE_GAP) continue;
        const gap = Math.min(WEDGE_GAP * scale + WEDGE_SLOPE * depth, WEDGE_LIMIT * scale);
        const before = side * (previous[at] * normalX + previous[at + aside] * normalZ - offset);
        const push = side * Math.max(Math.min(gap, before + WEDGE_SPEED * scale * seconds) - side * across, 0);
        positions[at] += normalX * push;
        positions[at + aside] += normalZ * push;
      }
    }
  }
}
