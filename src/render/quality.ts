export interface Quality {
  /** The most device pixels per CSS pixel, and the most pixels in all. */
  readonly pixelRatio: number;
  readonly maxPixels: number;
  /** The side of the floor's shadow, height and light maps. */
  readonly floorMapSize: number;
  readonly shadowTaps: number;
  readonly marchSteps: number;
  /** Reflections followed inside the jelly. */
  readonly bounces: number;
  /** Whether it draws smoke, the haloes of flames and every sprinkle. */
  readonly allParticles: boolean;
}

export type QualityName = 'high' | 'medium' | 'low';

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  high: { pixelRatio: 2, maxPixels: 2.6e6, floorMapSize: 320, shadowTaps: 20, marchSteps: 12, bounces: 2, allParticles: true },
  medium: { pixelRatio: 1.5, maxPixels: 1.4e6, floorMapSize: 256, shadowTaps: 16, marchSteps: 10, bounces: 2, allParticles: true },
  low: { pixelRatio: 1, maxPixels: 0.6e6, floorMapSize: 160, shadowTaps: 10, marchSteps: 8, bounces: 1, allParticles: true },
};

const { high, medium, low } = QUALITIES;

/** The steps of `quality="auto"`: pixel ratio twice, then shadows, effects and particles, and as a last resort a soft picture. */
export const QUALITY_LADDER: readonly Quality[] = [
  high,
  { ...high, pixelRatio: medium.pixelRatio, maxPixels: medium.maxPixels },
  { ...high, pixelRatio: low.pixelRatio, maxPixels: low.maxPixels },
  { ...low, marchSteps: high.marchSteps, bounces: high.bounces },
  low,
  { ...low, allParticles: false },
  { ...low, allParticles: false, pixelRatio: 0.7, maxPixels: 0.3e6 },
];
