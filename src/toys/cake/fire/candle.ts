import { mat4, type Vec3, vec3 } from 'wgpu-matrix';
import type { Triple } from '../../../math/space.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Prop } from '../../../render/scene.ts';
import type { Sprites } from '../../../render/sprites.ts';
import { UPPER } from '../../../specimens/rainbow-cake/constants.ts';
import { Attachment } from '../pieces/attachment.ts';
import { SPRITE } from '../constants.ts';
import { STEP } from '../feel.ts';
import { type CandlePlace, type CandleShape, WICK } from './candle-shapes.ts';
import type { HeatSource } from './melt.ts';

const FLAME = { height: 0.27, radius: 0.07, glow: 0.42 } as const;
/**
 * The flame's lean is a damped spring: stiffness per second², damping per second, lean per unit of speed, and its
 * limit.
 */
const TRAIL = { stiffness: 420, damping: 19, lean: 0.42, max: 1.7 } as const;
/** The candle's tilt in its socket is another damped spring, in the same units. */
const ROCKING = { stiffness: 500, damping: 9, lean: 0.045 } as const;
/** The heat that a lit candle gives the jelly. It ramps up to `power` over `seconds`. */
const WARMING = { seconds: 75, power: 0.5, radius: 0.55 } as const;
const SMOKE_SECONDS = 2.8;
const GLOW_COLOUR = new Float32Array([1, 0.52, 0.17]);
const UP = new Float32Array([0, 1, 0]);

const velocity = vec3.create(),
  foot = vec3.create(),
  axis = vec3.create(),
  side = vec3.create(),
  across = vec3.create();

/** One candle, standing in the jelly, with its flame and its smoke. */
export class Candle {
  readonly attachment = new Attachment();
  readonly prop: Prop;
  /** The wick's world position as of the last step. */
  readonly wick: Vec3 = vec3.create();
  readonly heat: HeatSource = { point: vec3.create(), radius: WARMING.radius, power: 0 };
  isLit = false;
  /** The flame's scale, 1 when steady. It overshoots when the wick catches. */
  private size = 0;
  private growth = 0;
  private smokeAge = SMOKE_SECONDS;
  private time: number;
  /** How hard the flame is being blown, from 0 to 1. */
  private buffeting = 0;
  private readonly lean: Vec3 = vec3.create();
  private readonly leanVelocity: Vec3 = vec3.create();
  private readonly tilt: Vec3 = vec3.create();
  private readonly tiltVelocity: Vec3 = vec3.create();
  private readonly shape: CandleShape;

  constructor(piece: Piece, { shape, x, z }: CandlePlace, number: number) {
    this.shape = shape;
    this.prop = {
      model: shape.mesh.model,
      matrix: mat4.identity(),
      middle: [0, 0.15, 0],
      reach: shape.halfWidth + 0.06,
      visible: true,
    };
    this.time = number * 7.3;
    this.attachment.rest.set([x, UPPER.top, z]);
    this.attachment.bindToSurface(piece);
    this.findWick(piece);
  }

  /** The world point halfway up a steady flame, lit or not. */
  get flameMiddle(): Triple {
    return [this.wick[0], this.wick[1] + FLAME.height / 2, this.wick[2]];
  }

  get moving(): boolean {
    return this.isLit || this.size > 0 || this.smokeAge < SMOKE_SECONDS;
  }

  /** Lights the candle. `isInstant` skips the flame's flare-up. */
  light(isInstant: boolean): void {
    this.isLit = true;
    this.smokeAge = SMOKE_SECONDS;
    if (isInstant) this.size = 1;
    else this.growth = 22;
  }

  snuff(): void {
    if (this.isLit) this.smokeAge = 0;
    this.isLit = false;
  }

