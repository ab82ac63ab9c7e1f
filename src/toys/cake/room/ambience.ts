import type { Palette } from '../../../render/scene.ts';
import { type PaletteName, PALETTES } from '../../../specimens/rainbow-cake/layers.ts';
import { MAX_CANDLES } from '../fire/candles.ts';

/**
 * Where things are in `Scene.extras`, as room.wgsl reads them: a light per candle, the torch's, then daylight, fade and
 * the count of candles.
 */
export const EXTRAS = {
  torch: MAX_CANDLES * 4,
  daylight: MAX_CANDLES * 4 + 4,
  fade: MAX_CANDLES * 4 + 5,
  candles: MAX_CANDLES * 4 + 6,
  length: MAX_CANDLES * 4 + 8,
} as const;

/** Per second. */
const FADE_RATE = 6;
const ARRIVED = 0.004;

/** The jelly's colours and the room's light, which cross-fade in the viewer's time. */
export class Ambience {
  readonly extras = new Float32Array(EXTRAS.length);
  readonly palette: Palette;
  moving = false;
  private readonly media: [number, number, number, number][];

  constructor(
    private name: PaletteName,
    private isDark: boolean,
  ) {
    this.media = PALETTES[name].map((medium) => [...medium]);
    this.palette = { media: this.media, seed: [0, 0, 0] };
    this.extras[EXTRAS.daylight] = Number(!isDark);
  }

  fadeTo(name: PaletteName, isDark: boolean): void {
    this.moving ||= name !== this.name || isDark !== this.isDark;
    this.name = name;
    this.isDark = isDark;
  }

  ease(seconds: number): void {
    if (!this.moving) return;
    const { media, extras } = this,
      wanted = PALETTES[this.name];
    const share = 1 - Math.exp(-FADE_RATE * seconds),
      dimming = Number(!this.isDark) - extras[EXTRAS.daylight];
    let remaining = Math.abs(dimming);
    extras[EXTRAS.daylight] += dimming * share;
    for (let layer = 0; layer < media.length; layer++) {
      for (let channel = 0; channel < 4; channel++) {
        // On a log scale, or every colour would pass through mud.
        const ratio = wanted[layer][channel] / media[layer][channel];
        media[layer][channel] *= ratio ** share;
        remaining = Math.max(remaining, Math.abs(ratio - 1));
      }
    }
    this.moving = remaining > ARRIVED;
  }
}
