export interface Quality {
  /** The most device pixels per CSS pixel, and the most pixels in all. */
  readonly pixelRatio: number;
  readonly maxPixels: number;
  /** The side of the floor's shadow, height and light maps. */
  readonly floorMapSize: number;
  readonly shadowTaps: number;
  /**
   * How far a coarser skin may stray from the true one among many pieces, in the picture's pixels: see `DetailLevel`.
   * A small picture is enlarged, facets and all, so it allows fewer.
   */
  readonly skinErrorPixels: number;
  readonly marchSteps: number;
  /** How many reflections are followed inside the jelly. */
  readonly bounces: number;
  /** Whether it draws smoke, the haloes of flames and every sprinkle. */
  readonly allParticles: boolean;
}

export type QualityName = 'high' | 'medium' | 'low';

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  high: {
    pixelRatio: 2,
    maxPixels: 2.6e6,
    floorMapSize: 320,
    shadowTaps: 28,
    skinErrorPixels: 2.2,
    marchSteps: 9,
    bounces: 2,
    allParticles: true,
  },
  medium: {
    pixelRatio: 1.5,
    maxPixels: 1.4e6,
    floorMapSize: 256,
    shadowTaps: 22,
    skinErrorPixels: 1.6,
    marchSteps: 8,
    bounces: 2,
    allParticles: true,
  },
  low: {
    pixelRatio: 1,
    maxPixels: 0.29e6,
    floorMapSize: 192,
    shadowTaps: 14,
    skinErrorPixels: 1.1,
    marchSteps: 5,
    bounces: 1,
    allParticles: true,
  },
};

/** The limit on a texture's side on the weakest phones. */
const MAX_SIDE = 4096;

/** The pixels to draw for each CSS pixel of a stage. */
export const pixelRatioFor = (
  { pixelRatio, maxPixels }: Quality,
  width: number,
  height: number,
  screenRatio: number,
): number =>
  Math.min(screenRatio, pixelRatio, Math.sqrt(maxPixels / (width * height)), MAX_SIDE / Math.max(width, height));

const { high, medium, low } = QUALITIES;

/**
 * The steps of `quality="auto"`: pixel ratio twice, then shadows, effects and particles, and as a last resort a soft
 * picture.
 */
export const QUALITY_LADDER: readonly Quality[] = [
  high,
  { ...high, pixelRatio: medium.pixelRatio, maxPixels: medium.maxPixels, skinErrorPixels: medium.skinErrorPixels },
  { ...high, pixelRatio: low.pixelRatio, maxPixels: 0.7e6, skinErrorPixels: low.skinErrorPixels },
  { ...low, maxPixels: 0.5e6, marchSteps: high.marchSteps, bounces: high.bounces },
  low,
  { ...low, allParticles: false },
  { ...low, allParticles: false, pixelRatio: 0.7, maxPixels: 0.16e6 },
];
