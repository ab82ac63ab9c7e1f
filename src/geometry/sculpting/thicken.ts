import { inChunks, type Job } from '../../math/job.ts';
import type { Hull } from './hull.ts';
import { spreadLabels } from './nearest.ts';
import { SURFEL, Surfels } from './surfels.ts';
import type { Voxels } from './voxels.ts';

/** Two faces make a thin part, and not an edge, if the cosine of the angle between them is above this. */
const FACING = 0.7;

/** Toward the 26 neighbours of a cell, packed. */
const DIRECTIONS = Float64Array.from(
  Array.from({ length: 27 }, (_, index) => [
    (index % 3) - 1,
    (Math.floor(index / 3) % 3) - 1,
    Math.floor(index / 9) - 1,
  ])
    .filter((step) => step.some(Boolean))
    .flatMap((step) => step.map((along) => along / Math.hypot(...step))),
);

/** How far it is through the solid from a surfel to a face opposite, or Infinity if that is over `limit`. */
function thicknessAt(voxels: Voxels, { field, surfels: { values } }: Hull, at: number, limit: number): number {
  const below = (depth: number): number =>
    voxels.sample(
      field,
      values[at] - depth * values[at + 3],
      values[at + 1] - depth * values[at + 4],
      values[at + 2] - depth * values[at + 5],
    );
  for (let depth = 1; depth < limit + 1.5;) {
    const distance = below(depth);
    if (distance > 0.5) {
      const slope = (below(depth + 1.5) - distance) / 1.5;
      // The far side of a part may be a narrow gap, where the distance soon falls again.
      const steepest = Math.max(slope, distance - below(depth - 1));
      return steepest > FACING ? Math.max(0, depth - distance / Math.min(steepest, 1)) : Infinity;
    }
    depth += Math.max(0.7, 0.5 - distance);
  }
  return Infinity;
}

/** Whether a thin spot is only a low ridge or a stud on something thick, which needs no help to hold. */
function isRelief(voxels: Voxels, field: Float32Array, x: number, y: number, z: number, radius: number): boolean {
  const reach = 1.7 * radius;
  let towardX = 0;
  let towardY = 0;
  let towardZ = 0;
  let total = 0;
  for (let at = 0; at < DIRECTIONS.length; at += 3) {
    const probe = voxels.indexNear(
      x + reach * DIRECTIONS[at],
      y + reach * DIRECTIONS[at + 1],
      z + reach * DIRECTIONS[at + 2],
    );
    const depth = -field[probe] - 0.75 * radius;
    if (depth <= 0) continue;
    towardX += depth * DIRECTIONS[at];
    towardY += depth * DIRECTIONS[at + 1];
    towardZ += depth * DIRECTIONS[at + 2];
    total += depth;
  }
  const length = Math.hypot(towardX, towardY, towardZ);
  // With bulk on opposite sides it is a neck, and with more of itself beyond it is the root of a limb.
  if (length <= total / 2) return false;
  const away = -radius / length;
  return voxels.sample(field, x + away * towardX, y + away * towardY, z + away * towardZ) > 0.2 * radius;
}

/** The hull's field, with a ball of `radius` cells added round the middle of every part that is thinner than one. */
export function* thicken(voxels: Voxels, hull: Hull, radius: number): Job<Float32Array> {
  const { field, surfels, isOnCap } = hull;
  const { values } = surfels;
  const middles = new Surfels();
  const labels = new Int32Array(voxels.size);
  yield* inChunks(surfels.count, 200, (surfel) => {
    if (isOnCap[surfel]) return;
    const at = SURFEL * surfel;
    const half = thicknessAt(voxels, hull, at, 2 * radius) / 2;
    if (half >= radius) return;
    const x = values[at] - half * values[at + 3];
    const y = values[at + 1] - half * values[at + 4];
    const z = values[at + 2] - half * values[at + 5];
    const cell = voxels.indexNear(x, y, z);
    if (!labels[cell] && !isRelief(voxels, field, x, y, z, radius)) labels[cell] = middles.add(x, y, z, 0, 0, 0);
  });
  const thickened = field.slice();
  if (middles.count === 0) return thickened;
  yield* spreadLabels(voxels, labels);
  yield* voxels.eachRow(0, (start, y, z) => {
    for (let x = 0, at = start; x < voxels.row; x++, at++)
      thickened[at] = Math.min(field[at], middles.distanceTo(labels[at], x, y, z) - radius);
  });
  return thickened;
}
