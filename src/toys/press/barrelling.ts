import { smoothstep } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';
import type { Material } from '../../physics/material.ts';
import type { Constraint } from '../../physics/world.ts';

/** The push on a node, per unit from the jelly's centre, as a multiple of the jelly's stiffness. */
const PUSH = 2.8;
/** It sets in between these squashes. */
const SQUASHES = [0.02, 0.25] as const;

/**
 * Makes a squeezed jelly's sides bulge, by spreading its middle layer and drawing its top and bottom in. Friction on the
 * steel would do that, but so much of it would stop the jelly from spreading at all.
 */
export class Barrelling implements Constraint {
  /** Each node's share of the push, by its height. Weighted by mass, they add up to 0. */
  private readonly shares: Float32Array;

  constructor(
    private readonly body: Body,
    private readonly squash: () => number,
  ) {
    const { positions, box } = body;
    const { masses, mass } = body.shape;
    const arch = masses.map((_, node): number => {
      const height = (positions[node * 4 + 1] - box.min[1]) / (box.max[1] - box.min[1]);
      return 4 * height * (1 - height);
    });
    const mean = arch.reduce((sum, value, node) => sum + value * masses[node], 0) / mass;
    this.shares = arch.map((value) => value - mean);
  }

  solve({ shapeStiffness, stepSeconds, substeps }: Material): void {
    const { shares, body } = this;
    const { positions, fit } = body;
    const squash = this.squash();
    // As the jelly thins, the same push would draw its sides out to a point.
    const strength = smoothstep(SQUASHES[0], SQUASHES[1], squash) * (1 - squash) ** 3;
    const gain = PUSH * strength * shapeStiffness * (stepSeconds / substeps) ** 2;
    if (gain === 0 || body.asleep) return;
    for (let node = 0; node < shares.length; node++) {
      positions[node * 4] += (positions[node * 4] - fit.centre[0]) * shares[node] * gain;
      positions[node * 4 + 2] += (positions[node * 4 + 2] - fit.centre[2]) * shares[node] * gain;
    }
  }
}
