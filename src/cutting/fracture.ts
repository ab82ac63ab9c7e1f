import { vec3d } from 'wgpu-matrix';
import type { Job } from '../math/job.ts';
import { type Random, spread, wholeBetween } from '../math/random.ts';
import { Box, type Plane, toTriple, type Triple } from '../math/space.ts';
import { MeshClipper, isConnected, type Shell } from '../geometry/surfaces/mesh-clipper.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import { distanceAt, type Field } from '../geometry/fields/field.ts';
import { NotchedField } from '../geometry/fields/notched-field.ts';
import { volumeInside } from '../geometry/surfaces/surface.ts';
import { visitLattice } from '../geometry/lattices/tet-fill.ts';
import type { Embedding } from '../geometry/skinning/tet-locator.ts';
import { cellBounds, meanOf, scatterSites, sortIntoCells } from '../geometry/voronoi.ts';
import { FilledSolid, type Filling } from './filled-solid.ts';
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
  readonly shell: Shell;
  readonly field: Field;
  readonly walls: readonly Plane[];
  /** An even spread of points inside it. */
  readonly samples: readonly Triple[];
}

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
const TILT = 0.075;
/** The tangent of the angle that each side of a notch leans in by. */
const NOTCH_SLOPE = 0.6;
/** The skin's edges are sharp. Its normals, and contact, round them over this width. */
const SOFTNESS = 0.055;
const CAP_SPACING = 0.075;
const SAMPLE_CUBE = 0.085;
const SAMPLE_VOLUME = SAMPLE_CUBE ** 3 / 2;
/** A shard is at least this many nodes across, however small. */
const MIN_NODES_ACROSS = 1.7;
/** A shard is refused below this share of its expected volume, or if its tets fill less than this share of it. */
const MIN_SIZE = 0.4;
const MIN_FILL = 0.6;

const isInside = (point: Triple, { normal, offset }: Plane): boolean =>
  normal[0] * point[0] + normal[1] * point[1] + normal[2] * point[2] <= offset;

function* divide(clipper: MeshClipper, part: Part, sites: readonly Triple[]): Job<Part[] | null> {
  const groups = sortIntoCells(part.samples, sites),
    cells: Part[] = [];
  // Two sites at one point leave a cell empty. They have no wall between them, and clipping by it would never end.
  if (groups.some((samples) => samples.length === 0)) return null;
  for (const [index, samples] of groups.entries()) {
    const bounds = cellBounds(sites[index], sites);
    const shell = yield* clipper.clip(part.shell, bounds);
    if (!shell) return null;
    cells.push({
      shell,
      samples,
      field: new ClippedField(part.field, bounds, SOFTNESS),
      walls: [...bounds, ...part.walls],
    });
  }
  return cells;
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
function* chipCorner(clipper: MeshClipper, part: Part, jellyMiddle: Triple, random: Random): Job<Part[] | null> {
  const room = part.samples.length * SAMPLE_VOLUME * MAX_CORNER_SHARE;
  const count = Math.max(
    CHIPS_PER_CORNER[0],
    Math.min(wholeBetween(random, ...CHIPS_PER_CORNER), Math.floor(room / CHIP_VOLUME)),
  );
  if (count * CHIP_VOLUME > room * 1.5) return null;
  const bounds = cornerBounds(part, jellyMiddle, count * CHIP_VOLUME, random);
  const shells = yield* clipper.notch(part.shell, bounds);
  if (!shells) return null;
  const samples = part.samples.filter((point) => bounds.every((bound) => isInside(point, bound)));
  const corner: Part = {
    shell: shells[1],
    samples,
    field: new ClippedField(part.field, bounds, SOFTNESS),
    walls: [...bounds, ...part.walls],
  };
  const chips = yield* divide(clipper, corner, scatterSites(samples, count, 4, random));
  return chips && [{ ...part, shell: shells[0], field: new NotchedField(part.field, bounds, SOFTNESS) }, ...chips];
}

/** Meshes a part, or gives null if it is in islands, too small or too thin. */
function* geometryOf(
  clipper: MeshClipper,
  { shell, field, walls }: Part,
  whole: Filling,
  expectedVolume: number,
): Job<PieceGeometry | null> {
  const skin = yield* clipper.toSurface(shell, field);
  const volume = yield* volumeInside(skin);
  if (volume < MIN_SIZE * expectedVolume || !isConnected(skin)) return null;
  const spacing = Math.min(whole.spacing, Math.cbrt(volume) / MIN_NODES_ACROSS);
  const geometry = yield* buildGeometry(
    new FilledSolid({ ...whole, field, walls, spacing, edgeRadius: SOFTNESS }, skin),
  );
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
  const clipper = new MeshClipper(whole.skin, CAP_SPACING);
  const middle = meanOf(samples);
  const sparse = samples.filter((_, index) => index % 7 === 0).map(([x, , z]): Triple => [x, middle[1], z]);
  const sites = scatterSites(sparse, wholeBetween(random, ...pattern.cells), 3, random).map(([x, y, z]): Triple => [
    x,
    y + spread(random, TILT),
    z,
  ]);
  yield;
  const cells = yield* divide(
    clipper,
    { shell: clipper.whole, field: filling.field, walls: filling.walls, samples },
    sites,
  );
  if (!cells) return null;
  const chipped = wholeBetween(random, ...pattern.chipped);
  const shards: Shard[] = [];
  for (const [rank, cell] of cells.toSorted((a, b) => b.samples.length - a.samples.length).entries()) {
    const parts = rank < chipped ? yield* chipCorner(clipper, cell, middle, random) : [cell];
    if (!parts) return null;
    for (const [index, part] of parts.entries()) {
      const isChip = index > 0;
      const geometry = yield* geometryOf(clipper, part, filling, isChip ? CHIP_VOLUME : whole.volume / cells.length);
      if (!geometry) return null;
      shards.push({ geometry, isChip, embedding: yield* whole.shape.locator.embed(geometry.shape.nodes) });
    }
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
