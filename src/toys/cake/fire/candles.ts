import { vec3 } from 'wgpu-matrix';
import { mix } from '../../../math/scalar.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Breath } from './breath.ts';
import { Candle } from './candle.ts';
import { MAX_CANDLES } from '../constants.ts';
import { STEP } from '../feel.ts';

/** The ring's radius, for a few candles and for the most. */
const RING = [0.56, 0.68] as const;
/** The strength of breath that takes the nearest flame, and the furthest. A tap never reaches the first. */
const SNUFFED_AT = [0.46, 0.9] as const;
const LIGHTING_STEPS = Math.round(0.16 / STEP);

export interface CandleListener {
  changed(candle: Candle): void;
  wished(): void;
}

/** The ring of candles, and the rules for lighting them, blowing them out and making a wish. */
export class Candles {
  readonly all: Candle[];
  /** -1 unless they are being lit one after another. */
  private stepsToNext = -1;
  private lastLit = -1;
  /**
   * For the breath in progress: the candles that it has yet to take, nearest last, and whether it began with all of
   * them lit.
   */
  private threatened: Candle[] = [];
  private threatenedCount = 0;
  private mayWish = false;

  constructor(
    piece: Piece,
    count: number,
    private readonly listener: CandleListener,
  ) {
    const radius = count === 1 ? 0 : mix(RING[0], RING[1], Math.max(0, count - 5) / (MAX_CANDLES - 5));
    this.all = Array.from({ length: count }, (_, index): Candle => {
      // None stands quite at the front, where it would hide another.
      const angle = (2 * Math.PI * index) / count + (count === 2 ? 1.35 : 0.13);
      return new Candle(piece, radius * Math.sin(angle), radius * Math.cos(angle), index);
    });
  }

  get lit(): number {
    let count = 0;
    for (let index = 0; index < this.all.length; index++) if (this.all[index].isLit) count++;
    return count;
  }

  get moving(): boolean {
    for (let index = 0; index < this.all.length; index++) if (this.all[index].moving) return true;
    return this.stepsToNext >= 0;
  }

  light(candle: Candle): void {
    if (candle.isLit) return;
    candle.light(false);
    // A breath that is still going takes it again.
    this.threatened.unshift(candle);
    this.threatenedCount = Math.max(this.threatenedCount, this.threatened.length);
    this.mayWish = false;
    this.listener.changed(candle);
  }

  lightInTurn(): void {
    this.stepsToNext = 0;
    this.lastLit = -1;
  }

  /** Lights or snuffs them all at once, with no wish and no word to the listener. */
  setAll(isLit: boolean): void {
    this.stepsToNext = -1;
    this.mayWish = false;
    for (const candle of this.all) {
      if (isLit) candle.light(true);
      else candle.snuff();
    }
  }

  /** A breath begins. */
  threaten({ mouth }: Breath): void {
    this.stepsToNext = -1;
    this.threatened = this.all
      .filter(({ isLit }) => isLit)
      .toSorted((a, b) => vec3.distance(b.wick, mouth) - vec3.distance(a.wick, mouth));
    this.threatenedCount = this.threatened.length;
    this.mayWish = this.threatenedCount === this.all.length;
  }

  step(breath: Breath): void {
    const { all, threatened, threatenedCount } = this;
    for (let index = 0; index < all.length; index++) all[index].step(breath.wind);
    if (this.stepsToNext >= 0 && this.stepsToNext-- === 0) this.lightNext();
    if (!breath.blowing && threatened.length > 0) threatened.length = 0;
    if (threatened.length === 0) return;
    if (
      breath.strength < mix(SNUFFED_AT[0], SNUFFED_AT[1], (threatenedCount - threatened.length + 0.5) / threatenedCount)
    )
      return;
    const candle = threatened.pop() as Candle;
    if (candle.isLit) {
      candle.snuff();
      this.listener.changed(candle);
    }
    if (threatened.length === 0 && this.mayWish) this.listener.wished();
  }

  private lightNext(): void {
    this.lastLit = this.all.findIndex(({ isLit }, index) => !isLit && index > this.lastLit);
    if (this.lastLit < 0) return;
    this.light(this.all[this.lastLit]);
    this.stepsToNext = LIGHTING_STEPS;
  }
}
