import { ENDLESS, type Incision } from '../../geometry/lattices/incised-mesh.ts';
import type { Point } from '../../geometry/planar/polygon.ts';

/** One end of a stroke, seen from above in a piece's rest frame. */
export interface End extends Point {
  /** Whether the stroke ran on past here, out of the jelly. */
  readonly isOpen: boolean;
}

/** The distances within which a stroke snaps to the centre and to earlier cuts, in the rest frame. */
export interface Snapping {
  /** An end this near the centre or an earlier cut snaps to it. */
  readonly reach: number;
  /**
   * An end this near the tip of a slit snaps to it. The top is seen at a slant, so two strokes that were meant to meet
   * can be far apart.
   */
  readonly joining: number;
  /** A stroke that passes this near the centre or a corner goes through it. */
  readonly passing: number;
  /** A stroke that is heading outward and stops beyond this radius is extended out of the jelly. */
  readonly outskirts: number;
}

const CENTRE: Point = { x: 0, z: 0 };
const TOUCHING = 1e-4;

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);
const beyond = ({ normal, offset }: Incision, { x, z }: Point): number => x * normal[0] + z * normal[2] - offset;
const along = ({ normal }: Incision, { x, z }: Point): number => x * normal[2] - z * normal[0];
const pointAt = ({ normal, offset }: Incision, distance: number): Point => ({
  x: normal[0] * offset + normal[2] * distance,
  z: normal[2] * offset - normal[0] * distance,
});
const nearestOn = (cut: Incision, point: Point): Point =>
  pointAt(cut, Math.min(Math.max(along(cut, point), cut.from), cut.to));
const isOn = (cut: Incision, point: Point): boolean => gap(nearestOn(cut, point), point) < TOUCHING;

function nearestWithin(points: readonly Point[], reach: number, gapTo: (point: Point) => number): Point | undefined {
  return points.filter((point) => gapTo(point) < reach).toSorted((a, b) => gapTo(a) - gapTo(b))[0];
}

function lineThrough(a: Point, b: Point): Incision {
  const x = (a.z - b.z) / gap(a, b),
    z = (b.x - a.x) / gap(a, b);
  return { normal: [x, 0, z], offset: x * a.x + z * a.z, from: -ENDLESS, to: ENDLESS };
}

/** The point where two cuts cross, as a list of one or none. */
function intersection(cut: Incision, other: Incision): Point[] {
  const start = beyond(other, pointAt(cut, 0)),
    slope = beyond(other, pointAt(cut, 1)) - start;
  const point = pointAt(cut, -start / slope);
  return Math.abs(slope) > 0.05 && isOn(cut, point) && isOn(other, point) ? [point] : [];
}

/** The points to snap to: earlier cuts' ends and crossings, and the centre unless a cut has narrowly missed it. */
function cornersOf(cuts: readonly Incision[], reach: number): Point[] {
  const isCentreMissed =
    !cuts.some((cut) => isOn(cut, CENTRE)) && cuts.some((cut) => gap(nearestOn(cut, CENTRE), CENTRE) < reach);
  return [
    ...cuts.flatMap((cut, index) => [
      pointAt(cut, cut.from),
      pointAt(cut, cut.to),
      ...cuts.slice(0, index).flatMap((other) => intersection(cut, other)),
    ]),
    ...(isCentreMissed ? [] : [CENTRE]),
  ];
}

/**
 * Turns a rough stroke into a vertical incision that meets the piece's earlier cuts exactly. A stroke along an earlier
 * cut reuses that cut's plane. Returns null if the two ends snap together.
 */
export function incise(
  start: End,
  finish: End,
  earlier: readonly Incision[],
  { reach, joining, passing, outskirts }: Snapping,
): Incision | null {
  const cuts = earlier.filter(({ normal }) => normal[1] === 0);
  const corners = cornersOf(cuts, reach);
  const ends = [start, finish];
  const drawn = lineThrough(start, finish);
  const isHeadingOut = (end: End): boolean => along(drawn, end) * (end === start ? -1 : 1) > 0;
  const retraced = cuts.find(
    (cut) =>
      ends.every((end) => Math.abs(beyond(cut, end)) < reach) &&
      Math.abs(along(cut, start) - along(cut, finish)) > 2 * Math.abs(beyond(cut, start) - beyond(cut, finish)),
  );
  const others = cuts.filter((cut) => cut !== retraced);
  const reachable = corners.filter((corner) => !retraced || Math.abs(beyond(retraced, corner)) < TOUCHING);
  const tips = retraced
    ? []
    : cuts
        .flatMap((cut) => [pointAt(cut, cut.from), pointAt(cut, cut.to)])
        .filter((tip) => cuts.filter((cut) => isOn(cut, tip)).length === 1);
  const cornerNear = (end: End): Point | undefined => {
    const gapTo = (corner: Point): number => gap(corner, end);
    return end.isOpen
      ? undefined
      : (nearestWithin(tips, isHeadingOut(end) && gap(end, CENTRE) > outskirts ? reach : joining, gapTo) ??
          nearestWithin(reachable, reach, gapTo));
  };

  // First choose the line, then where along it the cut stops.
  const [from, to] = ends.map((end) => cornerNear(end) ?? end);
  if (!(gap(from, to) > reach / 2)) return null;
  let line = retraced ? { ...retraced, from: -ENDLESS, to: ENDLESS } : lineThrough(from, to);
  if (!retraced && (from === start || to === finish)) {
    const isBetween = (corner: Point): boolean =>
      along(line, corner) > along(line, from) + reach && along(line, corner) < along(line, to) - reach;
    const passed = nearestWithin(corners.filter(isBetween), passing, (corner) => Math.abs(beyond(line, corner)));
    if (passed && from === start && to === finish) line = { ...line, offset: line.offset + beyond(line, passed) };
    else if (passed) line = from === start ? lineThrough(passed, to) : lineThrough(from, passed);
  }
  const [first, last] = ends.map((end, index): number => {
    const wallsNear = others.filter((cut) => gap(nearestOn(cut, end), end) < reach);
    const stop = end.isOpen
      ? undefined
      : (cornerNear(end) ??
        nearestWithin(
          wallsNear.flatMap((cut) => intersection(line, cut)),
          4 * reach,
          (point) => gap(point, end),
        ));
    if (stop) return along(line, stop);
    const runsOut = end.isOpen || (isHeadingOut(end) && gap(end, CENTRE) > outskirts);
    return runsOut ? Math.sign(along(line, end) - along(line, ends[1 - index])) * ENDLESS : along(line, end);
  });
  return Math.abs(first - last) > reach / 2
    ? { ...line, from: Math.min(first, last), to: Math.max(first, last) }
    : null;
}
