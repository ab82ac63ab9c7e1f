import { commonestColour } from '../../math/colour.ts';
import { type Job, jobOf } from '../../math/job.ts';
import { seededRandom, spread } from '../../math/random.ts';
import { clamp, mix, smoothstep } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';
import { bubble } from '../../geometry/inclusion.ts';
import { Extrusion } from '../../geometry/fields/extrusion.ts';
import { STEP_SECONDS } from '../../physics/material.ts';
import { ExtrudedSolid } from '../../cutting/extruded-solid.ts';
import type { Framing } from '../../camera/orbit-camera.ts';
import type { Palette } from '../../render/scene.ts';
import {
  type AdjustableMaterial,
  type Handling,
  type MeshedSpecimen,
  meshSpecimen,
  type Specimen,
} from '../specimen.ts';
import { artworkTextureOf } from './artwork-texture.ts';
import type { Background } from './background.ts';
import { MAX_PARTS } from './constants.ts';
import { findInk, type Pixels } from './ink.ts';
import { DOME_HEIGHT, type HeightField, heightFieldOf, type Mould, SWELL } from './height-field.ts';
import { mouldOfPicture } from './picture.ts';
import { readingOrderOf } from './reading-order.ts';
import { plumpnessOf, scaleOf } from './scale.ts';

/** A word or an image, as the browser drew it. */
export interface Artwork {
  readonly pixels: Pixels;
  /** What is behind the artwork of an opaque picture. */
  readonly background: Background;
  /** The width of one pixel of the original image, measured in `pixels`. */
  readonly grain: number;
  readonly isWord: boolean;
  readonly isRightToLeft?: boolean;
}

export const POSES = ['flat', 'stand'] as const;
export type Pose = (typeof POSES)[number];

export const CUSTOM_ANATOMY = 'custom';
export { MAX_PARTS };
/** The range of `maxPieces`. Within it, the cap allows about three pieces per letter. */
const MAX_PIECES = [24, 64] as const;
/** Artwork with a large area is seen from far off, so it is simulated more coarsely, for about the same cost. */
const RESOLUTIONS = {
  fine: { cellSpacing: 0.24, substeps: 6 },
  coarse: { cellSpacing: 0.3, substeps: 4 },
} as const;
const COARSE_AREA = 13;
/** The range of the skin's vertex spacing. It grows with the artwork's area, to bound the vertex count. */
const SKIN_SPACINGS = [0.036, 0.062] as const;
const BUBBLES_PER_AREA = 7;
/** The camera's pitch for short and for long artwork, in radians. A long word's small letters need a higher view. */
const PITCHES = [0.94, 1.14] as const;
/** A logo is known by its proportions, so it is seen from at least this high. */
const PICTURE_PITCH = 1.04;

/** Each pose's thickness at its thinnest, for narrow and for plump strokes. */
const LOWEST_TOPS = { flat: [0.36, 0.42], stand: [0.66, 0.66] } as const;
/** How far a plump word's outline is dilated. A logo is known by its proportions, and swells less. */
const WORD_SWELL = 0.055;
/** A standing word is seen from a little above, and takes this share of the stage's width or height. */
const STANDING = { pitch: 0.2, width: 0.86, height: 0.86 } as const;

/** The preset colours for a word that is given no colour, in sRGB from 0 to 255. */
export const FLAVOURS = {
  crimson: [237, 28, 60],
  golden: [255, 179, 15],
  rose: [255, 122, 162],
} as const satisfies Record<string, Triple>;

const MATERIAL: Omit<AdjustableMaterial, 'stageRadius' | 'substeps'> = {
  stepSeconds: STEP_SECONDS,
  gravity: 14,
  shapeStiffness: [300, 2400],
  strainStiffening: 6,
  shapeTolerance: 0.05,
  bulkModulus: [600, 1600],
  edgeDamping: [0.06, 0.8],
  wobbleDamping: [0.5, 7],
  rollingDamping: 3.5,
  airDrag: 0.25,
  staticFriction: 0.85,
  kineticFriction: 0.65,
  contactFriction: 0.35,
  contactSteps: 2,
  maxSpeed: 12,
};

const HANDLING: Handling = {
  grip: { radius: 0.4, stiffness: 6000, slack: 0.2, speed: 11, reach: 6, fullMass: 0.6 },
  nudge: 1.9,
  opening: 0,
  parting: 1.3,
  gap: 0.7,
};

/** The illustrative scale that converts the readouts to real units. */
export const CUSTOM_UNITS = { centimetresPerUnit: 2.5, gramsPerCubicCentimetre: 1.3 };

/** `keepsOwn` is whether the artwork's own colours show, where it has any. */
const paletteOf = ([red, green, blue]: Triple, keepsOwn: boolean, pose: Pose, isWord: boolean): Palette => ({
  media: {
    flesh: [red / 255, green / 255, blue / 255, Number(keepsOwn)],
    stands: [Number(pose === 'stand')],
    isPicture: [Number(!isWord)],
  },
  seed: [0, 0, 0],
});

