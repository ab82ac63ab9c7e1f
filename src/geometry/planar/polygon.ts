import { wrapAngle } from '../../math/scalar.ts';

export interface Point {
  readonly x: number;
  readonly z: number;
}

/** A convex polygon in the x-z plane, with its corners in order of rising `atan2(z, x)` about its middle. */
export type Polygon = readonly Point[];

/** A point on a polygon's boundary, with one of the outward directions there. */
export interface RimPoint extends Point {
  readonly normal: Point;
}

export interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
  /** The angle of the outward normal: `atan2(z, x)`, in radians. */
  readonly facing: number;
}

const SAME_POINT = 1e-4;

export const direction = (angle: number): Point => ({ x: Math.cos(angle), z: Math.sin(angle) });

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  z: from.z + (to.z - from.z) * share,
});

const rimPoint = ({ x, z }: Point, facing: number): RimPoint => ({ x, z, normal: direction(facing) });

export const offsetRim = ({ x, z, normal }: RimPoint, distance: number): Point => ({
  x: x + normal.x * distance,
  z: z + normal.z * distance,
});

export function edgesOf(polygon: Polygon): Edge[] {
  return polygon.map((from, index): Edge => {
    const to = polygon[(index + 1) % polygon.length];
    return {
      from,
      to,
      length: Math.hypot(to.x - from.x, to.z - from.z),
      facing: Math.atan2(from.x - to.x, to.z - from.z),
    };
  });
}

export const areaOf = (polygon: Polygon): number =>
  edgesOf(polygon).reduce((sum, { from, to }) => sum + (from.x * to.z - to.x * from.z) / 2, 0);

export const perimeterOf = (polygon: Polygon): number => edgesOf(polygon).reduce((sum, edge) => sum + edge.length, 0);

export function centroidOf(polygon: Polygon): Point {
  let x = 0;
  let z = 0;
  for (const { from, to } of edgesOf(polygon)) {
    const weight = from.x * to.z - to.x * from.z;
    x += (from.x + to.x) * weight;
    z += (from.z + to.z) * weight;
  }
  const total = 6 * areaOf(polygon);
  return { x: x / total, z: z / total };
}

/** The support function: how far the polygon extends along a unit direction. */
export function supportOf(polygon: Polygon, toward: Point): number {
  let reach = -Infinity;
  for (let index = 0; index < polygon.length; index++)
    reach = Math.max(reach, polygon[index].x * toward.x + polygon[index].z * toward.z);
  return reach;
}

/** The polygon's minimum width over all directions. */
export function widthOf(polygon: Polygon): number {
  const depths = edgesOf(polygon).map(({ from, facing }): number => {
    const inward = direction(facing + Math.PI);
    return supportOf(polygon, inward) - from.x * inward.x - from.z * inward.z;
  });
  return Math.min(...depths);
}

/** Clips a polygon to `normal · p ≤ offset`. The result is empty if fewer than three corners remain. */
export function clip(polygon: Polygon, normal: Point, offset: number): Polygon {
  const beyond = ({ x, z }: Point): number => x * normal.x + z * normal.z - offset;
  const kept: Point[] = [];
  for (const { from, to } of edgesOf(polygon)) {
    if (beyond(from) <= 0) kept.push(from);
    if (beyond(from) <= 0 !== beyond(to) <= 0) kept.push(between(from, to, beyond(from) / (beyond(from) - beyond(to))));
  }
  const distinct = edgesOf(kept)
    .filter((edge) => edge.length > SAME_POINT)
    .map((edge) => edge.from);
  return distinct.length < 3 ? [] : distinct;
}

/**
 * Walks round the polygon, at most `maxStep` along an edge and `maxTurn` round a corner at a time.
 * Offsetting every point along its normal gives the polygon dilated by a disk.
 */
export function walkRim(polygon: Polygon, maxStep: number, maxTurn: number): RimPoint[] {
  const edges = edgesOf(polygon);
  return edges.flatMap(({ from, to, length, facing }, index): RimPoint[] => {
    const turn = Math.abs(wrapAngle(facing - edges[(index + edges.length - 1) % edges.length].facing));
    const points: RimPoint[] = [];
    // A slight corner is one joint of a curve: a single, averaged normal keeps the curve smooth.
    if (turn < maxTurn / 2) points.push(rimPoint(from, facing - turn / 2));
    else {
      const turns = Math.ceil(turn / maxTurn);
      for (let step = 0; step <= turns; step++) points.push(rimPoint(from, facing - turn * (1 - step / turns)));
    }
    const steps = Math.ceil(length / maxStep);
    for (let step = 1; step < steps; step++) points.push(rimPoint(between(from, to, step / steps), facing));
    return points;
  });
}
