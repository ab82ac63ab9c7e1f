import { smoothstep } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';
import type { Material } from '../../physics/material.ts';
import type { RestShape } from '../../physics/rest-shape.ts';
import type { Constraint } from '../../physics/world.ts';
import type { Piece } from '../../cutting/piece.ts';

/** The share of a figure's weight that is moved to its soles, and how far up those reach. */
const SHIFTED = 0.85;
const SOLE_HEIGHT = 0.14;
/** The angular acceleration toward upright: per radian of lean, and per radian per second of rocking. */
const RIGHTING = { stiffness: 36, damping: 1.8 } as const;
/** It fades out between these cosines of the lean, so that a figure can be knocked over, and between these heights. */
const LEANS = [0.62, 0.82] as const;
const CLEARANCES = [0.02, 0.15] as const;

/** The share of its own weight that is taken off each node. It is negative at the soles, so the total is unchanged. */
function reliefOf({ nodes, masses, mass, centre, standingHeight }: RestShape): Float32Array {
  const floor = centre[1] - standingHeight;
  const inSole = masses.map((_, node) => Math.exp(-(((nodes[node * 3 + 1] - floor) / SOLE_HEIGHT) ** 2)));
  const soleMass = inSole.reduce((sum, share, node) => sum + share * masses[node], 0);
  return inSole.map((share) => SHIFTED * (1 - (share * mass) / soleMass));
}

/**
 * Keeps a figure on its feet, as a weight in its base would. Few models are balanced, and none was designed to be
 * made of jelly. A figure that is lifted, knocked over or cut small has its true weight.
 */
export class Ballast implements Constraint {
  private readonly reliefs = new WeakMap<RestShape, Float32Array>();

  constructor(private readonly pieces: readonly Piece[]) {}

  solve(material: Material): void {
    for (let index = 0; index < this.pieces.length; index++) {
      const { body, geometry } = this.pieces[index];
      if (geometry.solid.isFigure && !body.asleep) this.support(body, material);
    }
  }

  private support({ shape, positions, nodeCount, box, fit }: Body, material: Material): void {
    const { matrix, centre, angularVelocity: spin } = fit;
    const share =
      smoothstep(LEANS[0], LEANS[1], matrix[4]) *
      (1 - smoothstep(CLEARANCES[0], CLEARANCES[1], box.min[1])) *
      (material.stepSeconds / material.substeps) ** 2;
    if (share === 0) return;
    if (!this.reliefs.has(shape)) this.reliefs.set(shape, reliefOf(shape));
    const relief = this.reliefs.get(shape)!;
    const lift = material.gravity * share,
      x = -share * (RIGHTING.stiffness * matrix[1] - RIGHTING.damping * spin[2]),
      z = -share * (RIGHTING.stiffness * matrix[7] + RIGHTING.damping * spin[0]);
    // It turns about the floor under its centre.
    for (let node = 0, at = 0; node < nodeCount; node++, at += 4) {
      const height = positions[at + 1];
      positions[at + 1] += lift * relief[node] - x * (positions[at] - centre[0]) - z * (positions[at + 2] - centre[2]);
      positions[at] += x * height;
      positions[at + 2] += z * height;
    }
  }
}
