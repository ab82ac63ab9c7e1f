import { clamp } from '../../math/scalar.ts';
import type { BoundaryWalls } from '../../physics/boundary-walls.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import { BED_CORE, BED_CORNER } from './constants.ts';
import { HEADROOM } from './machine-model.ts';

/** The walls, in order: the view's front, back, left and right, the ceiling, and the bed's four edges. */
export const WALL_COUNT = 9;
/** The minimum and maximum distances from the middle of the bed to a wall. */
const DEPTH_RANGE = [1.35, 2.2] as const;
const WIDTH_RANGE = [1.35, 4] as const;
/** The walls enclose only this share of the view's width, since perspective leans a tall piece outward. */
const WIDTH_SHARE = 0.9;
const FRONT_MARGIN = 0.08;

function setWall(walls: Float64Array, wall: number, x: number, z: number, offset: number): void {
  const length = Math.sqrt(x * x + z * z);
  walls[wall * 4] = x / length;
  walls[wall * 4 + 2] = z / length;
  walls[wall * 4 + 3] = offset / length;
}

/** Sets the walls that never move: the ceiling, and the edges of the bed, which is rotated by `yaw`. */
export function fenceBed({ walls }: BoundaryWalls, yaw: number): void {
  walls[4 * 4 + 1] = 1;
  walls[4 * 4 + 3] = HEADROOM;
  for (let side = 0; side < 4; side++) {
    const angle = yaw + (side * Math.PI) / 2;
    setWall(
      walls,
      5 + side,
      Math.sin(angle),
      Math.cos(angle),
      (side % 2 === 0 ? BED_CORE.halfZ : BED_CORE.halfX) + BED_CORNER,
    );
  }
}

/**
 * Fits four walls round the floor that is visible in the camera's free rectangle. Zooming in does not bring them
 * closer.
 */
export function fitWalls({ walls }: BoundaryWalls, { yaw, pitch, zoom, focal, free, framing }: OrbitCamera): void {
  const { target, distance } = framing;
  const away = distance / Math.min(zoom, 1),
    sine = Math.sin(pitch),
    cosine = Math.cos(pitch);
  const eyeHeight = target[1] + away * sine,
    eyeOut = away * cosine;
  const downward = free.height / 2 / focal,
    sideways = (WIDTH_SHARE * free.width) / 2 / focal;
  const front = clamp(
    eyeOut - (eyeHeight * (cosine - downward * sine)) / (sine + downward * cosine) - FRONT_MARGIN,
    DEPTH_RANGE[0],
    DEPTH_RANGE[1],
  );
  const back = clamp(
    (eyeHeight * (cosine + downward * sine)) / Math.max(sine - downward * cosine, 1e-3) - eyeOut,
    DEPTH_RANGE[0],
    DEPTH_RANGE[1],
  );
  const halfWidth = clamp(sideways * (eyeOut * cosine + eyeHeight * sine), WIDTH_RANGE[0], WIDTH_RANGE[1]);
  // The sides open out with distance, as the view does.
  const flare = (halfWidth * cosine) / (eyeOut * cosine + eyeHeight * sine);
  const outX = Math.sin(yaw),
    outZ = Math.cos(yaw);
  setWall(walls, 0, outX, outZ, front);
  setWall(walls, 1, -outX, -outZ, back);
  setWall(walls, 2, outX * flare - outZ, outZ * flare + outX, halfWidth);
  setWall(walls, 3, outX * flare + outZ, outZ * flare - outX, halfWidth);
}
