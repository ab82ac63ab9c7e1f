import type { Job } from '../../math/job.ts';
import { byRows } from '../../geometry/planar/grid.ts';
import { EDGE, type Ink } from './ink.ts';

/** Points of the ink, each as x y in its pixels. */
export interface Tracing {
  readonly edges: number[];
  /** For each edge point, one a little way into the ink, whose colour is clear of the background's. */
  readonly within: number[];
  /** Along the middles of narrow strokes, and of narrow gaps. */
  readonly strokes: number[];
  readonly gaps: number[];
}

/** Two edges are the sides of a stroke or a gap, not of a corner, if the cosine between them is below this. */
const OPPOSITE = -0.62;

/**
 * Walks every row and column. `narrow` is the widest stroke or gap that is of interest, and `inset` how far in a colour
 * is clear.
 */
export function* trace({ cover, width }: Ink, narrow: number, inset: number): Job<Tracing> {
  const tracing: Tracing = { edges: [], within: [], strokes: [], gaps: [] },
    height = cover.length / width;
  const walk = (line: number, along: number, aside: number, count: number): void => {
    const put = (list: number[], place: number): number =>
      along === 1 ? list.push(place, line) : list.push(line, place);
    let last = -Infinity,
      lastAhead = 0,
      lastAside = 0;
    for (let step = 1, at = line * aside + along; step < count; step++, at += along) {
      const before = at - along,
        isEntering = cover[at] > EDGE;
      if (isEntering === cover[before] > EDGE) continue;
      const place = step - 1 + (EDGE - cover[before]) / (cover[at] - cover[before]);
      // The slope is taken on the paper, where a hairline's other side cannot cancel it.
      const paper = isEntering ? before : at;
      const slope = (ahead: number, across: number): number =>
        2 * (cover[paper + ahead] - cover[paper - ahead]) +
        cover[paper + ahead + across] -
        cover[paper - ahead + across] +
        cover[paper + ahead - across] -
        cover[paper - ahead - across];
      const slopeAhead = slope(along, aside),
        slopeAside = slope(aside, along),
        length = Math.hypot(slopeAhead, slopeAside);
      const ahead = length > 0 ? slopeAhead / length : isEntering ? 1 : -1,
        sideways = length > 0 ? slopeAside / length : 0;
      const run = place - last;
      if (run * Math.max(Math.abs(ahead), 0.6) < narrow && ahead * lastAhead + sideways * lastAside < OPPOSITE)
        put(isEntering ? tracing.gaps : tracing.strokes, place - run / 2);
      if (!isEntering) {
        for (const [edge, inward] of [
          [last, 1],
          [place, -1],
        ]) {
          put(tracing.edges, edge);
          put(tracing.within, edge + inward * Math.min(inset, run / 2));
        }
      }
      [last, lastAhead, lastAside] = [place, ahead, sideways];
    }
  };
  yield* byRows(width, height, (y) => walk(y, 1, width, width));
  yield* byRows(height, width, (x) => walk(x, width, 1, height));
  return tracing;
}
