import { type Mat4, mat4, vec3 } from 'wgpu-matrix';
import { clamp } from '../../math/scalar.ts';
import { Ray, type Rect } from '../../math/space.ts';
import { BLADE_LENGTH } from '../../geometry/props/constants.ts';
import { KNIFE_MESH } from '../../geometry/props/knife.ts';
import type { Board } from '../../physics/board.ts';
import { alignWith, HOVER_HEIGHT, READY_HEIGHT } from '../../cutting/knife-path.ts';
import { KnifePose } from '../../cutting/knife-pose.ts';
import {
  type BladeLine,
  layStroke,
  MIN_STROKE_PIXELS,
  rayOver,
  reverseLine,
  type Stroke,
  strokeLength,
} from '../../cutting/stroke.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import type { Prop } from '../../render/scene.ts';
import type { Jelly } from '../jelly.ts';
import { overlapsAny } from './clearance.ts';

/** The rate of the knife's exponential approach to its goal, per second. */
const FOLLOW_RATE = 22;
const ENTRY_SECONDS = 0.38;
/** The knife enters from this far above its pose, in units at scale 1. */
const ENTRY_HEIGHT = 4.5;
/** The hovering knife's lean, in radians. Before a wall it turns its flat to the viewer, or only its spine would show. */
const HOVER_ROLL = { floor: 0.2, wall: -1.3 } as const;
/** The furthest that the knife follows the pointer, as a multiple of the camera's distance to its target. */
const RANGE = 1.8;
/** The nearest that it comes, likewise, and the room that it then leaves in front of the jelly. */
const NEAREST = { share: 0.85, clearance: 0.45 } as const;
/** A knife that is picked with no pointer over the stage shows itself for this long, and then uncovers the jelly. */
const SHOWING_SECONDS = 1.2;
/**
 * The ways to keep clear of a caption, mildest first: a slide along the edge, in units at scale 1, and a turn about
 * the pointer, in radians, as far as end for end. Each leaves the edge under the pointer.
 */
const DODGES = [0, 0.25, -0.25, 0.5, -0.5, 0.8, -0.8, Math.PI, Math.PI - 0.4, Math.PI + 0.4].flatMap((turn) =>
  [0, 0.25, 0.5, 0.75, -0.35, -0.7].map((slide) => ({ slide, turn })),
);
type Dodge = (typeof DODGES)[number];

/**
 * The knife between cuts: it drops in, floats under the pointer, and lines up along a stroke as it is drawn. It goes
 * away after a cut, when the pointer leaves, and where it could only lie behind a caption.
 */
export class HoveringKnife {
  readonly pose = new KnifePose();
  readonly prop: Prop = {
    model: KNIFE_MESH.model,
    matrix: mat4.create(),
    middle: [-0.6, 0.3, 0],
    reach: 1.2,
    visible: false,
  };
  /** The toy's uniforms that knife-material.wgsl reads. */
  readonly uniforms = { knife: this.prop.matrix, isKnifeVisible: new Float32Array(1) };
  /** Gives the boxes of any text over the stage. */
  captions?: () => readonly Rect[];
  moving = false;
  /** How far the knife has entered the view, from 0 (hidden) to 1. */
  private presence = 0;
  private readonly goal = new KnifePose();
  private readonly ray = new Ray();
  /** The camera's target, in board space. */
  private readonly target = vec3.create();
  private readonly pointer = { x: NaN, y: NaN };
  private line: BladeLine | null = null;
  private wasSelected = false;
  /** The seconds until it goes away, which are infinite under a pointer. */
  private waitLeft = 0;
  /** How it keeps clear of the captions, or undefined if it cannot. It is stale once the pointer has moved. */
  private dodge: Dodge | undefined;
  private isDodgeStale = true;

  constructor(
    private readonly camera: OrbitCamera,
    private readonly jelly: Jelly,
    private readonly scale: number,
    private readonly board: Board,
  ) {}

