import { vec3d } from 'wgpu-matrix';
import type { Job } from '../math/job.ts';
import { type Random, spread, wholeBetween } from '../math/random.ts';
import { Box, type Plane, toTriple, type Triple } from '../math/space.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import { distanceAt, type Field } from '../geometry/fields/field.ts';
import { NotchedField } from '../geometry/fields/notched-field.ts';
import { visitLattice } from '../geometry/lattices/tet-fill.ts';
import type { Embedding } from '../geometry/skinning/tet-locator.ts';
import { cellBounds, meanOf, scatterSites, sortIntoCells } from '../geometry/voronoi.ts';
import { FilledSolid, type Filling } from './filled-solid.ts';
import { type Lump, meshLumps, swell } from './lumps.ts';
import { buildGeometry, type PieceGeometry } from './piece-geometry.ts';

/** One piece of a planned fracture. */
export interface Shard {
  readonly geometry: PieceGeometry;
  /** Ties its nodes to the whole jelly's tets. */
  readonly embedding: Embedding;
  readonly isChip: boolean;
}

/** A region of the jelly, on the way to being a shard. */
interface Part {
  /** The half-spaces that it lies in. */
  readonly bounds: readonly Plane[];
  /** The half-spaces that hold a corner which it has lost. */
  readonly notch?: readonly Plane[];
  readonly isChip?: boolean;
  /** An even spread of points inside it. */
  readonly samples: readonly Triple[];
}

type MeshedPart = Part & Lump & { readonly field: Field; readonly edgeRadius: number };

/** How many Voronoi cells to break into, and how many of them lose a corner, each as the fewest and the most. */
interface Pattern {
  readonly cells: readonly [number, number];
  readonly chipped: readonly [number, number];
  /** The least volume that it suits. */
  readonly minVolume: number;
  readonly attempts: number;
}

/** The patterns to try, in turn. A shape that none of them suits stays in one piece. */
const PATTERNS: readonly Pattern[] = [
  { cells: [5, 7], chipped: [3, 4], minVolume: 0.5, attempts: 60 },
  { cells: [2, 3], chipped: [0, 0], minVolume: 0.01, attempts: 10 },
];
const CHIPS_PER_CORNER = [2, 4] as const;
const CHIP_VOLUME = 0.013;
/** The most of its piece that a corner takes. */
const MAX_CORNER_SHARE = 0.3;
/** Sites are raised or lowered by up to this much, which tilts the walls between them. */
const TILT = 0.3;
/** The tangent of the angle that each side of a notch leans in by. */
const NOTCH_SLOPE = 0.6;
/** By kind of shard: the width that its torn edges are rounded over, and the spacing of its skin's vertices. */
const SKINS = { big: { softness: 0.3, spacing: 0.037 }, chip: { softness: 0.09, spacing: 0.028 } } as const;
const SAMPLE_CUBE = 0.085;
const SAMPLE_VOLUME = SAMPLE_CUBE ** 3 / 2;
/** A shard is at least this many nodes across, however small. */
const MIN_NODES_ACROSS = 2.1;
/** A shard is refused below this share of its expected volume, or if its tets fill less than this share of it. */
const MIN_SIZE = 0.4;
const MIN_FILL = 0.5;

const isInside = (point: Triple, { normal, offset }: Plane): boolean =>
  normal[0] * point[0] + normal[1] * point[1] + normal[2] * point[2] <= offset;

function divide(part: Part, sites: readonly Triple[]): Part[] | null {
  const groups = sortIntoCells(part.samples, sites);
  // Two sites at one point leave a cell empty, and have no wall between them.
  if (groups.some((samples) => samples.length === 0)) return null;
  return groups.map((samples, index): Part => ({
    ...part,
    samples,
    bounds: [...cellBounds(sites[index], sites), ...part.bounds],
  }));
}

/** Two half-spaces that meet in a wedge, and hold so much of a part's far corner. */
function cornerBounds({ samples }: Part, jellyMiddle: Triple, volume: number, random: Random): Plane[] {
  const middle = [...meanOf(samples)];
  const farness = (point: Triple): number =>
    vec3d.distance([...point], middle) + Math.hypot(point[0] - jellyMiddle[0], point[2] - jellyMiddle[2]) / 2;
  const outward = vec3d.normalize(
    vec3d.subtract([...samples.reduce((best, point) => (farness(point) > farness(best) ? point : best))], middle),
  );
  const sideways = vec3d.normalize(vec3d.cross(outward, [spread(random, 0.7), 1, spread(random, 0.7)]));
  const normals = [NOTCH_SLOPE, -NOTCH_SLOPE].map((slope) =>
    vec3d.normalize(vec3d.addScaled(vec3d.negate(outward), sideways, slope)),
  );
  const depths = samples.map((point) =>
    Math.max(...normals.map((normal) => vec3d.dot(normal, [...point]) - vec3d.dot(normal, middle))),
  );
  const depth = depths.toSorted((a, b) => a - b)[Math.round(volume / SAMPLE_VOLUME)];
  return normals.map((normal): Plane => ({ normal: toTriple(normal), offset: vec3d.dot(normal, middle) + depth }));
}

