import { clamp, mix, smoothstep } from '../../math/scalar.ts';
import type { Body } from '../../physics/body.ts';
import type { Material } from '../../physics/material.ts';
import type { Constraint } from '../../physics/world.ts';
import type { Piece } from '../../cutting/piece.ts';
import { gather, slip } from './gathering.ts';

const SECONDS = 1.3;
/** The rate at which the halves close on their poses, per second, and their top speeds, in radians and units. */
const STEERING = { rate: 5, turning: 3.6, sliding: 3.2 } as const;
/** The share of the way to the wanted speed that is made up in each step. */
const FIRMNESS = 0.3;
/** The share of a half's weight that is taken off it, so that friction lets it turn on the spot. */
const LIFT = 0.7;
const GAP = 0.12;
/** A face leans from level toward the viewer by `rate` radians for each unit of its half's depth past `from`. */
const LEAN = { from: 0.17, rate: 3.2, most: 0.9 } as const;
/** The sine of the least angle between the pair's line and the view: for equal halves, and for a big near one. */
const ASIDE = [0.4, 0.97] as const;

/** How far a body reaches in a level direction. */
function reachOf({ positions, nodeCount }: Body, x: number, z: number): number {
  let reach = -Infinity;
  for (let at = 0; at < nodeCount * 4; at += 4) reach = Math.max(reach, positions[at] * x + positions[at + 2] * z);
  return reach;
}

/**
 * Lays a round fruit open after its first cut: the halves roll onto their backs, side by side, with their faces toward
 * the viewer. Left alone, one may land on its face, turn its back, or roll away. After a later cut the pieces are only
 * kept together. A touch ends it.
 */
export class Opening implements Constraint {
  private halves: readonly Piece[] = [];
  private seconds = 0;
  /** The level direction toward the viewer. */
  private towardX = 0;
  private towardZ = 1;
  private readonly face = new Float64Array(3);
  private readonly push = new Float64Array(3);
  private readonly spin = new Float64Array(3);

  constructor(private readonly pieces: readonly Piece[]) {}

  get running(): boolean {
    return this.halves.length > 0;
  }

  /** `view` is the direction that the viewer looks in. */
  start(halves: readonly Piece[], view: Float32Array): void {
    const level = Math.hypot(view[0], view[2]);
    this.towardX = -view[0] / level;
    this.towardZ = -view[2] / level;
    this.halves = halves.toSorted(
      ({ body: { fit: a } }, { body: { fit: b } }) =>
        (a.centre[0] - b.centre[0]) * view[0] + (a.centre[2] - b.centre[2]) * view[2],
    );
    this.seconds = 0;
    for (const { body } of this.halves) body.wake();
  }

  prepare(material: Material): void {
    if (!this.running) return;
    if (this.seconds > SECONDS || !this.halves.every(this.isUntouched)) this.halves = [];
    else if (this.pieces.length === 2) this.layOpen(this.halves[0], this.halves[1], material);
    else {
      for (let index = 0; index < this.halves.length; index++) slip(this.halves[index].body, material);
      gather(this.pieces, this.seconds, material);
    }
    this.seconds += material.stepSeconds;
  }

  solve(): void {}

  private readonly isUntouched = (half: Piece): boolean =>
    this.pieces.includes(half) && !half.body.asleep && half.body.sleepDetector.secondsSinceWake > this.seconds - 1e-3;

  private layOpen(near: Piece, far: Piece, material: Material): void {
    const { towardX, towardZ } = this;
    const apartX = near.body.fit.centre[0] - far.body.fit.centre[0],
      apartZ = near.body.fit.centre[2] - far.body.fit.centre[2];
    const apart = Math.sqrt(apartX * apartX + apartZ * apartZ) + 1e-6;
    const x = apartX / apart,
      z = apartZ / apart;
    const nearShare = near.geometry.volume / (near.geometry.volume + far.geometry.volume);
    // The pair closes up along its line, and that line swings round until the near half hides nothing.
    const outward = GAP + reachOf(near.body, -x, -z) + reachOf(far.body, x, z);
    const aside = x * towardZ - z * towardX;
    const wanted = mix(ASIDE[0], ASIDE[1], smoothstep(0.5, 0.68, nearShare));
    const round =
      Math.max(Math.asin(wanted) - Math.asin(Math.min(Math.abs(aside), 1)), 0) * apart * (aside < 0 ? -1 : 1);
    const moveX = x * outward + z * round,
      moveZ = z * outward - x * round;
    this.steer(near, moveX * (1 - nearShare), moveZ * (1 - nearShare), material);
    this.steer(far, -moveX * nearShare, -moveZ * nearShare, material);
  }

  /** Moves a half toward a place that is `x`, `z` from where it is, and turns its face toward the viewer. */
  private steer({ body, geometry }: Piece, x: number, z: number, { gravity, stepSeconds }: Material): void {
    const { face, push, spin } = this;
    const { matrix, velocity, angularVelocity } = body.fit;
    const { normal, offset } = geometry.walls.at(-1)!;
    let depth = offset;
    for (let axis = 0; axis < 3; axis++) {
      depth -= normal[axis] * body.shape.centre[axis];
      face[axis] = matrix[axis * 3] * normal[0] + matrix[axis * 3 + 1] * normal[1] + matrix[axis * 3 + 2] * normal[2];
    }
    // A shallow half lies flat, and a deep one can lean.
    const lean = clamp((depth / Math.cbrt(geometry.volume) - LEAN.from) * LEAN.rate, 0, LEAN.most);
    const goalX = this.towardX * Math.sin(lean),
      goalY = Math.cos(lean),
      goalZ = this.towardZ * Math.sin(lean);
    spin[0] = face[1] * goalZ - face[2] * goalY;
    spin[1] = face[2] * goalX - face[0] * goalZ;
    spin[2] = face[0] * goalY - face[1] * goalX;
    const sine = Math.sqrt(spin[0] ** 2 + spin[1] ** 2 + spin[2] ** 2) + 1e-6;
    const angle = Math.atan2(sine, face[0] * goalX + face[1] * goalY + face[2] * goalZ);
    const turning = Math.min(STEERING.rate * angle, STEERING.turning) / sine;
    for (let axis = 0; axis < 3; axis++) spin[axis] = (spin[axis] * turning - angularVelocity[axis]) * FIRMNESS;
    const sliding = Math.min(STEERING.rate, STEERING.sliding / Math.sqrt(x * x + z * z + 1e-9));
    push[0] = (x * sliding - velocity[0]) * FIRMNESS;
    push[1] = body.box.min[1] < GAP / 4 && velocity[1] <= 0 ? LIFT * gravity * stepSeconds : 0;
    push[2] = (z * sliding - velocity[2]) * FIRMNESS;
    // A kick counts as a touch, so the time since the last real one is kept.
    const { secondsSinceWake } = body.sleepDetector;
    body.kick(push, spin);
    body.sleepDetector.secondsSinceWake = secondsSinceWake;
  }
}