  aim(x: number, y: number, stroke: Stroke | null): void {
    this.pointer.x = x;
    this.pointer.y = y;
    this.line = null;
    this.waitLeft = Infinity;
    this.isDodgeStale = true;
    if (!stroke || strokeLength(stroke) < MIN_STROKE_PIXELS) return;
    const height = this.heightAt((stroke.x1 + stroke.x2) / 2, (stroke.y1 + stroke.y2) / 2, 0);
    this.line = this.orient(layStroke(stroke, this.camera, height, this.board));
  }

  /** Turns a line end for end if that keeps the knife out of the captions, on its way from the jelly's top to the floor. */
  orient(line: BladeLine): BladeLine {
    if (this.board.isWall) return line;
    const captions = this.captions?.() ?? [];
    const pose = new KnifePose(),
      matrix = mat4.create();
    const isClear = (each: BladeLine): boolean =>
      [0, this.top / 2, this.top].every((height): boolean => {
        alignWith(each, this.nearestAlong(each), height, pose);
        return !overlapsAny(this.writeMatrix(pose, matrix), this.camera, captions);
      });
    return [line, reverseLine(line)].find(isClear) ?? line;
  }

  /** Sends the knife away until a pointer comes back. */
  forgetPointer(): void {
    this.pointer.x = this.pointer.y = NaN;
    this.waitLeft = 0;
  }

  layOn(line: BladeLine): void {
    this.line = line;
  }

  endStroke(): void {
    this.line = null;
  }

  putAway(): void {
    this.presence = 0;
  }

  /** Moves the knife in or out of view, and toward its goal. While `cutting`, the `Cut` sets the pose instead. */
  ease(seconds: number, selected: boolean, cutting: boolean): void {
    if (selected && !this.wasSelected) {
      this.waitLeft = Math.max(this.waitLeft, SHOWING_SECONDS);
      this.isDodgeStale = true;
    }
    this.wasSelected = selected;
    if (cutting || !selected) this.waitLeft = 0;
    else this.waitLeft -= seconds;
    const isWaiting = this.waitLeft > 0 && !this.line;
    if (isWaiting && this.isDodgeStale) this.chooseDodge();
    const wanted = cutting || (isWaiting ? this.dodge !== undefined : selected && this.line !== null);
    this.moving = this.presence !== Number(wanted) || (wanted && isWaiting && this.waitLeft < Infinity);
    // A knife that is leaving rises from where it is.
    if (wanted && !cutting) this.follow(this.presence === 0 ? 1 : 1 - Math.exp(-FOLLOW_RATE * seconds));
    // A cut that starts with the knife away cannot wait for a slow entrance.
    const change = (seconds / ENTRY_SECONDS) * (cutting ? 2.5 : wanted ? 1 : -1);
    this.presence = Math.min(Math.max(this.presence + change, 0), 1);
  }

  /** Starts a hidden knife above a cut's line, so that it enters from there. */
  enterAbove(line: BladeLine): void {
    if (this.presence === 0) alignWith(line, this.nearestAlong(line), this.top + HOVER_HEIGHT, this.pose);
  }

  place(): void {
    const { prop } = this;
    prop.visible = this.presence > 0;
    this.uniforms.isKnifeVisible[0] = Number(prop.visible);
    if (!prop.visible) return;
    this.writeMatrix(this.pose, prop.matrix);
    prop.matrix[13] += ENTRY_HEIGHT * this.scale * (1 - this.presence) ** 3;
  }

  /** The height of the jelly above the board. */
  private get top(): number {
    return this.jelly.bounds.max[this.board.up] - this.board.level;
  }

