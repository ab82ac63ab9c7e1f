import { type Vec3, vec3 } from 'wgpu-matrix';
import { clamp } from '../math/scalar.ts';
import { Ray } from '../math/space.ts';
import { Grab, type Grip } from '../physics/grab.ts';
import type { World } from '../physics/world.ts';
import type { Piece } from '../cutting/piece.ts';
import type { OrbitCamera } from '../camera/orbit-camera.ts';
import type { Touch } from './jelly.ts';

const MAX_TWIST = 2 * Math.PI;
/** The highest that a hand goes. Its reach counts from where it took hold, which may be in mid-air. */
const MAX_HEIGHT = 10;
/** A toss has this share of the grip's top speed, and this much lift for each unit of its direction. */
const TOSS = { speed: 0.5, lift: 0.5 } as const;

/** One grab of a piece. It follows the pointer on the camera-facing plane through the touched point. */
export class Hand {
  readonly piece: Piece;
  private readonly grab: Grab;
  private readonly anchor: Vec3;
  /**
   * The world offset from the pointer's point on the drag plane to the touched point. Zero except after a near miss.
   */
  private readonly pointerOffset: Vec3 = vec3.create();
  /** The world offset from the point that must stay on the stage to the touched point. */
  private readonly offCentre: Vec3 = vec3.create();
  private readonly ray = new Ray();
  /** The target's minimum height, which lets the held patch squash but never drives it into the floor. */
  private minHeight: number;

  constructor(
    private readonly world: World,
    private readonly camera: OrbitCamera,
    { piece, point }: Touch,
    pointer: { x: number; y: number },
    private readonly grip: Grip,
  ) {
    this.piece = piece;
    this.anchor = point;
    this.minHeight = (point[1] - piece.body.box.min[1]) * 0.8;
    this.grab = new Grab(piece.body, point, vec3.clone(camera.forward), grip);
    vec3.subtract(point, this.onPlane(pointer.x, pointer.y, this.pointerOffset), this.pointerOffset);
    world.constraints.push(this.grab);
  }

  /** The world point that the hand is moving toward. */
  get target(): Vec3 {
    return this.grab.target;
  }

  /**
   * Switches to carrying: the piece stays `clearance` above the floor, and the stage's edge limits its centre of mass
   * instead of the touched point.
   */
  carryAbove(clearance: number): void {
    this.minHeight = this.anchor[1] - this.piece.body.box.min[1] + clearance;
    vec3.subtract(this.anchor, [...this.piece.body.fit.centre], this.offCentre);
  }

  move(x: number, y: number): void {
    const { anchor, ray, minHeight, offCentre } = this;
    const { target } = this.grab;
    vec3.add(this.onPlane(x, y, target), this.pointerOffset, target);
    // Below the floor the pointer slides the piece along it instead, toward the viewer.
    if (target[1] < minHeight)
      vec3.add(ray.atHeight(minHeight - this.pointerOffset[1], 50, target), this.pointerOffset, target);
    vec3.add(anchor, vec3.truncate(vec3.subtract(target, anchor, target), this.grip.reach, target), target);
    target[1] = Math.min(target[1], MAX_HEIGHT);
    const overshoot = Math.hypot(target[0] - offCentre[0], target[2] - offCentre[2]) / this.world.material.stageRadius;
    if (overshoot > 1)
      for (const axis of [0, 2]) target[axis] = offCentre[axis] + (target[axis] - offCentre[axis]) / overshoot;
  }

  /** Twists the held patch about the view direction. Positive is clockwise on the screen. */
  twist(radians: number): void {
    this.grab.twist = clamp(this.grab.twist + radians, -MAX_TWIST, MAX_TWIST);
  }

  letGo(): void {
    this.world.release(this.grab);
  }

  /** Gives the piece the pointer's velocity. */
  fling(): void {
    const { body, velocity } = this.grab;
    body.kick(vec3.subtract(vec3.truncate(velocity, this.grip.speed), [...body.fit.velocity]), [0, 0, 0]);
  }

  /** Throws the piece in a direction on the screen, and a little upward. */
  toss(right: number, down: number): void {
    const { body } = this.grab;
    const velocity = vec3.scale(this.camera.right, right);
    velocity[1] += TOSS.lift - down;
    vec3.setLength(velocity, TOSS.speed * this.grip.speed, velocity);
    body.kick(vec3.subtract(velocity, [...body.fit.velocity]), [0, 0, 0]);
  }

  private onPlane(x: number, y: number, out: Vec3): Vec3 {
    const { forward } = this.camera;
    const { origin, direction } = this.camera.ray(x, y, this.ray);
    const distance = (vec3.dot(this.anchor, forward) - vec3.dot(origin, forward)) / vec3.dot(direction, forward);
    return vec3.addScaled(origin, direction, distance, out);
  }
}
