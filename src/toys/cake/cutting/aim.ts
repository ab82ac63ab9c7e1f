import { type Vec3, vec3 } from 'wgpu-matrix';
import { mix } from '../../../math/scalar.ts';
import type { Piece } from '../../../cutting/piece.ts';
import { Board } from '../../../physics/board.ts';
import { type BladeLine, layStroke, MIN_STROKE_PIXELS, type Stroke, strokeLength } from '../../../cutting/stroke.ts';
import type { Body } from '../../../physics/body.ts';
import { FILLET, UPPER } from '../../../specimens/rainbow-cake/constants.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import type { Jelly, Touch } from '../../jelly.ts';

/** Where a stroke lies on the cake, in the world. */
export interface Aim {
  /** The stroke's first and last points on jelly. */
  readonly points: readonly [Vec3, Vec3];
  /** For each point, whether the stroke continues past it, off the jelly. */
  readonly isOpen: readonly [boolean, boolean];
  readonly pieces: readonly Piece[];
}

const SAMPLES = 24;
const REFINEMENTS = 5;
/** Two points closer than this in the xz plane give no reliable direction. */
const MIN_LENGTH = 0.2;
/**
 * The cosine of an upright piece's largest tilt. A piece that leans further is cut right through, on the blade's plane.
 */
const UPRIGHT_COSINE = 0.94;
/** How far in from the upper tier's edge its rim reaches. */
const RIM = 0.35;

export const isUpright = ({ fit: { matrix } }: Body): boolean => Math.abs(matrix[4]) > UPRIGHT_COSINE;

/** The blade's line through two points, with the tip toward the second. */
export function lineFromTo(from: ArrayLike<number>, to: ArrayLike<number>): BladeLine {
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  const alongX = (to[0] - from[0]) / length,
    alongZ = (to[2] - from[2]) / length;
  const start = from[0] * alongX + from[2] * alongZ;
  return {
    board: Board.FLOOR,
    normal: [-alongZ, 0, alongX],
    offset: from[2] * alongX - from[0] * alongZ,
    alongX,
    alongZ,
    from: start,
    to: start + length,
  };
}

/**
 * Whether a stroke runs down the outside of the cake: from the upper tier's rim outward, or steeply from anywhere lower.
 * Taken as drawn, it would only chip a tier or graze a wall, so it is read as a cut from the centre.
 */
function runsDownOutside([x, y, z]: readonly number[], [toX, toY, toZ]: readonly number[]): boolean {
  const fromAxis = Math.hypot(x, z),
    ledge = UPPER.bottom + FILLET;
  const isOutward = fromAxis > UPPER.radius - RIM && toX * x + toZ * z > (UPPER.radius - RIM) * fromAxis;
  return isOutward && ((y > ledge && toY < ledge) || y - toY > Math.hypot(toX - x, toZ - z));
}

/** Moves the upper end of such a stroke to the centre of the piece there, and lets its lower end run out. */
function fromCentre(aim: Aim, bodies: readonly Body[]): Aim {
  const upper = aim.points[0][1] > aim.points[1][1] ? 0 : 1;
  const body = bodies[upper];
  const [top, bottom] = [upper, 1 - upper].map((index) => body.fit.pointToRest(aim.points[index]));
  if (aim.isOpen[upper] || !isUpright(body) || !runsDownOutside(top, bottom)) return aim;
  aim.points[upper].set(body.fit.pointToWorld([0, top[1], 0]));
  return { ...aim, isOpen: [upper === 1, upper === 0] };
}

/**
 * Finds a stroke's ends by raycasting the jelly. Projecting onto one height would not do, since the cake has two tops
 * and tall sides.
 */
export function aimStroke(stroke: Stroke, jelly: Jelly, camera: OrbitCamera): Aim | null {
  if (strokeLength(stroke) < MIN_STROKE_PIXELS) return null;
  const touchAt = (sample: number): Touch | null =>
    jelly.raycast(
      mix(stroke.x1, stroke.x2, sample / SAMPLES),
      mix(stroke.y1, stroke.y2, sample / SAMPLES),
      'castRough',
    );
  const touches = Array.from({ length: SAMPLES + 1 }, (_, sample) => touchAt(sample));
  const first = touches.findIndex(Boolean),
    last = touches.findLastIndex(Boolean);
  if (first < 0) return null;
  const edgeNear = (sample: number, outward: number): Vec3 => {
    let inside = sample,
      { point } = touches[sample] as Touch;
    if (sample + outward < 0 || sample + outward > SAMPLES) return point;
    for (let step = 1; step <= REFINEMENTS; step++) {
      const touch = touchAt(inside + outward / 2 ** step);
      if (touch) [inside, point] = [inside + outward / 2 ** step, touch.point];
    }
    return point;
  };
  const [start, finish] = [edgeNear(first, -1), edgeNear(last, 1)];
  const isOpen = [first > 0, last < SAMPLES] as const;
  if (Math.hypot(finish[0] - start[0], finish[2] - start[2]) < MIN_LENGTH && isOpen[0] && isOpen[1]) {
    const { alongX, alongZ } = layStroke(stroke, camera, start[1], Board.FLOOR);
    vec3.addScaled(start, [alongX, 0, alongZ], 1, finish);
  }
  const pieces = [...new Set(touches.flatMap((touch) => touch?.piece ?? []))];
  const bodies = [first, last].map((sample) => (touches[sample] as Touch).piece.body);
  return fromCentre({ points: [start, finish], isOpen, pieces }, bodies);
}
