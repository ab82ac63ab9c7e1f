import { mix, smoothstep } from '../../math/scalar.ts';
import type { PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { Framing } from '../../camera/orbit-camera.ts';

/** The turn that gives a three-quarter view, in radians. */
export const YAW = -0.6;
/** The camera's pitch for a flat shape and for a tall one, in radians. */
const PITCHES = [0.8, 0.36] as const;
/** The frame is this much larger than the shape, which leaves room for perspective and for a wobble. */
const MARGIN = 1.22;

/** Frames a shape by its nodes, as they are seen once it is turned by `YAW`. */
export function framingOf(geometries: readonly PieceGeometry[]): Framing {
  const points = geometries.flatMap(({ shape: { nodes } }) =>
    Array.from({ length: nodes.length / 3 }, (_, node) => {
      const [x, y, z] = nodes.subarray(node * 3);
      return { x: x * Math.cos(YAW) + z * Math.sin(YAW), y, z: z * Math.cos(YAW) - x * Math.sin(YAW) };
    }),
  );
  const pitch = mix(...PITCHES, smoothstep(0.5, 2, Math.max(...points.map(({ y }) => y))));
  const across = points.map(({ x }) => x),
    up = points.map(({ y, z }) => y * Math.cos(pitch) - z * Math.sin(pitch));
  const [[left, right], [bottom, top]] = [across, up].map((values) => [Math.min(...values), Math.max(...values)]);
  return {
    target: [(left + right) / 2, (bottom + top) / 2 / Math.cos(pitch), 0],
    pitch,
    distance: 11,
    halfWidth: ((right - left) / 2) * MARGIN + 0.1,
    halfHeight: ((top - bottom) / 2) * MARGIN + 0.1,
  };
}
