import type { Job } from '../math/job.ts';
import { type Random, wholeBetween } from '../math/random.ts';
import { Box, type Plane, type Triple } from '../math/space.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import { ConvexField } from '../geometry/fields/convex-field.ts';
import { distanceAt } from '../geometry/fields/field.ts';
import { visitLattice } from '../geometry/lattices/tet-fill.ts';
import type { Surface } from '../geometry/surfaces/surface.ts';
import { cellBounds, scatterSites, sortIntoCells } from '../geometry/voronoi.ts';
import { CagedSolid } from './caged-solid.ts';
import type { Filling } from './filled-solid.ts';
import type { Shard } from './fracture.ts';
import { areaOf, type Lump, meshLumps, swell, volumeOf } from './lumps.ts';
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

/** A lump, and the walls of the cell that it came from. */
type BoundedLump = Lump & Pick<Cell, 'bounds'>;

/** The number of Voronoi cells in a whole jelly: so many, and so many more for each of its parts, up to a limit. */
const CELLS = { base: 7, perPart: 1.8, most: 28 } as const;
/** In a part with this many cells or more, the two smallest are divided again, into chips. */
const MIN_CELLS_FOR_CHIPS = 6;
const CHIPS_PER_CELL = [3, 4] as const;
/** A shard is a chip if it has less than this share of a mean cell's volume. */
const CHIP_SHARE = 0.55;
const SAMPLES_PER_CELL = 60;
const MAX_SKIN_SPACING = 0.028;
/**
 * For each attempt to divide a part: the width that a torn edge is rounded over, in skin spacings. Rounding takes more
 * from a thin part, so it lessens. After the last attempt the part stays whole.
 */
const SOFTNESSES = [5, 3.8, 3, 2.4, 2];
/** An attempt fails if its lumps hold less than this share of the part. */
const MIN_KEPT = 0.82;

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

function* lumpsOf({ skin, volume, field }: JellyPart, count: number, random: Random): Job<BoundedLump[]> {
  const unbroken = [{ bounds: [], skin, volume }];
  if (count < 2) return unbroken;
  // The lumps are meshed as finely as the part was. Surface nets make about 1.5 vertices per square of their grid.
  const vertexCount = skin.positions.length / 3,
    spacing = Math.min(Math.sqrt((1.5 * (yield* areaOf(skin))) / vertexCount), MAX_SKIN_SPACING);
  const sampleCube = Math.cbrt((2 * volume) / (count * SAMPLES_PER_CELL)),
    samples: Triple[] = [];
  yield* visitLattice(new Box().fit(skin.positions, 3, vertexCount), sampleCube, (x, y, z): void => {
    if (distanceAt(field, x, y, z) < 0) samples.push([x, y, z]);
  });
  if (samples.length === 0) return unbroken;
  for (const softness of SOFTNESSES) {
    const cells = divide({ bounds: [], samples }, count, random)
      .toSorted((a, b) => a.samples.length - b.samples.length)
      .flatMap((cell, rank) =>
        rank < 2 && count >= MIN_CELLS_FOR_CHIPS ? divide(cell, wholeBetween(random, ...CHIPS_PER_CELL), random) : cell,
      );
    const lumps: BoundedLump[] = [];
    for (const { bounds, samples: within } of cells) {
      yield;
      const rounded = new ClippedField(field, bounds, softness * spacing);
      for (const lump of yield* meshLumps(rounded, within, 2.5 * sampleCube, spacing)) lumps.push({ ...lump, bounds });
    }
    if (volumeOf(lumps) < MIN_KEPT * volume || lumps.length > 2 * count + 4) continue;
    yield* swell(lumps, volume);
    return lumps;
  }
  return unbroken;
}

/**
 * Breaks the parts of a caged jelly into Voronoi cells. Each connected lump of a cell is a shard, in a cage of its own,
 * so any holes and branches will do.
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
