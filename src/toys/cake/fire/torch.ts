import { mat4, type Vec3, vec3 } from 'wgpu-matrix';
import { Ray } from '../../../math/space.ts';
import { KNIFE_FINISH } from '../../../geometry/props/constants.ts';
import { LazyMesh } from '../../../geometry/props/lazy-mesh.ts';
import { lathe } from '../../../geometry/props/patches.ts';
import { TriangleHit } from '../../../geometry/surfaces/surface.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import type { Prop } from '../../../render/scene.ts';
import type { Sprites } from '../../../render/sprites.ts';
import type { Candle } from './candle.ts';
import { FINISH, SPRITE } from '../constants.ts';
import { STEP } from '../feel.ts';
import type { HeatSource } from './melt.ts';

const HEAT = { radius: 0.72, power: 1.5 } as const;
/** The flame targets a wick that is within this distance of the pointer's ray. */
const WICK_REACH = 0.22;
const JET = { length: 0.85, radius: 0.085 } as const;
/** The direction from the flame's tip to the nozzle: to the viewer's right, up, and toward the viewer. */
const NOZZLE_DIRECTION = [0.7, 0.42, 0.58] as const;
/** Rates per second: of the tip's approach to its target, and of the torch's growth into view. */
const FOLLOW_RATE = 26;
const FLARE_RATE = 9;
const GLOW_COLOUR = new Float32Array([0.25, 0.42, 1]);

const back = vec3.create(),
  side = vec3.create(),
  across = vec3.create();

export const TORCH_MESH = new LazyMesh(() =>
  lathe(
    [
      [0, 0.04, FINISH.soot],
      [0.065, 0, FINISH.brass],
      [0.085, 0],
      [0.1, 0.03],
      [0.1, 0.3],
      [0.06, 0.36, KNIFE_FINISH.mirror],
      [0.06, 0.62, FINISH.soot],
      [0.15, 0.66],
      [0.17, 0.72],
      [0.17, 1.3],
      [0.13, 1.36],
      [0, 1.36],
    ],
    6,
  ),
);

/** The blowtorch. While it is held it heats whatever is under the pointer: a wick, the jelly, or nothing. */
export class Torch {
  readonly prop: Prop = {
    model: TORCH_MESH.model,
    matrix: mat4.identity(),
    middle: [0, 0.3, 0],
    reach: 0,
    visible: false,
  };
  readonly heat: HeatSource = { point: vec3.create(), ...HEAT };
  isHeld = false;
  /** The piece or the candle under the flame, as of the last `findTarget`. */
  piece: Piece | null = null;
  candle: Candle | null = null;
  /** How far the torch has grown into view, from 0 (hidden) to 1. */
  private presence = 0;
  private time = 0;
  private readonly pointer = { x: 0.5, y: 0.5 };
  private readonly tip: Vec3 = vec3.create();
  private readonly ray = new Ray();
  private readonly hit = new TriangleHit();

  constructor(
    private readonly camera: OrbitCamera,
    private readonly pieces: readonly Piece[],
  ) {}

  get moving(): boolean {
    return this.isHeld || this.presence > 0;
  }

  aim(x: number, y: number): void {
    this.pointer.x = x;
    this.pointer.y = y;
  }

  /** Finds the wick or the piece under the pointer, and moves the heat source there. */
  findTarget(candles: readonly Candle[]): void {
    const { camera, pieces, hit } = this;
    const ray = camera.ray(this.pointer.x, this.pointer.y, this.ray),
      { origin, direction } = ray;
    hit.distance = Infinity;
    this.piece = this.candle = null;
    for (let index = 0; index < pieces.length; index++)
      if (pieces[index].castRough(ray, hit)) this.piece = pieces[index];
    let nearest = WICK_REACH * WICK_REACH,
      distance = this.piece ? hit.distance : vec3.distance(camera.eye, camera.target) - 1;
    for (let index = 0; index < candles.length; index++) {
      const { wick } = candles[index];
      const x = wick[0] - origin[0],
        y = wick[1] - origin[1],
        z = wick[2] - origin[2];
      const ahead = x * direction[0] + y * direction[1] + z * direction[2],
        miss = x * x + y * y + z * z - ahead * ahead;
      if (miss >= nearest || ahead > hit.distance) continue;
      nearest = miss;
      distance = ahead;
      this.candle = candles[index];
      this.piece = null;
    }
    if (direction[1] < 0) distance = Math.min(distance, (0.1 - origin[1]) / direction[1]);
    for (let axis = 0; axis < 3; axis++) this.heat.point[axis] = origin[axis] + direction[axis] * distance;
  }

  step(): void {
    const share = this.presence === 0 ? 1 : FOLLOW_RATE * STEP;
    for (let axis = 0; axis < 3; axis++) this.tip[axis] += (this.heat.point[axis] - this.tip[axis]) * share;
    this.presence = Math.min(Math.max(this.presence + (this.isHeld ? FLARE_RATE : -FLARE_RATE / 2) * STEP, 0), 1);
    this.time += STEP;
  }

  reset(): void {
    this.isHeld = false;
    this.presence = 0;
  }

  describe(sprites: Sprites, light: Float32Array): void {
    const { tip, presence, prop } = this;
    const { right, up, forward } = this.camera;
    prop.visible = presence > 0;
    light[3] = presence;
    if (!prop.visible) return;
    const { matrix } = prop,
      { data } = sprites;
    const size = presence * (2 - presence),
      length = JET.length * (1 + 0.04 * Math.sin(this.time * 61));
    for (let axis = 0; axis < 3; axis++)
      back[axis] =
        right[axis] * NOZZLE_DIRECTION[0] + up[axis] * NOZZLE_DIRECTION[1] - forward[axis] * NOZZLE_DIRECTION[2];
    vec3.cross(vec3.normalize(vec3.cross(back, forward, side), side), back, across);
    const glow = sprites.add(SPRITE.glow, tip),
      jet = sprites.add(SPRITE.jet, tip);
    for (let axis = 0; axis < 3; axis++) {
      matrix[axis] = side[axis] * size;
      matrix[4 + axis] = back[axis] * size;
      matrix[8 + axis] = across[axis] * size;
      matrix[12 + axis] = data[jet + axis] = tip[axis] + back[axis] * JET.length;
      data[jet + 4 + axis] = -back[axis] * length * size;
      data[glow + axis] = light[axis] = tip[axis] + back[axis] * JET.length * 0.45;
    }
    data[jet + 3] = JET.radius * size;
    data[jet + 9] = this.time;
    data[glow + 3] = 0.55 * size;
    data.set(GLOW_COLOUR, glow + 8);
  }
}
