// Decides which parts of a picture are moulded, and which are inlaid: set, as they are, in a bar of clear jelly.
import type { Job } from '../../math/job.ts';
import { type Bars, barsRound } from './bars.ts';
import { type Move, moveClear, shifted } from './clearance.ts';
import { type Box, boxRound, type Cluster, clustersOf } from './clusters.ts';
import { MAX_PARTS } from './constants.ts';
import type { Ink } from './ink.ts';
import { greatestScaleOf, leastScaleOf, scaleOf } from './scale.ts';

export interface Inlay {
  /** The number of pixels per simulation unit. */
  readonly scale: number;
  readonly bars: Bars | null;
  /** How far the bars may reach past the picture's sides, in pixels. */
  readonly overhang: number;
  /** The parts that are inlaid, as indices in the ink's `parts`. */
  readonly parts: readonly number[];
  /** The lines of lettering that are moved, to keep their bars clear of the rest. */
  readonly moves: readonly Move[];
}

/** Strokes whose middles are closer than the first of these cannot be moulded apart. The second leaves them room. */
const PITCHES = [0.41, 0.5] as const;
/** The clear jelly round what a bar holds, and the radius of the smallest bay in its outline, in simulation units. */
const MARGIN = 0.2;
const BAY = 0.5;
/** The gap between a bar and a moulded part. */
const GAP = 0.2;
/** A line's bar is this much longer again at each end, where a highlight would hide the first letter. */
const END = 0.09;

const heightOf = ({ box }: Cluster): number => box[3] - box[1];
const countOf = (clusters: readonly Cluster[]): number => clusters.reduce((sum, { parts }) => sum + parts.length, 0);
const partAreaOf = ({ area, parts }: Cluster): number => area / parts.length;

/** Whether something is a line's dot, accent or comma, or a letter that was not like the others. */
function belongsTo(mark: Cluster, line: Cluster): boolean {
  const height = heightOf(line);
  const [left, top, right, bottom] = line.box;
  const [markLeft, markTop, markRight, markBottom] = mark.box;
  const isBeside = markLeft < right + height * 0.6 && markRight > left - height * 0.6;
  const isLevel = markTop > top - height * 0.45 && markBottom < bottom + height * 0.45;
  return isBeside && isLevel && heightOf(mark) <= height && partAreaOf(mark) < 2 * partAreaOf(line);
}

/** If there are too many parts to mould, gives the clusters of the smallest. Those of about one size go together. */
function surplusOf(clusters: readonly Cluster[], limit: number): Cluster[] {
  if (countOf(clusters) <= limit) return [];
  const areas = clusters.flatMap((cluster) => cluster.parts.map(() => partAreaOf(cluster))).toSorted((a, b) => b - a);
  return clusters.filter((cluster) => partAreaOf(cluster) < 2.5 * areas[Math.floor(limit * 0.7)]);
}

export function* planInlay(ink: Ink): Job<Inlay> {
  const clusters = yield* clustersOf(ink);
  const least = leastScaleOf(ink);
  const fine = new Set(clusters.filter(({ pitch, isDots }) => !isDots && pitch < PITCHES[0] * least));
  const moulded = (): Cluster[] => clusters.filter((cluster) => !fine.has(cluster));
  const lines: Cluster[][] = [];
  const boxed = new Set<Cluster>();
  for (const line of [...fine].filter(({ isLine }) => isLine).toSorted((a, b) => b.area - a.area)) {
    if (boxed.has(line)) continue;
    const members = clusters.filter((mark) => mark === line || (!boxed.has(mark) && belongsTo(mark, line)));
    for (const member of members) for (const set of [fine, boxed]) set.add(member);
    yield void lines.push(members);
  }
  for (const cluster of surplusOf(moulded(), MAX_PARTS - Math.min(fine.size, 4))) fine.add(cluster);

  // The jelly is made larger, as far as it may be, if that gives its finest moulded parts more room.
  const roomy = moulded().map(({ pitch, isDots }) => (isDots ? Infinity : pitch / PITCHES[1]));
  const affordable = Math.max(Math.min(scaleOf(ink, 'picture'), ...roomy), least);
  // Thin strokes count against the budget only if they are moulded, since they are then thickened.
  const scale = fine.size > 0 ? Math.min(affordable, greatestScaleOf(ink)) : affordable;
  const parts = [...fine].flatMap((cluster) => cluster.parts);
  if (fine.size === 0) return { scale, bars: null, overhang: 0, parts, moves: [] };
  const shapes = [...fine].flatMap((cluster) =>
    boxed.has(cluster) ? [] : cluster.parts.map((part) => ink.parts[part]),
  );
  const moves: Move[] = [];
  for (const members of lines) {
    const own = new Set(members.flatMap((cluster) => cluster.parts));
    yield void moves.push(moveClear(ink, boxRound(members.map(({ box }) => box)), own, (MARGIN + GAP) * scale));
  }
  const boxes = moves
    .map((move) => shifted(move))
    .map(([left, top, right, bottom]): Box => [left - END * scale, top, right + END * scale, bottom]);
  const overhang = Math.ceil((2 * MARGIN + GAP + END) * scale) + 2;
  const contents = { width: ink.width, height: ink.cover.length / ink.width, overhang, boxes, shapes };
  const [margin, room] = [MARGIN * scale, MAX_PARTS - countOf(moulded())];
  let bars = yield* barsRound(contents, margin, BAY * scale);
  for (let bay = 2 * BAY * scale; bars.count > room && bay < 2 * ink.width; bay *= 2)
    bars = yield* barsRound(contents, margin, bay);
  return { scale, bars, overhang, parts, moves: moves.filter(({ by }) => by[0] !== 0 || by[1] !== 0) };
}
