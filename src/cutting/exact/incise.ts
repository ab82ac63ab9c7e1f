import { ENDLESS, type Incision } from '../../geometry/lattices/incised-mesh.ts';

/** A place on a piece's plan, in its rest frame. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

export interface End extends Spot {
  /** Whether the stroke ran on past here, out of the jelly. */
  readonly isOpen: boolean;
}

export interface Snapping {
  /** An end this near the centre or an earlier cut goes to it. */
  readonly reach: number;
  /**
   * One this near the end of a slit goes there. The top is seen at a slant, so two strokes that were meant to meet can
   * be far apart.
   */
  readonly joining: number;
  /** A stroke that passes this near the centre or a corner goes through it. */
  readonly passing: number;
  /** A stroke that is heading outward and stops beyond this radius carries on out. */
  readonly outskirts: number;
}

const CENTRE: Spot = { x: 0, z: 0 };
const TOUCHING = 1e-4;

const gap = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.z - b.z);
const beyond = ({ normal, offset }: Incision, { x, z }: Spot): number => x * normal[0] + z * normal[2] - offset;
const along = ({ normal }: Incision, { x, z }: Spot): number => x * normal[2] - z * normal[0];
const spotAt = ({ normal, offset }: Incision, distance: number): Spot => ({
  x: normal[0] * offset + normal[2] * distance,
  z: normal[2] * offset - normal[0] * distance,
});
const nearestOn = (cut: Incision, spot: Spot): Spot =>
  spotAt(cut, Math.min(Math.max(along(cut, spot), cut.from), cut.to));
const isOn = (cut: Incision, spot: Spot): boolean => gap(nearestOn(cut, spot), spot) < TOUCHING;

function nearestWithin(spots: readonly Spot[], reach: number, gapTo: (spot: Spot) => number): Spot | undefined {
  return spots.filter((spot) => gapTo(spot) < reach).toSorted((a, b) => gapTo(a) - gapTo(b))[0];
}

function lineThrough(a: Spot, b: Spot): Incision {
  const x = (a.z - b.z) / gap(a, b),
    z = (b.x - a.x) / gap(a, b);
  return { normal: [x, 0, z], offset: x * a.x + z * a.z, from: -ENDLESS, to: ENDLESS };
}

/** Where two cuts meet, if they do. */
function meeting(cut: Incision, other: Incision): Spot[] {
  const start = beyond(other, spotAt(cut, 0)),
    slope = beyond(other, spotAt(cut, 1)) - start;
  const spot = spotAt(cut, -start / slope);
  return Math.abs(slope) > 0.05 && isOn(cut, spot) && isOn(other, spot) ? [spot] : [];
}

/** The ends and the crossings of the earlier cuts, and the centre unless a cut has just missed it. */
function cornersOf(cuts: readonly Incision[], reach: number): Spot[] {
  const isCentreSpoilt =
    !cuts.some((cut) => isOn(cut, CENTRE)) && cuts.some((cut) => gap(nearestOn(cut, CENTRE), CENTRE) < reach);
  return [
    ...cuts.flatMap((cut, index) => [
      spotAt(cut, cut.from),
      spotAt(cut, cut.to),
      ...cuts.slice(0, index).flatMap((other) => meeting(cut, other)),
    ]),
    ...(isCentreSpoilt ? [] : [CENTRE]),
  ];
}

/**
 * Turns a casual stroke into an upright incision that meets the piece's earlier cuts exactly. A stroke along an earlier
 * cut takes
 * that cut's own plane. Null if its two ends snap together.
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
        .flatMap((cut) => [spotAt(cut, cut.from), spotAt(cut, cut.to)])
        .filter((tip) => cuts.filter((cut) => isOn(cut, tip)).length === 1);
  const cornerNear = (end: End): Spot | undefined => {
    const gapTo = (corner: Spot): number => gap(corner, end);
    return end.isOpen
      ? undefined
      : (nearestWithin(tips, isHeadingOut(end) && gap(end, CENTRE) > outskirts ? reach : joining, gapTo) ??
          nearestWithin(reachable, reach, gapTo));
  };

  // First the line is settled, then where along it the cut stops.
  const [from, to] = ends.map((end) => cornerNear(end) ?? end);
  if (!(gap(from, to) > reach / 2)) return null;
  let line = retraced ? { ...retraced, from: -ENDLESS, to: ENDLESS } : lineThrough(from, to);
  if (!retraced && (from === start || to === finish)) {
    const isBetween = (corner: Spot): boolean =>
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
          wallsNear.flatMap((cut) => meeting(line, cut)),
          4 * reach,
          (spot) => gap(spot, end),
        ));
    if (stop) return along(line, stop);
    const runsOut = end.isOpen || (isHeadingOut(end) && gap(end, CENTRE) > outskirts);
    return runsOut ? Math.sign(along(line, end) - along(line, ends[1 - index])) * ENDLESS : along(line, end);
  });
  return Math.abs(first - last) > reach / 2
    ? { ...line, from: Math.min(first, last), to: Math.max(first, last) }
    : null;
}
