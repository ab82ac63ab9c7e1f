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

/** A `Material` whose stiffness and damping values may follow the firmness and damping sliders. */
export type AdjustableMaterial = Readonly<
  Omit<Material, ByFirmness | ByDamping> & Record<ByFirmness | ByDamping, Adjustable>
>;

/** How a jelly responds to the hand and the knife. */
export interface Handling {
  readonly grip: Grip;
  /** The upward speed that a nudge gives the jelly, in units per second. */
  readonly nudge: number;
  /** How fast fresh halves swing open to show their faces, in radians per second. */
  readonly opening: number;
  /** How fast fresh halves slide apart, in units per second. Thin ones would otherwise hardly show the cut. */
  readonly parting: number;
  /** For a low, flat jelly: how far apart its halves are slid, if the near one would hide the cut from the viewer. */
  readonly gap?: number;
  /**
   * For a round fruit: the radius of the patch that a hand holds before it is cut, which is wide so that all of it
   * stretches. Such a fruit sticks to the floor, and its first cut lays it open.
   */
  readonly wholeGripRadius?: number;
}

/** The definition of one kind of jelly. The study and the press both take any. Lengths are simulation units. */
export interface Specimen {
  /** Builds a solid for each separate part. They share one rest frame. */
  shape(): Job<readonly Solid[]>;
  readonly material: AdjustableMaterial;
  /** The specimen's palettes, by name. The first is the default. */
  readonly varieties: Readonly<Record<string, Palette>>;
  /** Makes a palette from an sRGB colour, from 0 to 255. Only a jelly that can be any colour defines it. */
  dye?(colour: Triple): Palette;
  /** The colour of its juice unless it is dyed, in sRGB from 0 to 255. The default is crimson. */
  readonly juice?: Triple;
  /** The name of the specimen's folder, whose WGSL files define its interior. */
  readonly anatomy: string;
  /** A texture that those WGSL files sample. */
  readonly artwork?: ArtworkTexture;
  /** Makes that texture, where it takes work. `meshSpecimen` gives a specimen that has the result as its `artwork`. */
  drawArtwork?(): Job<ArtworkTexture>;

  readonly handling: Handling;
  readonly maxPieces: number;
  /** The initial rotation about y, in radians. */
  readonly yaw: number;
  /** Whether the parts start where they lie in the rest frame, as a word's letters do. Otherwise each is centred. */
  readonly keepsLayout?: boolean;
  /** Whether it is stood on its edge, with its top toward the viewer, and each part is held softly in its place. */
  readonly stands?: boolean;
  readonly dropHeight: number;
  /** The specimen's size relative to the melon slice. The knife and the floor's shadows are scaled by it. */
  readonly scale: number;
  readonly framing: Framing;
  /** The study's text for this specimen, if components/study/strings.ts has none. Line breaks are kept. */
  readonly words?: { readonly heading: string; readonly caption: string; readonly alt: string };
  /** The illustrative scale of the readouts. */
  readonly centimetresPerUnit: number;
  readonly gramsPerCubicCentimetre: number;
}

/** Where one of a jelly's separate parts belongs. */
export interface PartPlace {
  /** The number of its letter, in reading order. A dot or an accent shares its letter's. */
  readonly letter: number;
  /** For a dot or an accent: the index of the part that it belongs to. */
  readonly base: number | null;
}

/** A specimen with each of its parts meshed. */
export interface MeshedSpecimen {
  readonly specimen: Specimen;
  readonly geometries: readonly PieceGeometry[];
  /** For lettering: a place for each geometry. */
  readonly places?: readonly PartPlace[];
}

export function* meshSpecimen(specimen: Specimen): Job<MeshedSpecimen> {
  const geometries: PieceGeometry[] = [];
  for (const solid of yield* specimen.shape()) {
    yield;
    geometries.push(yield* buildGeometry(solid));
  }
  if (specimen.artwork || !specimen.drawArtwork) return { specimen, geometries };
  return { specimen: { ...specimen, artwork: yield* specimen.drawArtwork() }, geometries };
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

/** A colour overrides a variety if the specimen can be dyed. An unknown variety falls back to the first. */
export const paletteOf = (specimen: Specimen, variety?: string, colour?: Triple | null): Palette =>
  (colour && specimen.dye?.(colour)) ?? specimen.varieties[variety ?? ''] ?? Object.values(specimen.varieties)[0];
