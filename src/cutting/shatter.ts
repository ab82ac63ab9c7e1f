import { vec3d } from 'wgpu-matrix';
import { inChunks, type Job } from '../math/job.ts';
import { type Random, wholeBetween } from '../math/random.ts';
import { Box, type Plane, toTriple, type Triple } from '../math/space.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import { ConvexField } from '../geometry/fields/convex-field.ts';
import { distanceAt } from '../geometry/fields/field.ts';
import { visitLattice } from '../geometry/lattices/tet-fill.ts';
import { componentsOf } from '../geometry/surfaces/components.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import { type Surface, volumeInside } from '../geometry/surfaces/surface.ts';
import { cellBounds, scatterSites, sortIntoCells } from '../geometry/voronoi.ts';
import { CagedSolid } from './caged-solid.ts';
import type { Filling } from './filled-solid.ts';
import type { Shard } from './fracture.ts';
import { buildGeometry, type PieceGeometry } from './piece-geometry.ts';

/** One connected part of a jelly, such as a letter. It may have any shape. */
export interface JellyPart extends Filling {
  readonly skin: Surface;
  readonly volume: number;
  readonly fineness: number;
}

/** A region of a part, and an even spread of points in it. */
interface Cell {
  readonly bounds: readonly Plane[];
  readonly samples: readonly Triple[];
}

/** A connected piece of a cell. */
interface Lump {
  readonly bounds: readonly Plane[];
  readonly skin: Surface;
  readonly volume: number;
}

/** The number of Voronoi cells in a whole jelly: so many, and so many more for each of its parts, up to a limit. */
const CELLS = { base: 7, perPart: 1.8, most: 28 } as const;
/** In a part with this many cells or more, the two smallest are divided again, into chips. */
const MIN_CELLS_FOR_CHIPS = 6;
const CHIPS_PER_CELL = [3, 4] as const;
/** A shard is a chip if it has less than this share of a mean cell's volume. */
const CHIP_SHARE = 0.55;
const SAMPLES_PER_CELL = 60;
const MAX_SKIN_SPACING = 0.028;
/** In skin spacings: the width that a torn edge is rounded over, and the side of the smallest lump that is kept. */
const SOFTNESS = 3.2;
const MIN_SIDE = 3;
/** Rounding takes this area off an edge's section, in squared skin spacings. */
const ROUNDING_LOSS = 2.4;
/** A part is divided again if its lumps hold less than this share of it. After so many attempts it stays whole. */
const MIN_KEPT = 0.95;
const ATTEMPTS = 4;

function* areaOf({ positions, triangles }: Surface): Job<number> {
  const [first, second] = [vec3d.create(), vec3d.create()];
  let area = 0;
  yield* inChunks(triangles.length / 3, 1000, (triangle): void => {
    for (let axis = 0; axis < 3; axis++) {
      const start = positions[triangles[triangle * 3] * 3 + axis];
      first[axis] = positions[triangles[triangle * 3 + 1] * 3 + axis] - start;
      second[axis] = positions[triangles[triangle * 3 + 2] * 3 + axis] - start;
    }
    area += vec3d.length(vec3d.cross(first, second, first)) / 2;
  });
  return area;
}

function divide({ bounds, samples }: Cell, count: number, random: Random): Cell[] {
  const sites = scatterSites(samples, count, 2, random);
  const groups = sortIntoCells(samples, sites);
  // Of two sites at one point, one has an empty cell.
  const used = sites.filter((_, index) => groups[index].length > 0);
  return used.map((site): Cell => ({
    bounds: [...cellBounds(site, used), ...bounds],
    samples: groups[sites.indexOf(site)],
  }));
}

/** Meshes what a part has in a cell. Its edges are rounded, and it may be in several lumps. */
function* lumpsIn(part: JellyPart, { min, max }: Box, bounds: readonly Plane[], spacing: number): Job<Lump[]> {
  const field = new ClippedField(part.field, bounds, SOFTNESS * spacing);
  const reach = toTriple(max.map((high, axis) => (high - min[axis]) / 2 + spacing)),
    middle = toTriple(max.map((high, axis) => (high + min[axis]) / 2));
  const lumps: Lump[] = [];
  for (const skin of yield* componentsOf(yield* surfaceNets(field, reach, spacing, middle))) {
    const volume = yield* volumeInside(skin);
    if (volume > (MIN_SIDE * spacing) ** 3) lumps.push({ bounds, skin, volume });
  }
  return lumps;
}

function* lumpsOf(part: JellyPart, count: number, random: Random): Job<Lump[]> {
  const { skin, volume, field } = part;
  const unbroken = [{ bounds: [], skin, volume }];
  if (count < 2) return unbroken;
  const box = new Box().fit(skin.positions, 3, skin.positions.length / 3),
    samples: Triple[] = [];
  // The lumps are meshed as finely as the part was. Surface nets make about 1.5 vertices per square of their grid.
  const area = yield* areaOf(skin),
    spacing = Math.min(Math.sqrt((1.5 * area) / (skin.positions.length / 3)), MAX_SKIN_SPACING);
  // The cells overlap a little, to make up for the rounding. A torn face's rim is to its area as the skin is to the volume.
  const overlap = (ROUNDING_LOSS * spacing ** 2 * area) / volume;
  const grown = ({ normal, offset }: Plane): Plane => ({ normal, offset: offset + overlap });
  yield* visitLattice(box, Math.cbrt((2 * volume) / (count * SAMPLES_PER_CELL)), (x, y, z): void => {
    if (distanceAt(field, x, y, z) < 0) samples.push([x, y, z]);
  });
  for (let attempt = 0; attempt < ATTEMPTS && samples.length > 0; attempt++) {
    const cells = divide({ bounds: [], samples }, count, random).toSorted(
      (a, b) => a.samples.length - b.samples.length,
    );
    const lumps: Lump[] = [];
    for (const [rank, cell] of cells.entries()) {
      yield;
      const isChipped = rank < 2 && count >= MIN_CELLS_FOR_CHIPS;
      for (const each of isChipped ? divide(cell, wholeBetween(random, ...CHIPS_PER_CELL), random) : [cell])
        lumps.push(...(yield* lumpsIn(part, box, each.bounds.map(grown), spacing)));
    }
    const kept = lumps.reduce((sum, lump) => sum + lump.volume, 0);
    if (kept >= MIN_KEPT * volume && lumps.length <= 2 * count + 4) return lumps;
  }
  return unbroken;
}

/**
 * Breaks the parts of a caged jelly into Voronoi cells, and meshes each connected lump afresh from the part's distance
 * field. Unlike clipping the skin, that works for any holes and branches.
 */
export function* planShatter(whole: PieceGeometry, parts: readonly JellyPart[], random: Random): Job<Shard[]> {
  const cellVolume = whole.volume / Math.min(CELLS.base + CELLS.perPart * parts.length, CELLS.most);
  const shards: Shard[] = [];
  for (const part of parts) {
    for (const { bounds, skin, volume } of yield* lumpsOf(part, Math.round(part.volume / cellVolume), random)) {
      const walls = [...bounds, ...part.walls];
      const cage = yield* ConvexField.around(
        skin.positions,
        bounds.map(({ normal }) => normal),
      );
      const geometry = yield* buildGeometry(new CagedSolid({ ...part, field: cage, walls }, skin, cage, part.fineness));
      const embedding = yield* whole.shape.locator.embed(geometry.shape.nodes);
      shards.push({ geometry, embedding, isChip: volume < CHIP_SHARE * cellVolume });
    }
  }
  return shards;
}
