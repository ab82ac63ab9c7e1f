import { inChunks, inRanges, type Job } from '../../math/job.ts';
import { toTriple } from '../../math/space.ts';
import type { Grid } from '../sculpture.ts';
import type { Bounds } from './bounds.ts';
import { spreadLabels } from './nearest.ts';
import { outerTriangles, type Painted } from './outer-triangles.ts';
import { samplerOf } from './sampler.ts';
import { Voxels } from './voxels.ts';

const COLOURS = {
  /** Along the longest side, and about how many there may be in all. */
  mostSamples: 125,
  budget: 1_150_000,
  /** In cells. */
  margin: 3,
  /** A model is plain if all its channels are within this many levels of each other, and none is darker than that. */
  plainSpread: 12,
  plainLevel: 100,
} as const;

const OPAQUE = 0xff << 24;

/** Whether nobody chose these levels of red, green and blue: they are one light grey, as exporters give by default. */
const isPlain = (darkest: number, lightest: number): boolean =>
  darkest >= COLOURS.plainLevel && lightest - darkest <= COLOURS.plainSpread;

/** Mixes each colour with its neighbours', or an edge between two would be a staircase. */
function* soften({ size, row, layer }: Voxels, colours: Int32Array): Job<void> {
  const steps = [0, 0, 0, -1, 1, -row, row, -layer, layer];
  const softened: number[] = [];
  yield* inRanges(size, 10_000, (from, to) => {
    for (let at = from; at < to; at++) {
      if (colours[at] === 0) continue;
      let [red, green, blue, count] = [0, 0, 0, 0];
      for (const step of steps) {
        const colour = colours[at + step] | 0;
        red += colour & 255;
        green += (colour >> 8) & 255;
        blue += (colour >> 16) & 255;
        count += colour >>> 31;
      }
      softened.push(at, (red / count) | ((green / count) << 8) | ((blue / count) << 16));
    }
  });
  yield* inChunks(softened.length / 2, 10_000, (at) => (colours[softened[2 * at]] = softened[2 * at + 1] | OPAQUE));
}

/** The colour of the nearest outer surface, throughout `bounds`, in the coordinates of the distance grid. */
export function* coloursOf(model: Painted, bounds: Bounds): Job<Grid<Uint8ClampedArray> | null> {
  const { parts } = model.soup;
  const isWhite = parts.every(({ paint }) => !paint.texture && !paint.vertexColours && Math.min(...paint.factor) === 1);
  if (isWhite) return null;

  const spacing = Math.max(
    bounds.longest / (COLOURS.mostSamples - 1.01 - 2 * COLOURS.margin),
    Math.cbrt((bounds.size(0) * bounds.size(1) * bounds.size(2)) / COLOURS.budget),
  );
  const origin = toTriple(bounds.min.map((low) => low - COLOURS.margin * spacing));
  const counts = toTriple([0, 1, 2].map((axis) => Math.ceil(bounds.size(axis) / spacing) + 1 + 2 * COLOURS.margin));
  const grid = new Voxels(counts);
  const labels = yield* outerTriangles(model, grid, { counts, origin, spacing });

  const colourNear = samplerOf(model.soup, spacing);
  let darkest = 255;
  let lightest = 0;
  yield* inRanges(grid.size, 4000, (from, to) => {
    for (let at = from; at < to; at++) {
      if (labels[at] === 0) continue;
      const [x, y, z] = grid.pointOf(at);
      const colour = colourNear(
        labels[at] - 1,
        origin[0] + x * spacing,
        origin[1] + y * spacing,
        origin[2] + z * spacing,
      );
      labels[at] = colour < 0 ? 0 : colour | OPAQUE;
      if (colour < 0) continue;
      darkest = Math.min(darkest, colour & 255, (colour >> 8) & 255, colour >> 16);
      lightest = Math.max(lightest, colour & 255, (colour >> 8) & 255, colour >> 16);
    }
  });
  if (isPlain(darkest, lightest)) return null;
  yield* soften(grid, labels);
  yield* spreadLabels(grid, labels);
  return { counts, origin, spacing, values: new Uint8ClampedArray(labels.buffer) };
}