  /** The length of `wind` is the breath's strength. */
  step(wind: Vec3): void {
    const { attachment, lean, leanVelocity, tilt, tiltVelocity } = this;
    const piece = attachment.piece as Piece;
    this.findWick(piece);
    attachment.blend(piece.body.velocities, velocity);
    this.time += STEP;
    this.smokeAge = Math.min(this.smokeAge + STEP, SMOKE_SECONDS);
    this.heat.power = this.isLit
      ? Math.min(this.heat.power + (WARMING.power * STEP) / WARMING.seconds, WARMING.power)
      : 0;
    const blown = Math.sqrt(wind[0] * wind[0] + wind[2] * wind[2]);
    this.buffeting += (Math.min(1, 3 * blown) - this.buffeting) * (blown > 0 ? 20 : 4) * STEP;
    for (let each = 0; each < 3; each++) {
      const gust = wind[each] * (3 + 1.4 * Math.sin(this.time * 31 + each));
      leanVelocity[each] +=
        (TRAIL.stiffness *
          (Math.min(Math.max(gust - velocity[each] * TRAIL.lean, each === 1 ? -0.5 : -TRAIL.max), TRAIL.max) -
            lean[each]) -
          TRAIL.damping * leanVelocity[each]) *
        STEP;
      lean[each] += leanVelocity[each] * STEP;
      tiltVelocity[each] +=
        (ROCKING.stiffness * (-Math.min(Math.max(velocity[each], -4), 4) * ROCKING.lean - tilt[each]) -
          ROCKING.damping * tiltVelocity[each]) *
        STEP;
      tilt[each] += tiltVelocity[each] * STEP;
    }
    this.growth += (this.isLit ? 260 * (1 - this.size) - 13 * this.growth : 0) * STEP;
    this.size = this.isLit ? this.size + this.growth * STEP : Math.max(0, this.size - 12 * STEP);
  }

  /**
   * Poses the candle, adds its flame and smoke, and writes the flame's position and size to `lights` from index `at`.
   */
  describe(sprites: Sprites, lights: Float32Array, at: number): void {
    const { attachment, lean, time } = this;
    const { matrix } = this.prop;
    const { height, halfWidth } = this.shape;
    attachment.pose(attachment.piece as Piece, UP, foot, axis);
    vec3.normalize(vec3.add(vec3.normalize(axis, axis), this.tilt, axis), axis);
    // On a fallen piece, the candle is bent upward so that it stays above the plate.
    axis[1] = Math.max(axis[1], Math.min((halfWidth - foot[1]) / height, 1));
    vec3.normalize(axis, axis);
    const { matrix: turn } = (attachment.piece as Piece).body.fit;
    for (let each = 0; each < 3; each++) side[each] = turn[each * 3];
    vec3.cross(axis, vec3.normalize(vec3.cross(side, axis, across), across), side);
    for (let each = 0; each < 3; each++) {
      matrix[each] = side[each];
      matrix[4 + each] = axis[each];
      matrix[8 + each] = across[each];
      matrix[12 + each] = foot[each];
      foot[each] += axis[each] * (height + WICK * 0.7);
    }
    const flicker =
      Math.sin(time * 11.3) * Math.sin(time * 4.1) * 0.07 +
      Math.sin(time * 47) * Math.sin(time * 29) * (0.025 + 0.35 * this.buffeting);
    const size = this.size * (1 + flicker - 0.2 * this.buffeting);
    axis[0] = lean[0] + 0.07 * Math.sin(time * 3.1) * Math.sin(time * 7.7);
    axis[1] = 1 + lean[1];
    axis[2] = lean[2] + 0.05 * Math.sin(time * 5.3);
    const stretch = (FLAME.height * size) / (axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2]) ** 0.35;
    for (let each = 0; each < 3; each++) lights[at + each] = foot[each] + (axis[each] *= stretch) * 0.45;
    lights[at + 3] = size;
    const { data } = sprites;
    if (this.smokeAge < SMOKE_SECONDS) {
      const smoke = sprites.add(SPRITE.smoke, foot);
      data[smoke + 3] = 0.42;
      data[smoke + 4] = lean[0] * 0.15;
      data[smoke + 5] = 1.5;
      data[smoke + 6] = lean[2] * 0.15;
      data[smoke + 8] = this.smokeAge / SMOKE_SECONDS;
      data[smoke + 9] = time;
    }
    if (size <= 0) return;
    const glow = sprites.add(SPRITE.glow, foot),
      flame = sprites.add(SPRITE.flame, foot);
    for (let each = 0; each < 3; each++) data[glow + each] = lights[at + each];
    data[glow + 3] = FLAME.glow * size;
    data.set(GLOW_COLOUR, glow + 8);
    data[flame + 3] = FLAME.radius * Math.min(size, 1.2);
    data.set(axis, flame + 4);
  }

  private findWick({ body }: Piece): void {
    this.attachment.blend(body.positions, this.heat.point);
    for (let each = 0; each < 3; each++)
      this.wick[each] = this.heat.point[each] + body.fit.matrix[each * 3 + 1] * (this.shape.height + WICK);
  }
}
