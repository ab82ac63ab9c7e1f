import type { Job } from '../math/job.ts';
import { mixLog } from '../math/scalar.ts';
import type { Triple } from '../math/space.ts';
import type { Grip } from '../physics/grab.ts';
import type { Material } from '../physics/material.ts';
import { buildGeometry, type PieceGeometry } from '../cutting/piece-geometry.ts';
import type { Solid } from '../cutting/solid.ts';
import type { Framing } from '../camera/orbit-camera.ts';
import type { ArtworkTexture, Palette } from '../render/scene.ts';

/** A fixed value, or the values at the two ends of a slider, which are mixed on a log scale. */
export type Adjustable = number | readonly [number, number];

type ByFirmness = 'shapeStiffness' | 'bulkModulus';
type ByDamping = 'edgeDamping' | 'wobbleDamping' | 'airDrag';

/** A `Material` whose stiffness runs from trembling to set, and whose damping runs from lively to syrupy. */
export type AdjustableMaterial = Readonly<
  Omit<Material, ByFirmness | ByDamping> & Record<ByFirmness | ByDamping, Adjustable>
>;

/** How a jelly answers the hand and the knife. Speeds are per second. */
export interface Handling {
  readonly grip: Grip;
  /** The speed that a nudge gives it. */
  readonly nudge: number;
  /** How fast fresh halves swing open to show their faces, in radians. */
  readonly opening: number;
  /** How fast fresh halves slide apart. Thin ones would otherwise hardly show the cut. */
  readonly parting: number;
}

/** The definition of one kind of jelly. The study and the press both take any. Lengths are simulation units. */
export interface Specimen {
  /** Gives a solid for each separate part. They share one rest frame. */
  shape(): Job<readonly Solid[]>;
  readonly material: AdjustableMaterial;
  /** The colours that it comes in, by name. The first is the default. */
  readonly varieties: Readonly<Record<string, Palette>>;
  /** For a jelly that can be any colour: the palette for one, given in sRGB from 0 to 255. */
  dye?(colour: Triple): Palette;
  /** The name of its folder, whose WGSL files say what is inside it. */
  readonly anatomy: string;
  /** A picture for those files to read. */
  readonly artwork?: ArtworkTexture;

  readonly handling: Handling;
  readonly maxPieces: number;
  /** The turn about the vertical that it is set down with, in radians. */
  readonly yaw: number;
  /** Whether its parts are set down where they lie in the rest frame, as a word's letters are. Otherwise it is centred. */
  readonly keepsLayout?: boolean;
  readonly dropHeight: number;
  /** Its size, where the melon slice is 1. The knife and the floor's shadows are scaled by it. */
  readonly scale: number;
  readonly framing: Framing;
  /** The study's words for it, if components/study/strings.ts has none. A line break in one is kept. */
  readonly words?: { readonly heading: string; readonly caption: string; readonly alt: string };
  /** The illustrative scale of the readouts. */
  readonly centimetresPerUnit: number;
  readonly gramsPerCubicCentimetre: number;
}

/** A specimen with each of its parts meshed. */
export interface MeshedSpecimen {
  readonly specimen: Specimen;
  readonly geometries: readonly PieceGeometry[];
}

export function* meshSpecimen(specimen: Specimen): Job<MeshedSpecimen> {
  const geometries: PieceGeometry[] = [];
  for (const solid of yield* specimen.shape()) {
    yield;
    geometries.push(yield* buildGeometry(solid));
  }
  return { specimen, geometries };
}

const valueAt = (value: Adjustable, slider: number): number =>
  typeof value === 'number' ? value : mixLog(...value, slider);

/** A specimen's material with its two sliders set, each from 0 to 1. */
export function materialOf({ material }: Specimen, firmness: number, damping: number): Material {
  return {
    ...material,
    shapeStiffness: valueAt(material.shapeStiffness, firmness),
    bulkModulus: valueAt(material.bulkModulus, firmness),
    edgeDamping: valueAt(material.edgeDamping, damping),
    wobbleDamping: valueAt(material.wobbleDamping, damping),
    airDrag: valueAt(material.airDrag, damping),
  };
}

/** A colour beats a variety, where the specimen can be dyed. A variety that it lacks gives its first. */
export const paletteOf = (specimen: Specimen, variety?: string, colour?: Triple | null): Palette =>
  (colour && specimen.dye?.(colour)) ?? specimen.varieties[variety ?? ''] ?? Object.values(specimen.varieties)[0];
