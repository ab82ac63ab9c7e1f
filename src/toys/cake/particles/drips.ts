import { type Vec3, vec3 } from 'wgpu-matrix';
import { multiplyTransposed } from '../../../math/matrix3.ts';
import { type Random, spread } from '../../../math/random.ts';
import { mix } from '../../../math/scalar.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Palette } from '../../../render/scene.ts';
import type { Sprites } from '../../../render/sprites.ts';
import { stripeAt } from '../../../specimens/rainbow-cake/stripes.ts';
import { Attachment } from '../pieces/attachment.ts';
import { SPRITE } from '../constants.ts';
import { GRAVITY, STEP } from '../feel.ts';
import { plateHeight } from '../room/plate.ts';
import { Pool } from './pool.ts';

export const MAX_DRIPS = 40;
const RADII = [0.048, 0.075] as const;
const SWELLING_SECONDS = 0.45;
/** A drip's speeds, in units per second: down a wall, and across a top toward its edge. */
const RUNNING = { down: 0.85, across: 0.4 } as const;
/** A drip leaves the jelly at its foot, under an overhang, or after `LONGEST_RUN` seconds. */
const FOOT_HEIGHT = 0.05;
const LONGEST_RUN = 12;
/** The longest wet streak that a drip leaves behind it. */
const LONGEST_TAIL = 0.75;
/** A streak is straight, so it shortens until its end is no further than this from the jelly that the drip is on. */
const TAIL_GAP = 0.05;

const normal = vec3.create(),
  place = vec3.create(),
  restTail = new Float64Array(3);

class Drip {
  state: 'gone' | 'running' | 'falling' | 'draining' | 'set' = 'gone';
  readonly attachment = new Attachment();
  readonly position: Vec3 = vec3.create();
  /** A random horizontal bias to the drip's path as it runs. */
  readonly swerve: Vec3 = vec3.create();
  stripe = 0;
  radius = 0.5;
  /** Seconds since the drip started. */
  age = 0.5;
  /** From the drip to the end of its streak, in the world. */
  readonly tail = new Float64Array(3);
  /** How fast it is falling, once it has left the jelly. */
  speed = 0.5;
}

/** Drops of melted jelly: they swell, and run down the cake to the plate. */
export class Drips extends Pool<Drip> {
  constructor(private readonly onLanding: (drip: Drip) => void) {
    super(MAX_DRIPS, () => new Drip());
  }

  /** Starts a drip on a piece's surface, near a world point. */
  start(piece: Piece, point: Vec3, random: Random): void {
    const drip = this.take();
    const { positions, nodeCount } = piece.body;
    const { nodes } = piece.body.shape;
    const { matrix } = piece.body.fit;
    let nearest = 0,
      least = Infinity;
    for (let node = 0; node < nodeCount; node++) {
      const gap =
        (positions[node * 4] - point[0]) ** 2 +
        (positions[node * 4 + 1] - point[1]) ** 2 +
        (positions[node * 4 + 2] - point[2]) ** 2;
      if (gap >= least) continue;
      nearest = node;
      least = gap;
    }
    for (let axis = 0; axis < 3; axis++) {
      drip.attachment.rest[axis] = nodes[nearest * 3 + axis] + spread(random, axis === 1 ? 0.04 : 0.22);
      for (let row = 0; row < 3; row++)
        drip.attachment.rest[axis] += matrix[row * 3 + axis] * (point[row] - positions[nearest * 4 + row]);
    }
    drip.attachment.bindToSurface(piece);
    drip.state = 'running';
    drip.stripe = stripeAt(drip.attachment.rest[1]);
    drip.radius = mix(RADII[0], RADII[1], random());
    vec3.set(spread(random, 1), 0, spread(random, 1), drip.swerve);
    drip.tail.fill(0);
    drip.age = 0;
  }

  step(): void {
    if (!this.moving) return;
    this.moving = false;
    for (let index = 0; index < MAX_DRIPS; index++) {
      const drip = this.all[index];
      if (drip.state === 'gone' || drip.state === 'set') continue;
      drip.age += STEP;
      if (drip.state === 'running') this.run(drip);
      else if (drip.state === 'falling') this.fall(drip);
      else this.drain(drip);
      this.moving = true;
    }
  }

  describe(sprites: Sprites, { media }: Palette): void {
    const { data } = sprites;
    for (let index = 0; index < MAX_DRIPS; index++) {
      const { state, attachment, position, stripe, radius, age, tail } = this.all[index];
      if (state === 'gone' || state === 'set') continue;
      if (attachment.piece) attachment.pose(attachment.piece, attachment.normal, place, normal);
      const at = sprites.add(SPRITE.drop, attachment.piece ? place : position);
      data[at + 3] =
        radius *
        Math.sqrt(state === 'draining' ? vec3.length(tail) / LONGEST_TAIL : Math.min(age / SWELLING_SECONDS, 1));
      data.set(tail, at + 4);
      for (let channel = 0; channel < 3; channel++) data[at + 8 + channel] = media.stripes[stripe * 4 + channel];
    }
  }

  private run(drip: Drip): void {
    const { attachment, position, tail } = drip,
      { rest, normal: restNormal } = attachment;
    const piece = attachment.piece as Piece,
      { matrix } = piece.body.fit;
    // The middle row of the rotation matrix is the world's up vector, in rest space.
    const upward = matrix[3] * restNormal[0] + matrix[4] * restNormal[1] + matrix[5] * restNormal[2];
    const runSeconds =
      Math.min(Math.max(drip.age - SWELLING_SECONDS, 0) * 2, 1) *
      (1 + 0.4 * Math.sin(drip.age * 7 + drip.radius * 300)) *
      STEP;
    const fromAxis = Math.sqrt(rest[0] * rest[0] + rest[2] * rest[2]) + 1e-3;
    for (let axis = 0; axis < 3; axis++) {
      const travel =
        runSeconds *
        (RUNNING.down * (restNormal[axis] * upward - matrix[3 + axis]) +
          (axis === 1 ? 0 : RUNNING.across * Math.max(upward, 0) * (rest[axis] / fromAxis + 0.6 * drip.swerve[axis])));
      rest[axis] += travel;
      for (let row = 0; row < 3; row++) tail[row] -= matrix[row * 3 + axis] * travel;
    }
    attachment.bindToSurface(piece);
    attachment.blend(piece.body.positions, position);
    multiplyTransposed(matrix, tail, restTail);
    const gap = Math.abs(vec3.dot(restTail, restNormal));
    vec3.divScalar(tail, Math.max(vec3.length(tail) / LONGEST_TAIL, gap / TAIL_GAP, 1), tail);
    const height = position[1] - plateHeight(position[0], position[2]);
    if (upward > -0.5 && height > FOOT_HEIGHT && drip.age < LONGEST_RUN) return;
    drip.speed = RUNNING.down;
    attachment.piece = null;
    drip.state = 'falling';
  }

  private fall(drip: Drip): void {
    const { position } = drip;
    drip.speed += GRAVITY * STEP;
    position[1] -= drip.speed * STEP;
    const floor = plateHeight(position[0], position[2]);
    if (position[1] > floor) return;
    position[1] = floor;
    drip.state = 'draining';
    this.onLanding(drip);
  }

  /** The tail follows the drop into the puddle. */
  private drain(drip: Drip): void {
    const length = vec3.length(drip.tail) - 2 * RUNNING.down * STEP;
    if (length > 0) vec3.setLength(drip.tail, length, drip.tail);
    else drip.state = 'set';
  }
}
