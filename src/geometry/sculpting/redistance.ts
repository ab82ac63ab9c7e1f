import { inChunks, type Job } from '../../math/job.ts';
import { clamp, mix, smoothstep } from '../../math/scalar.ts';
import { Bounds } from './bounds.ts';
import { spreadLabels } from './nearest.ts';
import { Surfels } from './surfels.ts';
import type { Voxels } from './voxels.ts';

/** Between these distances, in cells, the smooth field gives way to the measured one, which is less smooth. */
const HANDOVER = [1.5, 4] as const;
/** It does so sooner inside, where blurring has made the middle of a thin part too shallow. */
const INNER_HANDOVER = [1, 2.5] as const;

/** Makes a field a true distance again without moving its surface. Returns the box round that, or null if it has none. */
export function* redistance(voxels: Voxels, field: Float32Array): Job<Bounds | null> {
  const { row, layer } = voxels;
  const surfels = new Surfels();
  const labels = new Int32Array(voxels.size);
  yield* voxels.eachRow(1, (start, y, z) => {
    for (let x = 1, at = start + 1; x < row - 1; x++, at++) {
      if (field[at] >= 0) continue;
      if (
        Math.max(field[at - 1], field[at + 1], field[at - row], field[at + row], field[at - layer], field[at + layer]) <
        0
      )
        continue;
      const slopeX = (field[at + 1] - field[at - 1]) / 2;
      const slopeY = (field[at + row] - field[at - row]) / 2;
      const slopeZ = (field[at + layer] - field[at - layer]) / 2;
      const slope = Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ) || 1;
      const step = Math.min(-field[at] / slope, 1) / slope;
      labels[at] = surfels.add(
        x + step * slopeX,
        y + step * slopeY,
        z + step * slopeZ,
        slopeX / slope,
        slopeY / slope,
        slopeZ / slope,
      );
    }
  });
  if (surfels.count === 0) return null;
  yield* spreadLabels(voxels, labels);
  yield* voxels.eachRow(0, (start, y, z) => {
    for (let x = 0, at = start; x < row; x++, at++) {
      // The surfel is seldom the very nearest point, so the way to it is a little too long.
      const direct = surfels.distanceTo(labels[at], x, y, z);
      const distance = clamp(Math.abs(surfels.heightOver(labels[at], x, y, z)), direct - 0.5, direct);
      const isInside = field[at] < 0;
      const handover = isInside ? INNER_HANDOVER : HANDOVER;
      field[at] = mix(field[at], isInside ? -distance : distance, smoothstep(handover[0], handover[1], distance));
    }
  });
  const bounds = new Bounds();
  yield* inChunks(surfels.count, 4000, (surfel) => bounds.include(surfels.values, 2 * surfel, 2 * surfel + 1));
  return bounds;
}