/** Gives what is left of the part, then its chips. */
function chipCorner(part: Part, jellyMiddle: Triple, random: Random): Part[] | null {
  const room = part.samples.length * SAMPLE_VOLUME * MAX_CORNER_SHARE;
  const count = Math.max(
    CHIPS_PER_CORNER[0],
    Math.min(wholeBetween(random, ...CHIPS_PER_CORNER), Math.floor(room / CHIP_VOLUME)),
  );
  if (count * CHIP_VOLUME > room * 1.5) return null;
  const notch = cornerBounds(part, jellyMiddle, count * CHIP_VOLUME, random);
  const samples = part.samples.filter((point) => notch.every((bound) => isInside(point, bound)));
  if (samples.length === 0) return null;
  const corner: Part = { samples, bounds: [...notch, ...part.bounds], isChip: true };
  const chips = divide(corner, scatterSites(samples, count, 4, random));
  return chips && [{ ...part, notch }, ...chips];
}

/** Meshes a part's skin, or gives null if it is in islands or too small. */
function* meshPart(part: Part, whole: Filling, expectedVolume: number): Job<MeshedPart | null> {
  const { softness, spacing } = SKINS[part.isChip ? 'chip' : 'big'];
  const cell = new ClippedField(whole.field, part.bounds, softness);
  const field = part.notch ? new NotchedField(cell, part.notch, softness) : cell;
  const [lump, ...islands] = yield* meshLumps(field, part.samples, 2 * SAMPLE_CUBE, spacing);
  if (!lump || islands.length > 0 || lump.volume < MIN_SIZE * expectedVolume) return null;
  return { ...part, ...lump, field, edgeRadius: softness };
}

/** Fills a part with tets, or gives null if it is too thin. */
function* geometryOf(
  { field, bounds, edgeRadius, skin, volume }: MeshedPart,
  whole: Filling,
): Job<PieceGeometry | null> {
  const spacing = Math.min(whole.spacing, Math.cbrt(volume) / MIN_NODES_ACROSS);
  const walls = [...bounds, ...whole.walls];
  const geometry = yield* buildGeometry(new FilledSolid({ ...whole, field, walls, spacing, edgeRadius }, skin));
  return geometry.shape.tetVolume < MIN_FILL * volume ? null : geometry;
}

/** Makes one random attempt. It gives null if any shard is unusable. */
function* tryFracture(
  whole: PieceGeometry,
  filling: Filling,
  samples: readonly Triple[],
  pattern: Pattern,
  random: Random,
): Job<Shard[] | null> {
  const middle = meanOf(samples);
  const sparse = samples.filter((_, index) => index % 7 === 0).map(([x, , z]): Triple => [x, middle[1], z]);
  const sites = scatterSites(sparse, wholeBetween(random, ...pattern.cells), 3, random).map(([x, y, z]): Triple => [
    x,
    y + spread(random, TILT),
    z,
  ]);
  yield;
  const cells = divide({ bounds: [], samples }, sites);
  if (!cells) return null;
  const chipped = wholeBetween(random, ...pattern.chipped);
  const meshed: MeshedPart[] = [];
  for (const [rank, cell] of cells.toSorted((a, b) => b.samples.length - a.samples.length).entries()) {
    yield;
    const parts = rank < chipped ? chipCorner(cell, middle, random) : [cell];
    if (!parts) return null;
    for (const part of parts) {
      const each = yield* meshPart(part, filling, part.isChip ? CHIP_VOLUME : whole.volume / cells.length);
      if (!each) return null;
      meshed.push(each);
    }
  }
  yield* swell(meshed, whole.volume);
  const shards: Shard[] = [];
  for (const part of meshed) {
    const geometry = yield* geometryOf(part, filling);
    if (!geometry) return null;
    const embedding = yield* whole.shape.locator.embed(geometry.shape.nodes);
    shards.push({ geometry, embedding, isChip: part.isChip ?? false });
  }
  return shards;
}

/**
 * Breaks a filled solid into Voronoi cells, and chips a corner off some of them. Every shard is meshed and ready to
 * swap in.
 */
export function* planFracture(whole: PieceGeometry, random: Random): Job<Shard[]> {
  if (!(whole.solid instanceof FilledSolid)) throw new TypeError('Only a filled solid can be fractured.');
  const { filling } = whole.solid;
  const box = new Box();
  box.fit(whole.skin.positions, 3, whole.skin.positions.length / 3);
  const samples: Triple[] = [];
  yield* visitLattice(box, SAMPLE_CUBE, (x, y, z): void => {
    if (distanceAt(filling.field, x, y, z) < 0) samples.push([x, y, z]);
  });
  for (const pattern of PATTERNS.filter(({ minVolume }) => whole.volume >= minVolume && samples.length > 0)) {
    for (let attempt = 0; attempt < pattern.attempts; attempt++) {
      const shards = yield* tryFracture(whole, filling, samples, pattern, random);
      if (shards) return shards;
    }
  }
  return [{ geometry: whole, isChip: false, embedding: yield* whole.shape.locator.embed(whole.shape.nodes) }];
}
