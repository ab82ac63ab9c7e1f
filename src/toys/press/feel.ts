import type { Grip } from '../../physics/grab.ts';
import { type Material, STEP_SECONDS } from '../../physics/material.ts';
import type { Framing } from '../../camera/orbit-camera.ts';
import type { FittedSpecimen } from './fitting.ts';

/** The press's overrides of any jelly's material, which let it survive being flattened. */
export const UNDER_PRESSURE = {
  stepSeconds: STEP_SECONDS,
  substeps: 8,
  gravity: 15,
  bulkModulus: 60_000,
  strainLimits: [0.35, 1.8],
  stageRadius: 5,
} as const satisfies Partial<Material>;

/** A long jelly can spread only across itself, so it must stretch further. */
export const CAGED = { ...UNDER_PRESSURE, strainLimits: [0.3, 2.8] } as const satisfies Partial<Material>;

/** Squeezed jelly gets wet and slides on the steel. This is its friction once the gauge reads `WET_PRESSURE` bar. */
export const WET_FRICTION = 0.035;
export const WET_PRESSURE = 12;
/**
 * The share of its stiffness that the jelly keeps at the deepest squash. Softening lets it spread instead of losing
 * volume.
 */
export const YIELDED_STIFFNESS = 0.3;
/** Under reduced motion: the wobble's damping, and the share of the drop and of the burst's throw that is kept. */
export const GENTLE = { wobbleDamping: 4, motionScale: 0.45 } as const;

/** A piece that lands bent by more than this, or folded against a post, is drawn back into shape. */
export const PIECE_TOLERANCE = 0.025;

export const PIECE_GRIP: Grip = { radius: 0.4, stiffness: 7000, slack: 0.22, speed: 11, reach: 9, fullMass: 0.5 };
/** The whole jelly is stuck to the bed, and can only be tugged at. */
export const WHOLE_GRIP: Grip = { ...PIECE_GRIP, slack: 0.12, reach: 0.55 };

/** The camera's pitch for a fruit that lies flat, for a jelly that stands up, and for the squash, in radians. */
const PITCHES = { lying: 0.27, standing: 0.2, level: 0.008 } as const;

export function framingFor({ cagedParts, platen, height }: FittedSpecimen): Framing {
  const uncropped = { target: [0, 0.72, 0], distance: 14, halfWidth: 3.5, halfHeight: 2.1 } as const;
  return {
    target: [0, 0.72, 0],
    pitch: cagedParts ? PITCHES.standing : PITCHES.lying,
    distance: 9,
    halfWidth: 1.85,
    halfHeight: 1.58,
    closeUp: {
      height: 0.52 + height / 12,
      pitch: PITCHES.level,
      halfWidth: platen.halfX > 0 ? 1.85 : 1.6,
      halfHeight: 1.1,
    },
    uncropped: { ...uncropped, closeUp: { ...uncropped, height: uncropped.target[1], pitch: PITCHES.level } },
  };
}
