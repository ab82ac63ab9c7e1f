import { inChunks, type Job } from '../math/job.ts';
import { seededRandom } from '../math/random.ts';
import { clamp } from '../math/scalar.ts';
import type { Triple } from '../math/space.ts';
import type { Field } from '../geometry/fields/field.ts';
import { bubble } from '../geometry/inclusion.ts';
import type { GridLayout } from '../geometry/sculpture.ts';
import { VOXEL, Voxels } from '../geometry/voxels.ts';
import { MIN_RADIUS, SculptedSolid } from '../cutting/sculpted-solid.ts';
import type { Specimen } from './specimen.ts';
import { WHOLE_FRUIT } from './whole-fruit.ts';

/** The defaults for a figure about three units long. */
export const SCULPTED = {
  ...WHOLE_FRUIT,
  material: {
    ...WHOLE_FRUIT.material,
    gravity: 11,
    shapeStiffness: [750, 4600],
    wobbleDamping: [0.9, 10],
    rollingDamping: 3,
    topplesFreely: true,
    shapeTolerance: 0.12,
    stageRadius: 3.2,
  },
  handling: {
    grip: { radius: 0.55, stiffness: 8000, slack: 0.25, speed: 12, reach: 7, fullMass: 2 },
    nudge: 2,
    opening: 4.5,
    parting: 1.7,
  },
  keepsLayout: true,
  dropHeight: 0.15,
  scale: 1.6,
} as const satisfies Partial<Specimen>;

/** The preset colours in sRGB. They are warmer than a word's, since thick jelly deepens them. */
export const FIGURE_FLAVOURS = {
  crimson: [245, 32, 38],
  golden: [255, 180, 15],
  rose: [255, 128, 156],
} as const satisfies Record<string, Triple>;

/** A figure is tall, so the usual room for scattered pieces would make the camera back away from a whole one. */
export const FIGURE_ROOM = [1.2, 1.22] as const;

/** About how many cells and skin vertices a whole jelly has. They keep it to the cost of a whole fruit. */
const CELL_COUNT = 330;
const VERTEX_COUNT = 17_000;
const MIN_CELL_SPACING = 0.2;
const MIN_SKIN_SPACING = 0.034;
const BUBBLES_PER_VOLUME = 12;
/** Jelly of the usual firmness bears a column of itself this tall. Legs and necks that bear more are firmer. */
const BEARING = { height: 1.1, mostFirmness: 14 } as const;

/** Gives a firmness for each height, from the volume above that height and the area that it rests on. */
function* firmnessByLoad(points: Float32Array, reach: number): Job<(x: number, y: number) => number> {
  const areas: number[] = [];
  const levelOf = (y: number): number => Math.max(Math.round(y / VOXEL), 0);
  yield* inChunks(points.length / 3, 500, (index): void => {
    const level = levelOf(points[index * 3 + 1]);
    areas[level] = (areas[level] ?? 0) + 1;
  });
  const loads = new Float32Array(areas.length);
  for (let level = areas.length - 1, above = 0; level >= 0; above += areas[level--] ?? 0) {
    // A rounded underside flattens under its load, so it is the widest level within reach that bears it.
    const area = Math.max(1, ...areas.slice(level, level + levelOf(reach) + 1).filter(Boolean));
    loads[level] = (above * VOXEL) / area;
  }
  return (_, y) => clamp((loads[levelOf(y)] ?? 0) / BEARING.height, 1, BEARING.mostFirmness);
}

/** Makes a solid of each separate object in a field, which must lie within a grid's bounds. */
export function* sculptedSolids(field: Field, bounds: GridLayout): Job<SculptedSolid[]> {
  const voxels = yield* Voxels.inside(field, bounds);
  const { parts } = voxels.partsWithin([], MIN_RADIUS);
  yield;
  const { area } = voxels;
  let cellSpacing = MIN_CELL_SPACING;
  while (voxels.volume + 0.3 * area * cellSpacing > CELL_COUNT * cellSpacing ** 3) cellSpacing += 0.01;
  const skinSpacing = Math.max(Math.sqrt((1.7 * area) / VERTEX_COUNT), MIN_SKIN_SPACING);

  const random = seededRandom(7),
    solids: SculptedSolid[] = [];
  for (const part of parts) {
    const points = yield* part.points();
    const bubbles = Array.from({ length: part.volume * BUBBLES_PER_VOLUME }, () => {
      const at = Math.floor((random() * points.length) / 3) * 3;
      return bubble([points[at], points[at + 1], points[at + 2]], 0.042, random);
    });
    const firmnessAt = yield* firmnessByLoad(points, cellSpacing / 3);
    solids.push(new SculptedSolid({ field, volume: part.volume, bubbles, skinSpacing, cellSpacing, firmnessAt }, part));
  }
  return solids;
}
