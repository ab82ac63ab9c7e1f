import { type Vec3, vec3 } from 'wgpu-matrix';
import { type Random, spread } from '../../../math/random.ts';
import { mix } from '../../../math/scalar.ts';
import { BodyProbe } from '../../../physics/body-probe.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Sprites } from '../../../render/sprites.ts';
import { Attachment } from '../pieces/attachment.ts';
import { PLATE, SPRITE } from '../constants.ts';
import { STEP } from '../feel.ts';
import { plateHeight } from '../room/plate.ts';
import { Pool } from './pool.ts';

export const MAX_SPRINKLES = 200;
const PER_WISH = 150;
const RADIUS = 0.019;
const HALF_LENGTH = 0.042;
/** Sprinkles fall slowly, to look light. Gravity is in units per second², and drag is per second. */
const GRAVITY = 11;
const DRAG = 1.3;
const BOUNCE = 0.45;
/** A sprinkle that lands slower than this, in units per second, stops bouncing. */
const REST_SPEED = 0.7;
const COLOURS = [
  [0.9, 0.03, 0.06],
  [1, 0.3, 0.02],
  [1, 0.75, 0.03],
  [0.08, 0.65, 0.1],
  [0.03, 0.35, 0.95],
  [0.5, 0.1, 0.85],
  [1, 0.35, 0.55],
  [0.95, 0.93, 0.88],
].map((colour) => new Float32Array(colour));

const place = vec3.create(),
  along = vec3.create();

class Sprinkle {
  state: 'gone' | 'flying' | 'stuck' | 'lying' = 'gone';
  readonly attachment = new Attachment();
  readonly position: Vec3 = vec3.create();
  readonly velocity: Vec3 = vec3.create();
  /** The sprinkle's long axis: in world space, or in rest space once it has stuck. */
  readonly axis: Vec3 = vec3.create();
  readonly spin: Vec3 = vec3.create();
}

/** The wish's confetti. It sticks to the jelly, and bounces on the plate. */
export class Sprinkles extends Pool<Sprinkle> {
  private readonly probe = new BodyProbe();

  constructor(private readonly pieces: readonly Piece[]) {
    super(MAX_SPRINKLES, () => new Sprinkle());
  }

  puff(from: Vec3, random: Random): void {
    for (let count = 0; count < PER_WISH; count++) {
      const sprinkle = this.take();
      const angle = random() * 2 * Math.PI,
        outward = mix(0.3, 4, random());
      sprinkle.state = 'flying';
      sprinkle.attachment.piece = null;
      sprinkle.position.set(from);
      vec3.set(Math.cos(angle) * outward, mix(0.8, 3.8, random()), Math.sin(angle) * outward, sprinkle.velocity);
      vec3.set(Math.sin(angle * 5), 0.1, Math.cos(angle * 5), sprinkle.axis);
      vec3.set(spread(random, 14), spread(random, 14), spread(random, 14), sprinkle.spin);
    }
  }

  step(): void {
    if (!this.moving) return;
    this.moving = false;
    for (let index = 0; index < MAX_SPRINKLES; index++) {
      if (this.all[index].state !== 'flying') continue;
      this.fly(this.all[index]);
      this.moving = true;
    }
  }

  describe(sprites: Sprites): void {
    const { data } = sprites;
    for (let index = 0; index < MAX_SPRINKLES; index++) {
      const { state, attachment, position, axis } = this.all[index];
      if (state === 'gone') continue;
      place.set(position);
      along.set(axis);
      if (attachment.piece) attachment.pose(attachment.piece, axis, place, along);
      const at = sprites.add(SPRITE.sprinkle, place);
      for (let each = 0; each < 3; each++) {
        data[at + each] -= along[each] * HALF_LENGTH;
        data[at + 4 + each] = along[each] * 2 * HALF_LENGTH;
      }
      data[at + 3] = RADIUS;
      data.set(COLOURS[index % COLOURS.length], at + 8);
    }
  }

  private fly(sprinkle: Sprinkle): void {
    const { position, velocity, axis } = sprinkle;
    velocity[1] -= GRAVITY * STEP;
    vec3.cross(sprinkle.spin, axis, along);
    for (let each = 0; each < 3; each++) {
      position[each] += (velocity[each] *= 1 - DRAG * STEP) * STEP;
      axis[each] += along[each] * STEP;
    }
    vec3.normalize(axis, axis);
    for (let index = 0; index < this.pieces.length; index++) if (this.sticks(sprinkle, this.pieces[index])) return;
    const floor =
      RADIUS +
      (position[0] ** 2 + position[2] ** 2 < PLATE.radius ** 2 ? plateHeight(position[0], position[2]) : PLATE.table);
    if (position[1] > floor || velocity[1] > 0) return;
    position[1] = floor;
    velocity[1] *= -BOUNCE;
    if (velocity[1] > REST_SPEED * BOUNCE) return;
    axis[1] = 0;
    vec3.normalize(axis, axis);
    sprinkle.state = 'lying';
  }

  private sticks(sprinkle: Sprinkle, piece: Piece): boolean {
    const { probe } = this,
      { position, attachment, axis } = sprinkle,
      { box } = piece.body;
    for (let each = 0; each < 3; each++)
      if (position[each] < box.min[each] || position[each] > box.max[each] + RADIUS) return false;
    probe.point.set(position);
    probe.reach = RADIUS;
    if (!probe.measure(piece.body)) return false;
    attachment.rest.set(probe.restPoint);
    attachment.bindToSurface(piece);
    // Lay the sprinkle flat on the surface.
    along.set(attachment.normal);
    vec3.normalize(vec3.cross(axis, along, axis), axis);
    sprinkle.state = 'stuck';
    return true;
  }
}
