// Sorts a picture's parts into lines of lettering and single shapes, and measures how fine each is.
import type { Job } from '../../math/job.ts';
import { byRows } from '../../geometry/planar/grid.ts';
import { extentOf } from '../../geometry/planar/regions.ts';
import type { Ink } from './ink.ts';

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** A line of lettering, or a part that stands alone. Lengths are in pixels. */
export interface Cluster {
  /** Indices in the ink's `parts`. */
  readonly parts: readonly number[];
  readonly box: Box;
  readonly area: number;
  /** The distance between the middles of neighbouring strokes, where they are most crowded. */
  readonly pitch: number;
  /** Whether it is a straight line of several parts. */
  readonly isLine: boolean;
  /** Whether it is just a dot or two, which keep their meaning however they swell. */
  readonly isDots: boolean;
}

interface Shape {
  readonly box: Box;
  readonly height: number;
  readonly area: number;
  /** For each place where a row or a column crosses the part: the distance to the middle of the nearest other crossing. */
  readonly pitches: number[];
}

/** This share of a cluster's crossings may be closer than its `pitch`, as they are in any sharp corner. */
const CROWDED_SHARE = 0.22;
/** Two letters of a line differ by at most these factors, and are at most this many of their heights apart. */
const LETTERS = { height: 2.1, stroke: 2, gap: 1.6 } as const;
/** A line is at least this many times as long as it is tall, and at most this many times as tall as its tallest part. */
const LINE = { length: 1.8, height: 1.7 } as const;
/** A dot's area is less than this many times the square of its mean crossing. */
const DOT_AREA = 2.2;
/** Past this many parts, a picture is a pattern or a page of text, and no lines are looked for. */
const MAX_LETTERS = 600;

export const boxRound = (boxes: readonly Box[]): Box =>
  boxes.reduce((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])]);

function* shapesOf({ parts, labels, width }: Ink): Job<Shape[]> {
  const shapes: Shape[] = [];
  for (const cells of parts) {
    const box = extentOf(cells, width);
    yield void shapes.push({ box, height: box[3] - box[1] + 1, area: cells.length, pitches: [] });
  }
  const scan = (first: number, step: number, count: number): void => {
    let before: number[] | undefined;
    for (let place = 1, start = 0, last = -Infinity; place < count; place++) {
      const label = labels[first + (place - 1) * step];
      if (labels[first + place * step] === label) continue;
      if (label > 0) {
        const middle = (start + place) / 2;
        if (before) before[before.length - 1] = Math.min(before[before.length - 1], middle - last);
        (before = shapes[label - 1].pitches).push(middle - last);
        last = middle;
      }
      start = place;
    }
  };
  const height = labels.length / width;
  yield* byRows(width, height, (y) => scan(y * width, 1, width));
  yield* byRows(height, width, (x) => scan(x, width, height));
  return shapes;
}

const strokeOf = ({ area, pitches }: Shape): number => (2 * area) / pitches.length;
const ratioOf = (a: number, b: number): number => Math.max(a / b, b / a);

function areNeighbours(a: Shape, b: Shape): boolean {
  const overlap = Math.min(a.box[3], b.box[3]) - Math.max(a.box[1], b.box[1]),
    gap = Math.max(a.box[0] - b.box[2], b.box[0] - a.box[2]);
  return (
    overlap > Math.min(a.height, b.height) / 2 &&
    gap < LETTERS.gap * Math.max(a.height, b.height) &&
    ratioOf(a.height, b.height) < LETTERS.height &&
    ratioOf(strokeOf(a), strokeOf(b)) < LETTERS.stroke
  );
}

export function* clustersOf(ink: Ink): Job<Cluster[]> {
  const shapes = yield* shapesOf(ink);
  const left = new Set(shapes.keys()),
    clusters: Cluster[] = [];
  for (const first of left) {
    left.delete(first);
    const parts = [first];
    for (const part of shapes.length > MAX_LETTERS ? [] : parts) {
      for (const other of left) if (areNeighbours(shapes[part], shapes[other]) && left.delete(other)) parts.push(other);
      yield;
    }
    const members = parts.map((part) => shapes[part]);
    const pitches = Float32Array.from(members.flatMap((shape) => shape.pitches)).toSorted();
    const box = boxRound(members.map((shape) => shape.box));
    const [length, height] = [box[2] - box[0], box[3] - box[1]];
    clusters.push({
      parts,
      box,
      isLine:
        parts.length > 1 &&
        length > LINE.length * height &&
        members.some((shape) => shape.height * LINE.height > height),
      area: members.reduce((sum, { area }) => sum + area, 0),
      pitch: pitches[Math.floor(pitches.length * CROWDED_SHARE)],
      isDots: parts.length <= 2 && members.every((shape) => shape.area < DOT_AREA * strokeOf(shape) ** 2),
    });
  }
  return clusters;
}
