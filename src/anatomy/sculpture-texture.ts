import { inChunks, type Job } from '../math/job.ts';
import { toTriple, type Triple } from '../math/space.ts';
import { type Field, Probe } from '../geometry/fields/field.ts';
import type { Grid, GridLayout } from '../geometry/sculpture.ts';
import type { ArtworkTexture } from '../render/scene.ts';
import { ATLAS_WIDTH, DEEPEST } from './constants.ts';

type Texels = Grid<Uint8ClampedArray>;
type Layout = Record<string, number[]>;

/** A sculpture as sculpture.wgsl reads it: a texture, and the fields of `Media` that say where each grid is in it. */
export interface SculptureTexture {
  readonly artwork: ArtworkTexture;
  readonly layout: Readonly<Layout>;
}

/** The spacing of the distances that rays are marched through, and of the flesh's colours, in simulation units. */
const SHAPE_SPACING = 0.06;
const FLESH_SPACING = 0.1;
/** A flesh colour is a mean of the colours within this many of its spacings. */
const FLESH_BLUR = 1.2;

/** A grid with the same bounds as another. */
const respaced = ({ counts, origin, spacing: before }: GridLayout, spacing: number): GridLayout => ({
  counts: toTriple(counts.map((count) => Math.ceil(((count - 1) * before) / spacing) + 1)),
  origin,
  spacing,
});

/** The fields of `Media` that say where a grid is, in rest space and in the texture. */
const placeOf = (name: string, { counts, origin, spacing }: GridLayout, top: number): Layout => ({
  [`${name}Origin`]: [...origin, 1 / spacing],
  [`${name}Counts`]: [...counts, top],
});

/** The layout of the texture of a shape with no colours. */
export const plainLayoutOf = (bounds: GridLayout): Layout => placeOf('shape', respaced(bounds, SHAPE_SPACING), 0);

function* fillGrid(
  { counts, origin, spacing }: GridLayout,
  chunk: number,
  fill: (point: Float64Array, values: Uint8ClampedArray, at: number) => void,
): Job<Texels> {
  const values = new Uint8ClampedArray(counts[0] * counts[1] * counts[2] * 4),
    point = new Float64Array(3);
  yield* inChunks(values.length / 4, chunk, (index): void => {
    for (let axis = 0, rest = index; axis < 3; rest = (rest / counts[axis++]) | 0)
      point[axis] = origin[axis] + (rest % counts[axis]) * spacing;
    fill(point, values, index * 4);
  });
  return { counts, origin, spacing, values };
}

/** Each texel holds the surface's normal, and the distance. */
function shapeOf(field: Field, bounds: GridLayout): Job<Texels> {
  const probe = new Probe();
  return fillGrid(respaced(bounds, SHAPE_SPACING), 500, (point, values, at): void => {
    probe.point.set(point);
    field.sample(probe);
    for (let axis = 0; axis < 3; axis++) values[at + axis] = (probe.normal[axis] + 1) * 127.5;
    values[at + 3] = (probe.distance + DEEPEST) * 255;
  });
}

/** The colours without their small features, which would otherwise run through the jelly as streaks. */
function fleshOf(colours: Texels): Job<Texels> {
  const { counts, origin, spacing } = colours;
  const taps = new Int32Array(27),
    mean = new Float64Array(3);
  return fillGrid(respaced(colours, FLESH_SPACING), 100, (point, values, at): void => {
    mean.fill(0);
    for (let tap = 0; tap < 27; tap++) {
      let index = 0;
      for (let axis = 2, rest = tap; axis >= 0; axis--, rest = (rest / 3) | 0) {
        const place = (point[axis] + ((rest % 3) - 1) * FLESH_BLUR * FLESH_SPACING - origin[axis]) / spacing;
        index = index * counts[axis] + Math.min(Math.max(Math.round(place), 0), counts[axis] - 1);
      }
      taps[tap] = index * 4;
      for (let channel = 0; channel < 3; channel++) mean[channel] += colours.values[index * 4 + channel] / 27;
    }
    // The tap nearest to the mean is one of the model's own colours, where the mean of two would be mud.
    let best = Infinity;
    for (let tap = 0; tap < 27; tap++) {
      let square = 0;
      for (let channel = 0; channel < 3; channel++)
        square += (colours.values[taps[tap] + channel] - mean[channel]) ** 2;
      if (square >= best) continue;
      best = square;
      for (let channel = 0; channel < 3; channel++) values[at + channel] = colours.values[taps[tap] + channel];
    }
  });
}

const slicesPerRow = ([across]: Triple): number => Math.floor(ATLAS_WIDTH / across);

/** Lays each grid's slices along z out in rows, one grid under another. */
export function* sculptureTextureOf(field: Field, bounds: GridLayout, colours: Texels | null): Job<SculptureTexture> {
  const grids = Object.entries<Texels>({
    shape: yield* shapeOf(field, bounds),
    ...(colours && { coat: colours, body: yield* fleshOf(colours) }),
  });
  const rowsOf = ({ counts }: Texels): number => Math.ceil(counts[2] / slicesPerRow(counts)) * counts[1];
  const height = grids.reduce((sum, [, grid]) => sum + rowsOf(grid), 0);
  const texels = new Uint8ClampedArray(ATLAS_WIDTH * height * 4),
    layout: Layout = {};
  let top = 0;
  for (const [name, grid] of grids) {
    const { counts, values } = grid;
    const [across, up, deep] = counts,
      perRow = slicesPerRow(counts),
      first = top;
    yield* inChunks(up * deep, 200, (line): void => {
      const slice = Math.floor(line / up),
        y = first + Math.floor(slice / perRow) * up + (line % up);
      texels.set(
        values.subarray(line * across * 4, (line + 1) * across * 4),
        (y * ATLAS_WIDTH + (slice % perRow) * across) * 4,
      );
    });
    Object.assign(layout, placeOf(name, grid, top));
    top += rowsOf(grid);
  }
  // With no colours, the shaders read the shape in their place, and ignore it.
  if (!colours) for (const name of ['coat', 'body']) Object.assign(layout, placeOf(name, grids[0][1], 0));
  return { artwork: { width: ATLAS_WIDTH, height, texels, scale: [1 / ATLAS_WIDTH, 1 / height] }, layout };
}
