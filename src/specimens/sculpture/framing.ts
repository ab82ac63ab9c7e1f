import { mix, smoothstep } from '../../math/scalar.ts';
import type { PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { Framing } from '../../camera/orbit-camera.ts';
import { FIGURE_ROOM } from '../sculpted.ts';

interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The turns, in radians, that show a shape's front, and a long one's front and side. */
const YAWS = { wide: -0.35, long: -0.95 } as const;
/** The camera's pitch for a flat shape and for a tall one, in radians. */
const PITCHES = [0.8, 0.27] as const;
/** The frame is this much larger than the shape, which leaves room for perspective and for a wobble. */
const MARGIN = 1.22;

const rangeOf = (values: readonly number[]): [number, number] => [Math.min(...values), Math.max(...values)];

/** A model should face +z. But a long one whose top is all at the back is an animal that faces the other way. */
function yawOf(points: readonly Point[], height: number): number {
  const [left, right] = rangeOf(points.map(({ x }) => x)),
    [back, front] = rangeOf(points.map(({ z }) => z));
  if (front - back < 1.3 * (right - left)) return YAWS.wide;
  const isBackward = points.every(({ y, z }) => y < 0.8 * height || z < mix(back, front, 0.45));
  return YAWS.long + (isBackward ? Math.PI : 0);
}

/** Turns a shape to a three-quarter view, and frames it by its nodes. */
export function viewOf(geometries: readonly PieceGeometry[]): { yaw: number; framing: Framing } {
  const points = geometries.flatMap(({ shape: { nodes } }) =>
    Array.from({ length: nodes.length / 3 }, (_, node): Point => {
      const [x, y, z] = nodes.subarray(node * 3);
      return { x, y, z };
    }),
  );
  const height = Math.max(...points.map(({ y }) => y));
  const yaw = yawOf(points, height),
    pitch = mix(...PITCHES, smoothstep(0.5, 2, height));
  const [left, right] = rangeOf(points.map(({ x, z }) => x * Math.cos(yaw) + z * Math.sin(yaw)));
  const [bottom, top] = rangeOf(
    points.map(({ x, y, z }) => y * Math.cos(pitch) - (z * Math.cos(yaw) - x * Math.sin(yaw)) * Math.sin(pitch)),
  );
  const framing: Framing = {
    target: [(left + right) / 2, (bottom + top) / 2 / Math.cos(pitch), 0],
    pitch,
    distance: 11,
    room: FIGURE_ROOM,
    halfWidth: ((right - left) / 2) * MARGIN + 0.1,
    halfHeight: ((top - bottom) / 2) * MARGIN + 0.1,
  };
  return { yaw, framing };
}
