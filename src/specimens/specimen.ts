import type { Job } from '../math/job.ts';
import type { Grip } from '../physics/grab.ts';
import type { Material } from '../physics/material.ts';
import { buildGeometry, type PieceGeometry } from '../cutting/piece-geometry.ts';
import type { Solid } from '../cutting/solid.ts';
import type { Framing } from '../camera/orbit-camera.ts';
import type { Palette, Scene } from '../render/scene.ts';

/** A setting's values at the two ends of its slider. They are mixed on a log scale. */
export type Range = readonly [number, number];

export interface Feel extends Omit<
  Material,
  'stepSeconds' | 'shapeStiffness' | 'bulkModulus' | 'edgeDamping' | 'wobbleDamping'
> {
  /** From trembling to set. */
  readonly shapeStiffness: Range;
  readonly bulkModulus: Range;
  /** From lively to syrupy. */
  readonly edgeDamping: Range;
  readonly wobbleDamping: Range;
  readonly grip: Grip;
  /** The speed of a nudge, in units per second. */
  readonly nudge: number;
  /** How fast fresh halves swing open to show their faces, in radians per second. */
  readonly opening: number;
  /** How fast they slide apart, in units per second. Thin ones would otherwise hardly show the cut. */
  readonly parting?: number;
}

/** All that makes one kind of jelly, but for its shape. */
export interface Traits extends Pick<Scene, 'artwork' | 'extras'> {
  /** The turn about the vertical that it is set down with. */
  readonly yaw: number;
  /** Its size beside the slice. The knife and the floor's shadows are scaled by it. */
  readonly scale: number;
  readonly dropHeight: number;
  readonly maxPieces: number;
  readonly feel: Feel;
  readonly framing: Framing;
  /** The first is the default. */
  readonly varieties: Readonly<Record<string, Palette>>;
  /** The illustrative scale of the readouts. */
  readonly centimetresPerUnit: number;
  readonly gramsPerCubicCentimetre: number;
}

export interface Specimen extends Traits {
  whole(): Solid;
}

export function* buildWhole(specimen: Specimen): Job<PieceGeometry> {
  const solid = specimen.whole();
  yield;
  return yield* buildGeometry(solid);
}
