import type { Body } from './body.ts';
import type { Material } from './material.ts';
import type { Constraint } from './world.ts';

/** A node found outside a wall is pushed back in at this speed, in units per second. */
const RETURN_SPEED = 1.6;
/** The walls stop pushing a body in once it is this many seconds overdue to rest, since it must be stuck. */
const MAX_OVERDUE_SECONDS = 1.5;

/** Invisible, frictionless walls that may move at any time. They stop nodes inside, and ease back any outside. */
export class BoundaryWalls implements Constraint {
  /** Per wall: its outward normal and its offset. */
  readonly walls: Float64Array;

  constructor(
    private readonly bodies: readonly Body[],
    wallCount: number,
  ) {
    this.walls = new Float64Array(wallCount * 4);
  }

  solve({ stepSeconds, substeps, maxSpeed }: Material): void {
    const { bodies, walls } = this;
    for (let index = 0; index < bodies.length; index++) {
      const { positions, previous, nodeCount, asleep, box, sleepDetector } = bodies[index];
      const { min, max } = box;
      if (asleep) continue;
      const returnStep =
        sleepDetector.overdueSeconds < MAX_OVERDUE_SECONDS ? (RETURN_SPEED * stepSeconds) / substeps : 0;
      for (let wall = 0; wall < walls.length; wall += 4) {
        const nx = walls[wall],
          ny = walls[wall + 1],
          nz = walls[wall + 2],
          offset = walls[wall + 3];
        const furthest =
          nx * (nx > 0 ? max[0] : min[0]) + ny * (ny > 0 ? max[1] : min[1]) + nz * (nz > 0 ? max[2] : min[2]);
        if (furthest + maxSpeed * stepSeconds < offset) continue;
        for (let at = 0; at < nodeCount * 4; at += 4) {
          const limit = Math.max(
            offset,
            previous[at] * nx + previous[at + 1] * ny + previous[at + 2] * nz - returnStep,
          );
          const excess = positions[at] * nx + positions[at + 1] * ny + positions[at + 2] * nz - limit;
          if (excess <= 0) continue;
          positions[at] -= nx * excess;
          positions[at + 1] -= ny * excess;
          positions[at + 2] -= nz * excess;
        }
      }
    }
  }
}
