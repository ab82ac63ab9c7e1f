import { vec3 } from 'wgpu-matrix';
import { STEP } from './feel.ts';
import type { Serving } from './serving.ts';

const DISTANCE = 0.17;
const STEPS = Math.round(0.4 / STEP);
/** The blade leaves it swaying, at this speed per unit of height. */
const SWAY = 0.16;

/** A freed piece slipping out a little way on the wet plate. */
export class Slide {
  private readonly away = vec3.create();
  private steps = 0;

  private constructor(readonly serving: Serving) {
    const { faces: { outward }, piece: { body } } = serving;
    const { away } = this, { matrix } = body.fit;
    for (const axis of [0, 2]) away[axis] = outward.reduce((sum, part, column) => sum + matrix[axis * 3 + column] * part, 0);
    // A piece with cuts all round it has no way out.
    vec3.scale(away, 1 / Math.max(vec3.length(away), 1), away);
    for (let at = 0; at < body.nodeCount * 4; at += 4) for (const axis of [0, 2]) body.velocities[at + axis] += away[axis] * SWAY * body.positions[at + 1];
  }

  /** All but the largest of the parts of one piece. */
  static ofFreed(parts: readonly Serving[]): Slide[] {
    return parts.toSorted((a, b) => b.piece.mould.volume - a.piece.mould.volume).slice(1).map((serving) => new Slide(serving));
  }

  /** False once it has stopped. */
  step(): boolean {
    const { serving: { piece: { body } }, away } = this;
    const share = ++this.steps / STEPS, distance = (6 * share * (1 - share) * DISTANCE) / STEPS;
    for (let at = 0; at < body.nodeCount * 4; at += 4) {
      body.positions[at] += away[0] * distance;
      body.positions[at + 2] += away[2] * distance;
    }
    body.wake();
    return this.steps < STEPS;
  }
}
