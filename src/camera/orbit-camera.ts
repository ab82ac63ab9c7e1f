import { type Mat4, mat4, type Vec3, vec3 } from 'wgpu-matrix';
import { clamp, mix, wrapAngle } from '../math/scalar.ts';
import type { Box, Ray, Rect, Triple } from '../math/space.ts';

/** The default view of a subject. */
export interface Framing {
  readonly target: Triple;
  /** The camera's elevation above the horizon, in radians. */
  readonly pitch: number;
  readonly distance: number;
  /** Half the width and height, at the target, that must fit in the free rectangle. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** In a portrait rectangle the sides may be cropped, down to this half-width. */
  readonly leastHalfWidth?: number;
  /** The greatest zoom factor, for a subject that needs a lower one than the default. */
  readonly closest?: number;
  /** How many times its own width and height the camera leaves for the subject, if not the usual for scattered pieces. */
  readonly room?: readonly [across: number, tall: number];
  /** In place of `room`: the camera backs away only until every node of the pieces is within this share of the view. */
  readonly fill?: number;
  /** A second view, which the toy can move toward with `wantedCloseness`. `height` is that of its target. */
  readonly closeUp?: Readonly<Record<'height' | 'pitch' | 'halfWidth' | 'halfHeight', number>>;
  /** Changes that bring all of the props into view, for when the picture has no edge to crop them. */
  readonly uncropped?: Partial<Framing>;
}

/** An author's choice of view. Whatever is null is as in the framing. */
export interface Orbit {
  /** The turn about the vertical and the elevation above the horizon, in radians. */
  readonly yaw: number | null;
  readonly pitch: number | null;
  /** The distance, as a share of the framing's. */
  readonly distance: number | null;
}

/** Points in the world, four floats apart. */
interface Nodes {
  readonly positions: Float32Array;
  readonly nodeCount: number;
}

export const DEFAULT_ORBIT: Orbit = { yaw: null, pitch: null, distance: null };

const PITCH_RANGE = [0.12, 1.45] as const;
/** An author may go further than a drag can: almost level with the floor, and almost overhead. */
const HOME_PITCH_RANGE = [0.02, 1.55] as const;
const ZOOM_RANGE = [0.45, 2.3] as const;
const RADIANS_PER_PIXEL = 0.006;
/** The exponential rates, per second, at which the camera follows its subject and returns to the default view. */
const FOLLOW_RATE = 2.2;
const RETURN_RATE = 9;
/** The same for a return that nobody asked for, which should not startle. */
const GLIDE_RATE = 4.5;
/** The subject may wander this share of the framed half-width before the camera follows. */
const DEAD_ZONE = 0.14;
/** Scattered pieces are framed as if this many times wider and taller, since perspective enlarges the near ones. */
const ROOM = [1.25, 1.55] as const;
const SETTLED = 2e-3;
const UP: Vec3 = vec3.create(0, 1, 0);

/** Orbits a target, and shifts its lens so that the target sits in the middle of the page's free rectangle. */
export class OrbitCamera {
  /** The picture's rectangle, and the part of it that no control covers, in the same pixels as pointer positions. */
  readonly viewport: Rect = { x: 0, y: 0, width: 1, height: 1 };
  readonly free: Rect = { x: 0, y: 0, width: 1, height: 1 };
  readonly target: Vec3;
  readonly eye: Vec3 = vec3.create();
  readonly right: Vec3 = vec3.create();
  readonly up: Vec3 = vec3.create();
  readonly forward: Vec3 = vec3.create();
  readonly viewProjection: Mat4 = mat4.create();
  framing: Framing;
  yaw = 0;
  pitch: number;
  zoom = 1;
  /** The focal length in pixels. */
  focal = 0;
  /** Whether the camera is still easing toward its goal. */
  moving = false;
  /** How far toward the framing's `closeUp` to go, from 0 to 1. A view that was tilted or zoomed stays as it is. */
  wantedCloseness = 0;
  private closeness = 0;
  /** The factor, at least 1, by which the camera has backed away to keep scattered pieces in view. */
  private pullBack = 1;
  private returning = false;
  private recentring = false;
  /** The view that `resetView` returns to. */
  private readonly home = { yaw: 0, pitch: 0, zoom: 1 };
  /** The point that is looked at: the target, unless the camera is closing up. */
  private readonly aim: Vec3 = vec3.create();
  private readonly projection: Mat4 = mat4.create();

  constructor(private readonly usualFraming: Framing) {
    const framing = (this.framing = usualFraming);
    this.target = vec3.create(...framing.target);
    this.pitch = this.home.pitch = framing.pitch;
    this.update();
  }

  /** Switches between the usual framing and its `uncropped` one. */
  setUncropped(isUncropped: boolean): void {
    const { usualFraming } = this;
    if (!usualFraming.uncropped || isUncropped === (this.framing !== usualFraming)) return;
    this.framing = isUncropped ? { ...usualFraming, ...usualFraming.uncropped } : usualFraming;
    this.recentre();
  }

