import { vec3 } from 'wgpu-matrix';
import { BodyProbe } from '../../../physics/body-probe.ts';
import type { Body } from '../../../physics/body.ts';
import type { Piece } from '../../../cutting/piece.ts';
import { STEP } from '../feel.ts';
import type { CakePiece } from '../pieces/cake-piece.ts';
import type { Table } from '../pieces/table.ts';

/** How far a freed piece slides. */
const DISTANCE = 0.17;
/** A piece does not slide if it would end up this deep inside another. */
const MAX_OVERLAP = 0.03;
const STEPS = Math.round(0.4 / STEP);
/** The sway that a piece starts with, as speed per unit of height. */
const SWAY = 0.16;

/** A freed piece slipping out a little way on the wet plate. */
class Slide {
  private readonly away = vec3.create();
  private steps = 0;

  constructor(readonly cakePiece: CakePiece) {
    const { outward } = cakePiece.faces;
    const { body } = cakePiece.piece;
    const { away } = this,
      { matrix } = body.fit;
    for (const axis of [0, 2])
      away[axis] = outward.reduce((sum, part, column) => sum + matrix[axis * 3 + column] * part, 0);
    // A piece with cuts all round it has no way out.
    vec3.scale(away, 1 / Math.max(vec3.length(away), 1), away);
  }

  /** Advances the slide. Returns false once it has ended. */
  step(): boolean {
    const { away } = this;
    const { body } = this.cakePiece.piece;
    const share = ++this.steps / STEPS,
      distance = (6 * share * (1 - share) * DISTANCE) / STEPS;
    for (let at = 0; at < body.nodeCount * 4; at += 4) {
      if (this.steps === 1)
        for (let axis = 0; axis < 3; axis += 2)
          body.velocities[at + axis] += away[axis] * SWAY * body.positions[at + 1];
      body.positions[at] += away[0] * distance;
      body.positions[at + 2] += away[2] * distance;
    }
    body.wake();
    return this.steps < STEPS;
  }

  runsInto(other: Body): boolean {
    const { body } = this.cakePiece.piece;
    const probe = new BodyProbe();
    return (
      other !== body &&
      body.shape.surfaceNodes.some((node): boolean => {
        for (let axis = 0; axis < 3; axis++)
          probe.point[axis] = body.positions[node * 4 + axis] + this.away[axis] * DISTANCE;
        return probe.measure(other) && probe.distance < -MAX_OVERLAP;
      })
    );
  }
}

/** The pieces that are slipping out after a cut. */
export class Slides {
  private readonly active: Slide[] = [];

  constructor(private readonly table: Table) {}

  get moving(): boolean {
    return this.active.length > 0;
  }

  /** Starts a slide for each part of a cut piece but the largest, if its path is clear. */
  start(parts: readonly Piece[]): void {
    const { table } = this;
    for (const piece of parts.toSorted((a, b) => b.geometry.volume - a.geometry.volume).slice(1)) {
      const slide = new Slide(table.cakePieceWith(piece));
      if (!table.jelly.world.bodies.some((body) => slide.runsInto(body))) this.active.push(slide);
    }
  }

  step(): void {
    const { active, table } = this;
    for (let index = active.length - 1; index >= 0; index--) {
      if (!table.cakePieces.includes(active[index].cakePiece) || !active[index].step()) active.splice(index, 1);
    }
  }

  clear(): void {
    this.active.length = 0;
  }
}
