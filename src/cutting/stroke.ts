import { vec3 } from 'wgpu-matrix';
import { mix } from '../math/scalar.ts';
import { type Plane, Ray } from '../math/space.ts';
import { TriangleHit } from '../geometry/surfaces/surface.ts';
import type { Board } from '../physics/board.ts';
import type { Body } from '../physics/body.ts';
import type { Piece } from './piece.ts';

/** A line drawn on the screen, in pixels. */
export interface Stroke {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** What laying a stroke needs from the camera. */
export interface Viewer {
  readonly right: Float32Array;
  readonly forward: Float32Array;
  ray(x: number, y: number, out: Ray): Ray;
}

/** A range of distances along a blade line. */
export interface Span {
  from: number;
  to: number;
}

/** A stroke laid on a board: a plane that is square to the board, and the range of it that was drawn, in board space. */
export interface BladeLine extends Plane, Span {
  readonly board: Board;
  /** The horizontal direction from the handle to the tip. */
  readonly alongX: number;
  readonly alongZ: number;
}

export const MIN_STROKE_PIXELS = 8;
const SAMPLES = 12;
const FINE_SAMPLES = 100;
/** An end of a stroke that is at or above the horizon is taken to be this far along its ray. */
const FARTHEST = 60;

export const strokeLength = ({ x1, y1, x2, y2 }: Stroke): number => Math.hypot(x2 - x1, y2 - y1);

/** The height above the board of the surface that a stroke was drawn over, or null if it touched nothing. */
export function surfaceUnder(
  { x1, y1, x2, y2 }: Stroke,
  viewer: Viewer,
  pieces: readonly Piece[],
  { up, level }: Board,
): number | null {
  const ray = new Ray();
  const heights: number[] = [];
  const sample = (share: number): void => {
    const hit = new TriangleHit();
    viewer.ray(mix(x1, x2, share), mix(y1, y2, share), ray);
    for (const piece of pieces) piece.castRough(ray, hit);
    if (hit.distance < Infinity) heights.push(ray.origin[up] + ray.direction[up] * hit.distance - level);
  };
  for (let index = 0; index <= SAMPLES; index++) sample(index / SAMPLES);
  // Even samples can step over a small piece, so each piece is also tried where the stroke passes nearest to it.
  const start = viewer.ray(x1, y1, new Ray()),
    end = viewer.ray(x2, y2, new Ray());
  const onScreen = ({ direction }: Ray): Float32Array => vec3.divScalar(direction, vec3.dot(direction, viewer.forward));
  const path = vec3.subtract(onScreen(end), onScreen(start));
  for (const { body } of pieces) {
    vec3.subtract([...body.fit.centre], start.origin, ray.direction);
    const share = vec3.dot(vec3.subtract(onScreen(ray), onScreen(start)), path) / vec3.lengthSq(path);
    if (share > 0 && share < 1) sample(share);
  }
  // If nothing was hit, sample finely: the coarse samples can step over both sides of a ring.
  for (let index = 0; index < FINE_SAMPLES && heights.length === 0; index++) sample(index / FINE_SAMPLES);
  // The upper quartile is the top face, whatever sides the stroke also ran down.
  return heights.toSorted((a, b) => a - b)[Math.floor(heights.length * 0.75)] ?? null;
}

/** The ray through a screen point, in board space. */
export function rayOver(board: Board, viewer: Viewer, x: number, y: number, out: Ray): Ray {
  viewer.ray(x, y, out);
  board.point(out.origin, out.origin);
  board.direction(out.direction, out.direction);
  return out;
}

/**
 * Projects a stroke onto the plane at `height` above a board. The knife's tip points to the viewer's right or, against a
 * wall, down, so that its handle stays clear of the floor.
 */
export function layStroke({ x1, y1, x2, y2 }: Stroke, viewer: Viewer, height: number, board: Board): BladeLine {
  const rays = [rayOver(board, viewer, x1, y1, new Ray()), rayOver(board, viewer, x2, y2, new Ray())];
  // Intersecting that plane with the plane of the two rays works even if an end is above the horizon.
  const fan = vec3.cross(rays[0].direction, rays[1].direction);
  const along = vec3.normalize(vec3.create(fan[2], 0, -fan[0]));
  const rightward = board.isWall
    ? along[2] + 0.3 * along[0]
    : vec3.dot(along, viewer.right) + 0.02 * vec3.dot(along, viewer.forward);
  if (rightward < 0) vec3.negate(along, along);
  const [alongX, , alongZ] = along;
  const ends = rays.map((ray) => vec3.dot(ray.atHeight(height, FARTHEST, vec3.create()), along));
  return {
    board,
    normal: [-alongZ, 0, alongX],
    offset: (vec3.dot(fan, rays[0].origin) - fan[1] * height) / (fan[2] * alongX - fan[0] * alongZ),
    alongX,
    alongZ,
    from: Math.min(...ends),
    to: Math.max(...ends),
  };
}

/** The same plane and range, with the knife's handle at the other end. */
export const reverseLine = (line: BladeLine): BladeLine => ({
  ...line,
  alongX: -line.alongX,
  alongZ: -line.alongZ,
  from: -line.to,
  to: -line.from,
});

/** The extent of bodies' cross-sections in a blade line's plane: their range along the line, and their top height. */
export class Section implements Span {
  from = Infinity;
  to = -Infinity;
  top = -Infinity;

  clear(): void {
    this.from = Infinity;
    this.to = this.top = -Infinity;
  }

  /** Grows the section to cover the points where a body's edges cross the plane. */
  include({ positions, shape: { edges } }: Body, { board, normal, offset, alongX, alongZ }: BladeLine): this {
    const { up, depth, depthSign, level } = board;
    const normalZ = normal[2] * depthSign;
    const depthAlong = alongZ * depthSign;
    for (let at = 0; at < edges.length; at += 2) {
      const a = edges[at] * 4,
        b = edges[at + 1] * 4;
      const sideA = positions[a] * normal[0] + positions[a + depth] * normalZ - offset;
      const sideB = positions[b] * normal[0] + positions[b + depth] * normalZ - offset;
      if (sideA < 0 === sideB < 0) continue;
      const share = sideA / (sideA - sideB);
      const along =
        (positions[a] * alongX + positions[a + depth] * depthAlong) * (1 - share) +
        (positions[b] * alongX + positions[b + depth] * depthAlong) * share;
      this.from = Math.min(this.from, along);
      this.to = Math.max(this.to, along);
      this.top = Math.max(this.top, positions[a + up] * (1 - share) + positions[b + up] * share - level);
    }
    return this;
  }
}