  /**
   * The height at which to meet the ray through a screen point: `lift` above the jelly's top, if it can. A tall jelly's
   * top is nearly level with the camera, where the blade would fill the view. So the knife comes down in front of it.
   */
  private heightAt(x: number, y: number, lift: number): number {
    const { camera, top } = this;
    if (this.board.isWall) return top + lift;
    const { origin, direction } = camera.ray(x, y, this.ray);
    const { min, max } = this.jelly.bounds;
    const aheadX = camera.right[2],
      aheadZ = -camera.right[0];
    const front =
      ((aheadX > 0 ? min : max)[0] - origin[0]) * aheadX + ((aheadZ > 0 ? min : max)[2] - origin[2]) * aheadZ;
    const distance = Math.min(
      NEAREST.share * vec3.distance(camera.eye, camera.target),
      (front - NEAREST.clearance) / Math.max(direction[0] * aheadX + direction[2] * aheadZ, 1e-3),
    );
    return clamp(origin[1] + direction[1] * distance, lift, top + lift);
  }

  /** Takes the knife into the world, and draws it back along its edge until its tip is out of the floor. */
  private standBeforeWall(matrix: Mat4): void {
    mat4.multiply(this.board.matrix, matrix, matrix);
    const buried = -(matrix[13] + (matrix[1] * BLADE_LENGTH) / 2);
    if (buried <= 0 || matrix[1] > -0.3) return;
    for (let axis = 0; axis < 3; axis++) matrix[12 + axis] += (matrix[axis] * buried) / matrix[1];
  }

  private nearestAlong({ alongX, alongZ, from, to }: BladeLine): number {
    const target = this.board.point(this.camera.target, this.target);
    const slack = Math.max(0, (to - from - BLADE_LENGTH * this.scale) / 2);
    const middle = (from + to) / 2;
    return middle + Math.min(Math.max(target[0] * alongX + target[2] * alongZ - middle, -slack), slack);
  }

  private writeMatrix(pose: KnifePose, out: Mat4): Mat4 {
    pose.writeMatrix(this.scale, out);
    if (this.board.isWall) this.standBeforeWall(out);
    return out;
  }

  private chooseDodge(): void {
    const captions = this.captions?.() ?? [];
    const matrix = mat4.create();
    this.isDodgeStale = false;
    // It keeps near its present turn, or it would swing from one side of a caption to the other.
    const present = this.dodge?.turn ?? 0;
    const costOf = ({ turn }: Dodge): number => Math.abs(turn) + 0.9 * Math.abs(turn - present);
    this.dodge = DODGES.toSorted((a, b) => costOf(a) - costOf(b)).find(
      (dodge) => !overlapsAny(this.writeMatrix(this.hoverGoal(dodge), matrix), this.camera, captions),
    );
  }

  /** Sets the goal to float under the pointer or, if there is none, over the jelly. */
  private hoverGoal({ slide, turn }: Dodge): KnifePose {
    const { board, camera, goal, pointer } = this;
    const hasPointer = !Number.isNaN(pointer.x);
    const x = hasPointer ? pointer.x : camera.free.x + camera.free.width * 0.6,
      y = hasPointer ? pointer.y : camera.free.y + camera.free.height * 0.45;
    const range = RANGE * vec3.distance(camera.eye, camera.target);
    rayOver(board, camera, x, y, this.ray).atHeight(this.heightAt(x, y, HOVER_HEIGHT), range, goal.position);
    goal.yaw = (board.isWall ? 0 : camera.yaw) + turn;
    goal.roll = (board.isWall ? HOVER_ROLL.wall : HOVER_ROLL.floor) * Math.sign(Math.cos(turn));
    goal.position[0] += Math.cos(goal.yaw) * slide * this.scale;
    goal.position[2] -= Math.sin(goal.yaw) * slide * this.scale;
    return goal;
  }

  private follow(share: number): void {
    const { goal, line, dodge } = this;
    if (line) alignWith(line, this.nearestAlong(line), this.top + READY_HEIGHT * this.scale, goal);
    else if (dodge) this.hoverGoal(dodge);
    this.pose.blend(this.pose, goal, share);
    this.moving ||= !this.pose.isNear(goal);
  }
}
