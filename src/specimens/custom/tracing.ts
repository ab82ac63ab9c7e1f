import type { Job } from '../../math/job.ts';
import { byRows } from '../../geometry/planar/grid.ts';
import { EDGE, type Ink } from './ink.ts';

/** Lists of points on the ink, as x, y pairs in its pixels. */
export interface Tracing {
  readonly edges: number[];
  /** For each edge point, a point slightly inside the ink, where the colour is not blended with the background. */
  readonly within: number[];
  /** Points on the centre lines of narrow strokes, and of narrow gaps. */
  readonly strokes: number[];
  readonly gaps: number[];
}

/** Two edges are the sides of a stroke or a gap, not a corner, if the cosine between their normals is below this. */
const OPPOSITE = -0.62;
/** A narrow stroke goes on for this many lines, drifting by at most this many pixels in each. A corner's tip does not. */
const STROKE = { lines: 3, drift: 2 } as const;

/** The first place from `at`, in steps of `along` and before `end`, that is across an edge from the place before. */
function nextCrossing(cover: Uint8Array, at: number, along: number, end: number): number {
  const wasInk = cover[at - along] > EDGE;
  while (at < end && cover[at] > EDGE === wasInk) at += along;
  return at;
}

/** The Sobel gradient at a pixel, in the direction of the step `ahead`. */
const slopeAt = (cover: Uint8Array, at: number, ahead: number, across: number): number =>
  2 * (cover[at + ahead] - cover[at - ahead]) +
  cover[at + ahead + across] -
  cover[at - ahead + across] +
  cover[at + ahead - across] -
  cover[at - ahead - across];

/**
 * Scans every row and column for edges. `narrow` is the widest stroke or gap to record, and `inset` is how far inside
 * an edge to take its colour. Both are in pixels.
 */
export function* trace({ cover, width }: Ink, narrow: number, inset: number): Job<Tracing> {
  const tracing: Tracing = { edges: [], within: [], strokes: [], gaps: [] },
    height = cover.length / width;
  /** For each place along a line: the last line that had a narrow stroke near there, and for how many lines it has. */
  const lastLines = new Int32Array(Math.max(width, height) + STROKE.drift),
    streaks = new Int32Array(lastLines.length);
  const continuesStroke = (line: number, place: number): boolean => {
    const streak = lastLines[place] === line - 1 ? streaks[place] + 1 : 1;
    lastLines.fill(line, place - STROKE.drift, place + STROKE.drift + 1);
    streaks.fill(streak, place - STROKE.drift, place + STROKE.drift + 1);
    return streak >= STROKE.lines;
  };
  const walk = (line: number, along: number, aside: number, count: number): void => {
    const put = (list: number[], place: number): number =>
      along === 1 ? list.push(place, line) : list.push(line, place);
    // Where a line only grazes the ink, its whole run is on the edge, so the point is also moved aside, into the ink.
    const putWithin = (place: number, sideways: number): void => {
      const from = line * aside + Math.round(place) * along,
        sign = Math.sign(sideways);
      let room = 0;
      while (room < 2 * inset * Math.abs(sideways) && cover[from + (room + 1) * sign * aside] > EDGE) room++;
      const moved = line + sign * (room >> 1);
      if (along === 1) tracing.within.push(place, moved);
      else tracing.within.push(moved, place);
    };
    let last = -Infinity,
      lastAhead = 0,
      lastAside = 0;
    const start = line * aside,
      end = start + count * along;
    for (
      let at = nextCrossing(cover, start + along, along, end);
      at < end;
      at = nextCrossing(cover, at + along, along, end)
    ) {
      const before = at - along,
        step = (at - start) / along,
        isEntering = cover[at] > EDGE;
      const place = step - 1 + (EDGE - cover[before]) / (cover[at] - cover[before]);
      // The Sobel gradient is taken on the background side, where a hairline's other edge cannot cancel it.
      const paper = isEntering ? before : at;
      const slopeAhead = slopeAt(cover, paper, along, aside),
        slopeAside = slopeAt(cover, paper, aside, along),
        length = Math.hypot(slopeAhead, slopeAside);
      const ahead = length > 0 ? slopeAhead / length : isEntering ? 1 : -1,
        sideways = length > 0 ? slopeAside / length : 0;
      const run = place - last;
      const isNarrow =
        run * Math.max(Math.abs(ahead), 0.6) < narrow && ahead * lastAhead + sideways * lastAside < OPPOSITE;
      if (isNarrow && (isEntering || continuesStroke(line, Math.round(place - run / 2))))
        put(isEntering ? tracing.gaps : tracing.strokes, place - run / 2);
      if (!isEntering) {
        put(tracing.edges, last);
        putWithin(last + Math.min(inset, run / 2), lastAside);
        put(tracing.edges, place);
        putWithin(place - Math.min(inset, run / 2), sideways);
      }
      last = place;
      lastAhead = ahead;
      lastAside = sideways;
    }
  };
  yield* byRows(width, height, (y) => walk(y, 1, width, width));
  yield* byRows(height, width, (x) => walk(x, width, 1, height));
  return tracing;
}
