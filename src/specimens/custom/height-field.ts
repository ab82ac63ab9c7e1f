import { inChunks, type Job } from '../../math/job.ts';
import { clamp, mix, smoothstep } from '../../math/scalar.ts';
import { blur, byRows, type Nearest, nearestOf } from '../../geometry/planar/grid.ts';
import type { Relief } from '../../geometry/fields/extrusion.ts';
import { EDGE, type Ink, PADDING, type Pixels } from './ink.ts';
import { MAX_PARTS } from './constants.ts';
import { reliefOf } from './relief.ts';
import { separate } from './separation.ts';
import { trace } from './tracing.ts';

/** Artwork that is ready to be traced. */
export interface Mould {
  readonly ink: Ink;
  /** For a picture, alpha is 255 in the artwork and 0 in the clear jelly round an inlay. */
  readonly pixels: Pixels;
  /** Per pixel: 1 in a bar that holds an inlay. Its top is flat, so that no highlight lies over the inlay. */
  readonly isBar?: Uint8Array;
  /** The number of pixels per simulation unit. */
  readonly scale: number;
  /** How far the outline is dilated, if not by the usual `SWELL`. */
  readonly swell?: number;
}

/** The artwork's outline and top surface on a grid, in simulation units, with the source of each sample's colour. */
export interface HeightField {
  readonly relief: Relief;
  /** Per sample: the index of the picture's pixel that colours it. */
  readonly sources: Int32Array;
  /** Per sample: 1 if it is well inside the ink, so that its source is the pixel under it. */
  readonly isDeep: Uint8Array;
  /** The first sample's place in the picture, and the distance between samples, in pixels. */
  readonly origin: readonly number[];
  readonly perSample: number;
  /** The shape's extent along x and z, without the grid's border. */
  readonly size: readonly [number, number];
  readonly area: number;
  /** The width of one pixel of the original image, in grid samples. */
  readonly grain: number;
}

/** The outline is dilated by `SWELL`. Strokes are then widened, and gaps held open, to these half-widths. */
export const SWELL = 0.025;
export const MIN_HALF_STROKE = 0.125;
const MIN_HALF_GAP = 0.07;
/** Any further swell fades in over these distances from a narrow gap, or it would close the eye of an e. */
const SWELL_FADE = [0.15, 0.4] as const;
/** The half-width that a stroke keeps where there is no room for both it and a gap. The gap closes instead. */
const LEAST_HALF_STROKE = 0.085;
/** The radius of the blur that rounds corners and hides pixels, in simulation units. */
const SMOOTHING = 0.048;
/** The radius of the wider blur that blunts tips, and the depths under the outline over which it fades out. */
const BLUNTING = { radius: 0.095, from: 0.03, to: 0.14 } as const;
/**
 * A broad part's top rises this much above a small one's. `DOME_SMOOTHING` is the radius of the blur that shapes it.
 */
export const DOME_HEIGHT = 0.22;
const DOME_SMOOTHING = 0.26;
const BORDER = 0.35;
const FINEST_SPACING = 0.0135;
const MAX_SAMPLES = 80_000;

/** Rounds convex corners, as a mould does. The blur only ever takes jelly away, so it closes no gap. */
function* blunt(distances: Float32Array, width: number, spacing: number): Job<void> {
  const blurred = distances.slice();
  yield* blur(blurred, width, BLUNTING.radius / spacing);
  yield* inChunks(distances.length, 6000, (at): void => {
    distances[at] += Math.max(blurred[at] - distances[at], 0) * smoothstep(-BLUNTING.to, -BLUNTING.from, distances[at]);
  });
}

/**
 * Converts ink to a smooth signed distance field, with strokes thick enough to simulate. `grain` is the width of one
 * pixel of the original image, in the ink's pixels. `lowestTop` is the thickness of the thinnest part.
 */
