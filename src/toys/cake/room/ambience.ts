import type { Palette } from '../../../render/scene.ts';
import { type PaletteName, PALETTES } from '../../../specimens/rainbow-cake/stripes.ts';
import { MAX_CANDLES, MAX_PUDDLES } from '../constants.ts';

/** The rate of the colours' and the daylight's exponential approach to their goals, per second. */
const FADE_RATE = 6;
/** A fade ends when every value is within this share of its goal. */
const ARRIVED = 0.004;

/** The jelly's colours and the room's light. They cross-fade in real time, even while paused. */
export class Ambience {
  /** The room's part of the toy's uniforms, which shaders/lights.wgsl describes. */
  readonly uniforms = {
    flames: new Float32Array(MAX_CANDLES * 4),
    puddles: new Float32Array(MAX_PUDDLES * 8),
    puddleCount: new Float32Array(1),
    torch: new Float32Array(4),
    flameCount: new Float32Array(1),
    daylight: new Float32Array(1),
    fade: new Float32Array(1),
  };
  readonly palette: Palette;
  moving = false;
  private readonly stripes: Float64Array;

  constructor(
    private name: PaletteName,
    private isDark: boolean,
  ) {
    this.stripes = Float64Array.from(PALETTES[name].media.stripes);
    this.palette = { ...PALETTES[name], media: { stripes: this.stripes } };
    this.uniforms.daylight[0] = Number(!isDark);
  }

  fadeTo(name: PaletteName, isDark: boolean): void {
    this.moving ||= name !== this.name || isDark !== this.isDark;
    this.name = name;
    this.isDark = isDark;
  }

  ease(seconds: number): void {
    if (!this.moving) return;
    const { stripes } = this;
    const { daylight } = this.uniforms;
    const wanted = PALETTES[this.name].media.stripes;
    const share = 1 - Math.exp(-FADE_RATE * seconds);
    const dimming = Number(!this.isDark) - daylight[0];
    let remaining = Math.abs(dimming);
    daylight[0] += dimming * share;
    for (let at = 0; at < stripes.length; at++) {
      // The coefficients fade on a log scale, since a linear fade passes through muddy colours.
      const ratio = wanted[at] / stripes[at];
      stripes[at] *= ratio ** share;
      remaining = Math.max(remaining, Math.abs(ratio - 1));
    }
    this.moving = remaining > ARRIVED;
  }
}
