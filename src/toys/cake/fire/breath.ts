import { type Vec3, vec3 } from 'wgpu-matrix';
import { Ray } from '../../../math/space.ts';
import type { Body } from '../../../physics/body.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import type { Sprites } from '../../../render/sprites.ts';
import { SPRITE } from '../constants.ts';
import { STEP } from '../feel.ts';

/** A held breath reaches full strength after this long. */
const BUILD_SECONDS = 1.05;
/** The strength that even the shortest tap builds up to. */
const PUFF_STRENGTH = 0.16;
/** The rate at which a finished breath decays, per second. */
const DECAY_RATE = 7;
/** The mouth is this much nearer to the camera than the camera's target is. */
const MOUTH_DISTANCE = 3;
/** The push on the jelly's near side at full strength, in units per second² per unit of height. */
const PUSH = 7;
/** The angular frequency of the gusts, in radians per second. */
const GUST_FREQUENCY = 13;
const ARC_PIXELS = 30;
/** Where a breath with no pointer comes from, as shares of the free area's width and height. */
const VIEWERS_LEFT = [0.2, 0.3] as const;

/** A breath from the pointer toward the cake. It grows while it is held. */
export class Breath {
  readonly mouth: Vec3 = vec3.create();
  /** The breath's horizontal direction in world space, scaled by `strength`. */
  readonly wind: Vec3 = vec3.create();
  strength = 0;
  blowing = false;
  /** The strength at which the breath stops, or Infinity while it is held. */
  private limit = 0;
  private buildRate = 1;
  private showsArc = false;
  private time = 0;
  private readonly ray = new Ray();

  constructor(
    private readonly camera: OrbitCamera,
    private readonly bodies: readonly Body[],
  ) {}

  get isHeld(): boolean {
    return this.limit === Infinity;
  }

  /** Blows from a screen point until `letGo`. */
  hold(x: number, y: number): void {
    this.aim(x, y);
    this.begin(Infinity, 1);
    this.showsArc = true;
  }

  /**
   * Blows from the viewer's left until it reaches `strength`, or until `letGo` if that is Infinity. `buildRate`
   * multiplies how fast it gets there.
   */
  puff(strength: number, buildRate: number): void {
    const { free } = this.camera;
    this.aim(free.x + free.width * VIEWERS_LEFT[0], free.y + free.height * VIEWERS_LEFT[1]);
    this.begin(strength, buildRate);
    this.showsArc = this.isHeld;
  }

  aim(x: number, y: number): void {
    const { camera } = this;
    const { origin, direction } = camera.ray(x, y, this.ray);
    vec3.addScaled(
      origin,
      direction,
      Math.max(1, vec3.distance(camera.eye, camera.target) - MOUTH_DISTANCE),
      this.mouth,
    );
  }

  letGo(): void {
    if (this.isHeld) this.limit = PUFF_STRENGTH;
  }

  stop(): void {
    this.blowing = false;
    this.strength = 0;
    this.wind.fill(0);
  }

  step(): void {
    if (!this.blowing && this.strength === 0) return;
    const { wind, mouth, bodies } = this;
    const { target } = this.camera;
    if (this.strength >= this.limit) this.blowing = false;
    this.strength = this.blowing
      ? Math.min(this.strength + (this.buildRate * STEP) / BUILD_SECONDS, 1, this.limit)
      : this.strength * (1 - DECAY_RATE * STEP);
    if (!this.blowing && this.strength < 0.01) return this.stop();
    const x = target[0] - mouth[0],
      z = target[2] - mouth[2],
      length = Math.sqrt(x * x + z * z) + 1e-6;
    wind[0] = (x / length) * this.strength;
    wind[2] = (z / length) * this.strength;
    const push = PUSH * STEP * (1 + 0.8 * Math.sin((this.time += STEP) * GUST_FREQUENCY));
    for (let index = 0; index < bodies.length; index++) {
      const { positions, velocities, nodeCount } = bodies[index];
      const { centre } = bodies[index].fit;
      const { mass } = bodies[index].shape;
      // A light piece is pushed less, since blowing the candles out should not blow it over.
      const share = push * Math.min(1, mass / 10);
      bodies[index].wake();
      for (let at = 0; at < nodeCount * 4; at += 4) {
        if ((positions[at] - centre[0]) * x + (positions[at + 2] - centre[2]) * z > 0) continue;
        velocities[at] += wind[0] * share * positions[at + 1];
        velocities[at + 2] += wind[2] * share * positions[at + 1];
      }
    }
  }

  /** Adds the arc round the pointer that shows the breath's strength. */
  describe(sprites: Sprites): void {
    if (!this.showsArc || this.strength === 0) return;
    const { camera, mouth } = this;
    const arc = sprites.add(SPRITE.arc, mouth);
    sprites.data[arc + 3] = (ARC_PIXELS * vec3.distance(camera.eye, mouth)) / camera.focal;
    sprites.data[arc + 8] = this.strength;
    sprites.data[arc + 9] = this.blowing ? 1 : Math.min(1, this.strength * 4);
  }

  private begin(limit: number, buildRate: number): void {
    this.limit = limit;
    this.buildRate = buildRate;
    this.strength = this.time = 0;
    this.blowing = true;
    this.showsArc = false;
  }
}