const resolutionOf = (area: number): { cellSpacing: number; substeps: number } =>
  area > COARSE_AREA ? RESOLUTIONS.coarse : RESOLUTIONS.fine;

function flatFraming(across: number, deep: number, isWord: boolean): Framing {
  const length = Math.max(across, deep);
  const pitch = Math.max(mix(...PITCHES, smoothstep(4, 10, length)), isWord ? 0 : PICTURE_PITCH);
  return {
    target: [0, 0.25, 0],
    pitch,
    distance: 4 + length * 1.5,
    halfWidth: across * 0.56 + 0.3,
    halfHeight: deep * 0.56 * Math.sin(pitch) + 0.55,
  };
}

function standingFraming(across: number, tall: number): Framing {
  return {
    target: [0, tall * 0.48, 0],
    pitch: STANDING.pitch,
    distance: 5 + Math.max(across, tall) * 1.7,
    halfWidth: across / 2 / STANDING.width,
    halfHeight: (tall / 2 + 0.05) / STANDING.height,
    room: [1.04, 1.04],
  };
}

function specimenOf(
  { size: [across, deep], area }: HeightField,
  solids: readonly ExtrudedSolid[],
  pose: Pose,
  isWord: boolean,
): Specimen {
  const length = Math.max(across, deep);
  return {
    shape: () => jobOf(() => solids),
    material: { ...MATERIAL, substeps: resolutionOf(area).substeps, stageRadius: Math.hypot(across, deep) / 2 + 1.2 },
    varieties: Object.fromEntries(
      Object.entries(FLAVOURS).map(([name, colour]) => [name, paletteOf(colour, true, pose, isWord)]),
    ),
    dye: (colour) => paletteOf(colour, false, pose, isWord),
    anatomy: CUSTOM_ANATOMY,
    handling: HANDLING,
    yaw: 0,
    keepsLayout: true,
    stands: pose === 'stand',
    scale: clamp(length / 4, 1, 1.6),
    dropHeight: 0.4,
    maxPieces: clamp(3 * solids.length + 4, ...MAX_PIECES),
    framing: pose === 'stand' ? standingFraming(across, deep) : flatFraming(across, deep, isWord),
    ...CUSTOM_UNITS,
  };
}

function* mouldOfWord(pixels: Pixels): Job<Mould | null> {
  const ink = yield* findInk(pixels, null, true);
  if (!ink) return null;
  const scale = scaleOf(ink, 'word');
  return { ink, pixels, scale, swell: mix(SWELL, WORD_SWELL, plumpnessOf(ink, scale)) };
}

/**
 * Builds and meshes a jelly in the shape of some artwork. If the artwork has no parts or more than `MAX_PARTS`, it
 * returns their number instead.
 */
export function* cast(
  { pixels, background, grain, isWord, isRightToLeft = false }: Artwork,
  pose: Pose = 'flat',
): Job<MeshedSpecimen | number> {
  const mould = yield* isWord ? mouldOfWord(pixels) : mouldOfPicture(pixels, background);
  if (!mould) return 0;
  const [narrowTop, plumpTop] = LOWEST_TOPS[pose];
  const lowestTop = mix(narrowTop, plumpTop, plumpnessOf(mould.ink, mould.scale));
  const heightField = yield* heightFieldOf(mould, grain, lowestTop);
  const { relief, area } = heightField;
  const [across, deep] = heightField.size;
  const random = seededRandom(7);
  const bubbles = Array.from({ length: across * deep * BUBBLES_PER_AREA }, () =>
    bubble([spread(random, across / 2), 0.1 + random() * (lowestTop - 0.08), spread(random, deep / 2)], 0.032, random),
  );
  const skinSpacing = clamp(Math.sqrt(area) * 0.015, ...SKIN_SPACINGS);
  const solids = yield* ExtrudedSolid.partsOf({
    extrusion: new Extrusion(relief, pose === 'stand'),
    height: lowestTop + DOME_HEIGHT,
    bubbles,
    skinSpacing,
    cellSpacing: resolutionOf(area).cellSpacing,
  });
  if (solids.length === 0 || solids.length > MAX_PARTS) return solids.length;
  const artwork = yield* artworkTextureOf(heightField, mould.pixels, isWord);
  // The lower half of a picture's texture holds only its colours.
  const juice = isWord ? undefined : commonestColour(artwork.texels.subarray(artwork.texels.length / 2));
  const meshed = yield* meshSpecimen({ ...specimenOf(heightField, solids, pose, isWord), artwork, juice });
  return { ...meshed, places: readingOrderOf(meshed.geometries, isRightToLeft) };
}
