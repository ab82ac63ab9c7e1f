import type { Job } from '../math/job.ts';
import type { Triple } from '../math/space.ts';
import { type Point, direction } from '../geometry/planar/polygon.ts';
import { Slab } from '../geometry/fields/slab.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import { FilledSolid, type Filling } from '../cutting/filled-solid.ts';
import { buildGeometry, type PieceGeometry } from '../cutting/piece-geometry.ts';
import type { Palette } from '../render/scene.ts';

/** One jelly for the press. It lies on y = 0 in its rest frame. */
export interface Gummy {
  shape(): Omit<Filling, 'spacing'>;
  readonly height: number;
  /**
   * The turn about the vertical that it is set down with, and the press frame's turn that keeps the posts clear of it.
   */
  readonly yaw: number;
  readonly frameYaw: number;
  /** The gauge's reading per unit of force on the platen. */
  readonly barPerLoad: number;
  readonly palette: Palette;
}

const REACH: Triple = [1.15, 0.8, 1.15];
const SKIN_SPACING = 0.037;
const NODE_SPACING = 0.19;
const ARC_STEPS = 30;
const HALF_DISC_ROUNDING = 0.11;

/** Its flat side lies along the x axis, and it bulges toward +z. */
export function halfDisc(radius: number, thickness: number): Slab {
  const inner = radius - HALF_DISC_ROUNDING;
  const arc = Array.from({ length: ARC_STEPS + 1 }, (_, step): Point => {
    const { x, z } = direction((Math.PI * step) / ARC_STEPS);
    return { x: x * inner, z: z * inner };
  });
  return new Slab(arc, { thickness, corner: HALF_DISC_ROUNDING, bevel: HALF_DISC_ROUNDING });
}

export function* buildGummy(gummy: Gummy): Job<PieceGeometry> {
  const shape = gummy.shape();
  yield;
  return yield* buildGeometry(
    new FilledSolid({ ...shape, spacing: NODE_SPACING }, yield* surfaceNets(shape.field, REACH, SKIN_SPACING)),
  );
}