  /** Sets the view that `resetView` returns to, and glides there if that has changed. */
  setHome({ yaw, pitch, distance }: Orbit): void {
    const { home, framing } = this;
    const wanted = {
      yaw: wrapAngle(yaw ?? 0),
      pitch: clamp(pitch ?? framing.pitch, ...HOME_PITCH_RANGE),
      zoom: clamp(1 / (distance ?? 1), ZOOM_RANGE[0], framing.closest ?? ZOOM_RANGE[1]),
    };
    if (wanted.yaw === home.yaw && wanted.pitch === home.pitch && wanted.zoom === home.zoom) return;
    Object.assign(home, wanted);
    this.resetView();
  }

  setView(viewport: Rect, free: Rect): void {
    if (viewport.width <= 0 || viewport.height <= 0) return;
    Object.assign(this.viewport, viewport);
    Object.assign(this.free, free.width > 0 && free.height > 0 ? free : viewport);
    this.update();
  }

  orbit(pixelsX: number, pixelsY: number): void {
    this.yaw = (this.yaw - pixelsX * RADIANS_PER_PIXEL) % (2 * Math.PI);
    this.pitch = clamp(
      this.pitch + pixelsY * RADIANS_PER_PIXEL,
      Math.min(PITCH_RANGE[0], this.home.pitch),
      Math.max(PITCH_RANGE[1], this.home.pitch),
    );
    this.returning = false;
    this.update();
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, ZOOM_RANGE[0], (this.framing.closest ?? ZOOM_RANGE[1]) * this.pullBack);
    this.returning = false;
    this.update();
  }

  /** Glides back to the home angle and zoom. */
  resetView(): void {
    this.yaw = this.home.yaw + wrapAngle(this.yaw - this.home.yaw);
    this.returning = this.moving = true;
  }

  /** Returns to the home angle and zoom at once. */
  snapBack(): void {
    this.resetView();
    this.ease(Infinity, null);
  }

  /** Puts the target and the distance back where they were before following the subject. */
  recentre(): void {
    this.target.set(this.framing.target);
    this.pullBack = 1;
    this.update();
  }

  /** Glides back to the home view of the middle of the stage. It goes on fitting the subject's size. */
  glideBack(): void {
    this.resetView();
    this.recentring = true;
  }

  /** Advances the easing: follows a subject's box, if there is one, and continues any `resetView`. */
  ease(seconds: number, subject: Box | null, bodies?: readonly Nodes[]): void {
    const { framing, target, home } = this;
    const { fill } = framing;
    let remaining = 0;
    if (this.recentring) this.easeToCentre(seconds);
    if (subject) {
      const share = 1 - Math.exp(-FOLLOW_RATE * seconds);
      const slack = DEAD_ZONE * framing.halfWidth;
      for (let axis = 0; axis < 3 && !this.recentring; axis += 2) {
        const off = (subject.min[axis] + subject.max[axis]) / 2 - target[axis];
        const excess = off - Math.min(Math.max(off, -slack), slack);
        target[axis] += excess * share;
        remaining += Math.abs(excess);
      }
      // The target drops once the jelly is in low pieces, but never follows a toss upward.
      const sink = Math.min(framing.target[1], subject.max[1] / 2 + slack / 2) - target[1];
      if (!this.recentring) target[1] += sink * share;
      remaining += Math.abs(sink);
      const needed =
        (fill && bodies ? this.distanceForNodes(bodies, fill) : this.distanceForBox(subject)) / framing.distance;
      const widen = Math.max(1, needed) - this.pullBack;
      this.pullBack += widen * share;
      remaining += Math.abs(widen);
    }
    if (this.returning) {
      const kept = Math.exp(-(this.recentring ? GLIDE_RATE : RETURN_RATE) * seconds);
      this.yaw = home.yaw + (this.yaw - home.yaw) * kept;
      this.pitch = home.pitch + (this.pitch - home.pitch) * kept;
      this.zoom = home.zoom + (this.zoom - home.zoom) * kept;
      this.returning =
        Math.abs(this.yaw - home.yaw) + Math.abs(this.pitch - home.pitch) + Math.abs(this.zoom - home.zoom) >
        SETTLED / 4;
    }
    const isChosen = Math.abs(this.pitch - framing.pitch) + Math.abs(this.zoom - 1) > 2 * SETTLED;
    const closing = (isChosen ? 0 : this.wantedCloseness) - this.closeness;
    this.closeness += closing * (Math.abs(closing) < SETTLED ? 1 : 1 - Math.exp(-GLIDE_RATE * seconds));
    remaining += Math.abs(closing);
    this.moving = this.returning || this.recentring || remaining > SETTLED;
    this.update();
  }

  /** Writes the world-space ray through a pointer position. */
  ray(x: number, y: number, out: Ray): Ray {
    const { free, focal, forward, right, up } = this;
    const across = (x - free.x - free.width / 2) / focal,
      above = (free.y + free.height / 2 - y) / focal;
    for (let axis = 0; axis < 3; axis++) out.direction[axis] = forward[axis] + right[axis] * across + up[axis] * above;
    vec3.normalize(out.direction, out.direction);
    out.origin.set(this.eye);
    return out;
  }

  /** Projects a world point to a pointer position. Returns null if it is behind the camera. */
  project(point: ArrayLike<number>): { x: number; y: number } | null {
    const offset = [point[0] - this.eye[0], point[1] - this.eye[1], point[2] - this.eye[2]];
    const scale = this.focal / vec3.dot(offset, this.forward);
    if (!(scale > 0 && scale < Infinity)) return null;
    const { x, y, width, height } = this.free;
    return {
      x: x + width / 2 + vec3.dot(offset, this.right) * scale,
      y: y + height / 2 - vec3.dot(offset, this.up) * scale,
    };
  }

  /** The subject is taken as the ellipsoid in its box, whose outline changes smoothly as the view turns. */
  private distanceForBox({ min, max }: Box): number {
    const { free, framing } = this;
    const { room = ROOM } = framing;
    let across = 0,
      tall = 0;
    for (let axis = 0; axis < 3; axis++) {
      const half = axis === 1 ? Math.min(max[1] / 2, framing.target[1]) : (max[axis] - min[axis]) / 2;
      across += (half * this.right[axis]) ** 2;
      tall += (half * this.up[axis]) ** 2;
    }
    return (
      2 * this.focal * Math.max((Math.sqrt(across) * room[0]) / free.width, (Math.sqrt(tall) * room[1]) / free.height)
    );
  }

  /** The least distance from the target at which the nodes are all in view. It does not make room for a toss. */
  private distanceForNodes(bodies: readonly Nodes[], fill: number): number {
    const { free, target, right, up, forward } = this;
    const perAcross = (2 * this.focal) / (fill * free.width),
      perTall = (2 * this.focal) / (fill * free.height);
    let distance = 0;
    for (let index = 0; index < bodies.length; index++) {
      const { positions, nodeCount } = bodies[index];
      for (let at = 0; at < nodeCount * 4; at += 4) {
        const x = positions[at] - target[0],
          y = Math.min(positions[at + 1], 2 * this.framing.target[1]) - target[1],
          z = positions[at + 2] - target[2];
        const across = Math.abs(x * right[0] + z * right[2]) * perAcross,
          tall = Math.abs(x * up[0] + y * up[1] + z * up[2]) * perTall;
        distance = Math.max(distance, Math.max(across, tall) - x * forward[0] - y * forward[1] - z * forward[2]);
      }
    }
    return distance;
  }

  private easeToCentre(seconds: number): void {
    const { target, framing } = this;
    const kept = Math.exp(-GLIDE_RATE * seconds);
    let remaining = 0;
    for (let axis = 0; axis < 3; axis++) {
      target[axis] = framing.target[axis] + (target[axis] - framing.target[axis]) * kept;
      remaining += Math.abs(target[axis] - framing.target[axis]);
    }
    this.recentring = remaining > SETTLED;
  }

  private update(): void {
    const { framing, viewport, free, forward, projection, closeness, aim } = this;
    const { closeUp } = framing;
    const pitch = closeUp ? mix(this.pitch, closeUp.pitch, closeness) : this.pitch;
    aim.set(this.target);
    if (closeUp) aim[1] = mix(aim[1], closeUp.height, closeness);
    const distance = framing.distance * Math.max(this.pullBack / this.zoom, 1 / ZOOM_RANGE[1]);
    forward[0] = -Math.sin(this.yaw) * Math.cos(pitch);
    forward[1] = -Math.sin(pitch);
    forward[2] = -Math.cos(this.yaw) * Math.cos(pitch);
    for (let axis = 0; axis < 3; axis++) this.eye[axis] = aim[axis] - forward[axis] * distance;
    vec3.normalize(vec3.cross(forward, UP, this.right), this.right);
    vec3.cross(this.right, forward, this.up);
    const halfWidth = Math.max(
      framing.leastHalfWidth ?? framing.halfWidth,
      framing.halfWidth * Math.min(1, free.width / free.height),
    );
    const perUnit = Math.min(free.width / halfWidth, free.height / framing.halfHeight);
    const closePerUnit = closeUp ? Math.min(free.width / closeUp.halfWidth, free.height / closeUp.halfHeight) : perUnit;
    this.focal = (mix(perUnit, closePerUnit, closeness) * framing.distance) / 2;

    mat4.perspective(1, 1, 0.3, Infinity, projection);
    projection[0] = (2 * this.focal) / viewport.width;
    projection[5] = (2 * this.focal) / viewport.height;
    projection[8] = 1 - (2 * (free.x - viewport.x) + free.width) / viewport.width;
    projection[9] = (2 * (free.y - viewport.y) + free.height) / viewport.height - 1;
    mat4.multiply(projection, mat4.lookAt(this.eye, aim, UP, this.viewProjection), this.viewProjection);
  }
}
