import type { Job } from '../../math/job.ts';
import { clamp } from '../../math/scalar.ts';
import { capsOf } from './caps.ts';
import { spreadLabels } from './nearest.ts';
import type { Shells } from './shells.ts';
import { Surfels } from './surfels.ts';
import { Triangle } from './triangle.ts';
import type { Voxels } from './voxels.ts';
import { AIR, WALL, Walls } from './walls.ts';

/** Everything that air from outside cannot reach, whichever way the triangles face and however they overlap. */
export interface Hull {
  /** The signed distance in cells. It is rough, and a sheet has no inside. */
  readonly field: Float32Array;
  /** `AIR` for each sample that is outside. */
  readonly marks: Uint8Array;
  /** The outer surface. */
  readonly surfels: Surfels;
  /** For each surfel, whether it is on a cap and not on the model itself. */
  readonly isOnCap: readonly boolean[];
}

/** A sample is over a triangle's face, and not off a corner of the model, if the cosine to its normal is above this. */
const OVER_FACE = 0.75;

/** Adds the triangle's nearest point to a sample in the air. */
function addSurfel(surfels: Surfels, triangle: Triangle, x: number, y: number, z: number): number {
  triangle.approach(x, y, z);
  const { normal } = triangle;
  const awayX = x - triangle.at(0);
  const awayY = y - triangle.at(1);
  const awayZ = z - triangle.at(2);
  const distance = Math.sqrt(awayX * awayX + awayY * awayY + awayZ * awayZ) || 1;
  const cosine = (awayX * normal[0] + awayY * normal[1] + awayZ * normal[2]) / distance;
  const side = Math.sign(cosine);
  return Math.abs(cosine) > OVER_FACE
    ? surfels.add(x - awayX, y - awayY, z - awayZ, side * normal[0], side * normal[1], side * normal[2])
    : surfels.add(x - awayX, y - awayY, z - awayZ, awayX / distance, awayY / distance, awayZ / distance);
}

/** `corners` are triangles in the grid's coordinates, and `isKept` has a flag for each of their shells. */
export function* hullOf(voxels: Voxels, corners: Float32Array, shells: Shells, isKept: Uint8Array): Job<Hull> {
  const { row, layer } = voxels;
  const firstCap = corners.length / 9;
  const walls = new Walls(voxels);
  yield* walls.draw(corners, 0, (index) => isKept[shells.shellOf[index]] === 1);
  yield* walls.letAirIn();
  const caps = yield* capsOf(corners, shells, isKept, walls);
  if (caps.length > 0) {
    yield* walls.draw(caps, firstCap, () => true);
    yield* walls.letAirIn();
  }
  const { marks, nearest } = walls;

  // Only the air beside a wall is asked where the surface is, so inner geometry has no say.
  const surfels = new Surfels();
  const isOnCap: boolean[] = [];
  const labels = new Int32Array(voxels.size);
  const triangle = new Triangle();
  yield* voxels.eachRow(1, (start, y, z) => {
    for (let x = 1, at = start + 1; x < row - 1; x++, at++) {
      if (marks[at] !== AIR) continue;
      const beside =
        marks[at - 1] | marks[at + 1] | marks[at - row] | marks[at + row] | marks[at - layer] | marks[at + layer];
      if (!(beside & WALL)) continue;
      const isCap = nearest[at] >= firstCap;
      triangle.load(isCap ? caps : corners, isCap ? nearest[at] - firstCap : nearest[at]);
      labels[at] = addSurfel(surfels, triangle, x, y, z);
      isOnCap.push(isCap);
    }
  });

  const squares = yield* spreadLabels(voxels, labels);
  const field = new Float32Array(voxels.size);
  yield* voxels.eachRow(0, (start, y, z) => {
    for (let x = 0, at = start; x < row; x++, at++) {
      // A tangent plane is exact for a face. That air is one or two cells from the surface, which bounds its error.
      const height = surfels.heightOver(labels[at], x, y, z);
      const reach = Math.sqrt(squares[at]);
      field[at] = marks[at] === AIR ? clamp(height, reach + 0.2, reach + 1.8) : clamp(height, -reach, 1.8 - reach);
    }
  });
  return { field, marks, surfels, isOnCap };
}