export function* heightFieldOf(
  { ink, isBar, scale: perUnit, swell = SWELL }: Mould,
  grain: number,
  lowestTop: number,
): Job<HeightField> {
  const { cover } = ink;
  const [left, top, right, bottom] = ink.extent;
  const size = [(right - left + 1) / perUnit, (bottom - top + 1) / perUnit] as const;
  const spacing = Math.max(FINEST_SPACING, Math.sqrt(((size[0] + 2 * BORDER) * (size[1] + 2 * BORDER)) / MAX_SAMPLES)),
    perSample = perUnit * spacing;
  const [width, height] = size.map((length) => Math.ceil((length + 2 * BORDER) / spacing));
  const first = [(left + right - (width - 1) * perSample) / 2, (top + bottom - (height - 1) * perSample) / 2];
  const inset = 4 + 1.5 * grain;
  const tracing = yield* trace(ink, 2 * (MIN_HALF_STROKE + MIN_HALF_GAP) * perUnit, inset);
  function* nearest(points: readonly number[]): Job<Nearest> {
    const places = new Float32Array(points.length);
    yield* inChunks(points.length, 3000, (at) => void (places[at] = (points[at] - first[at % 2]) / perSample));
    return yield* nearestOf(places, width, height);
  }
  const edges = yield* nearest(tracing.edges),
    strokes = yield* nearest(tracing.strokes),
    gaps = yield* nearest(tracing.gaps);

  const distances = new Float32Array(width * height),
    tops = new Float32Array(width * height),
    sources = new Int32Array(width * height),
    isDeep = new Uint8Array(width * height),
    owners = new Uint16Array(width * height),
    bars = isBar && new Float32Array(width * height);
  const pixelAt = (x: number, y: number): number =>
    (Math.round(y) - PADDING) * (ink.width - 2 * PADDING) + Math.round(x) - PADDING;
  let insideCount = 0;
  yield* byRows(width * 2, height, (row): void => {
    const y = clamp(first[1] + row * perSample, 0, cover.length / ink.width - 1);
    for (let column = 0, at = row * width; column < width; column++, at++) {
      const x = clamp(first[0] + column * perSample, 0, ink.width - 1),
        cell = Math.round(y) * ink.width + Math.round(x),
        isInk = cover[cell] > EDGE;
      const toEdge = Math.sqrt(edges.squares[at]) * spacing;
      const toStroke = Math.sqrt(strokes.squares[at]) * spacing,
        toGap = Math.sqrt(gaps.squares[at]) * spacing;
      const swellHere = mix(SWELL, swell, smoothstep(...SWELL_FADE, toGap));
      const thickened = Math.min((isInk ? -toEdge : toEdge) - swellHere, toStroke - MIN_HALF_STROKE);
      distances[at] = Math.min(Math.max(thickened, MIN_HALF_GAP - toGap), toStroke - LEAST_HALF_STROKE);
      if (distances[at] < 0) insideCount++;
      const withinX = tracing.within[edges.points[at]],
        withinY = tracing.within[edges.points[at] + 1];
      owners[at] = ink.labels[isInk ? cell : Math.round(withinY) * ink.width + Math.round(withinX)];
      isDeep[at] = isInk && toEdge * perUnit > inset ? 1 : 0;
      sources[at] = isDeep[at] ? pixelAt(x, y) : pixelAt(withinX, withinY);
      const isFlat = isBar?.[sources[at]] === 1;
      tops[at] = lowestTop + (distances[at] < 0 && !isFlat ? DOME_HEIGHT : 0);
      if (isFlat && bars) bars[at] = 1;
    }
  });
  // With too many parts, it is better that a dot fuses with its letter than that the word is refused.
  if (ink.parts.length <= MAX_PARTS) yield* separate(distances, owners, width, spacing, MIN_HALF_GAP);
  yield* blunt(distances, width, spacing);
  yield* blur(distances, width, clamp((1.3 * grain) / perUnit, SMOOTHING, 1.7 * SMOOTHING) / spacing);
  yield* blur(tops, width, DOME_SMOOTHING / spacing);
  const area = insideCount * spacing * spacing;
  const relief = yield* reliefOf(distances, tops, bars, width, spacing);
  const origin = first.map((place) => place - PADDING);
  return { relief, sources, isDeep, origin, perSample, size, area, grain: grain / perSample };
}
