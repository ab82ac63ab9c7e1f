import { vec3 } from 'wgpu-matrix';
import { mix } from '../../../math/scalar.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Breath } from './breath.ts';
import { Candle } from './candle.ts';
import { MAX_CANDLES } from '../constants.ts';
import { STEP } from '../feel.ts';

/** The ring's radius for up to five candles, and for `MAX_CANDLES`. */
const RING = [0.56, 0.68] as const;
/** The breath strengths that put out the nearest flame and the furthest. A tap reaches neither. */
const SNUFFED_AT = [0.46, 0.9] as const;
const LIGHTING_STEPS = Math.round(0.16 / STEP);

export interface CandleListener {
  changed(candle: Candle): void;
  wished(): void;
}

/** The ring of candles, and the rules for lighting them, blowing them out and making a wish. */
export class Candles {
  readonly all: Candle[];
  /** The steps until `lightInTurn` lights the next candle, or -1 if it is not running. */
  private stepsToNext = -1;
  private lastLit = -1;
  /** The lit candles that the current breath has yet to put out, nearest last. */
  private snuffQueue: Candle[] = [];
  private snuffTotal = 0;
  /** Whether the current breath began with every candle lit, so that putting them all out makes a wish. */
  private mayWish = false;

  constructor(
    piece: Piece,
    count: number,
    private readonly listener: CandleListener,
  ) {
    const radius = count === 1 ? 0 : mix(RING[0], RING[1], Math.max(0, count - 5) / (MAX_CANDLES - 5));
    this.all = Array.from({ length: count }, (_, index): Candle => {
      // The offset keeps any candle from standing exactly in front, where it would hide another.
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
    // A breath that is still blowing will put this candle out again.
    this.snuffQueue.unshift(candle);
    this.snuffTotal = Math.max(this.snuffTotal, this.snuffQueue.length);
    this.mayWish = false;
    this.listener.changed(candle);
  }

  lightInTurn(): void {
    this.stepsToNext = 0;
    this.lastLit = -1;
  }

  /** Lights or snuffs every candle at once, without making a wish or calling the listener. */
  setAll(isLit: boolean): void {
    this.stepsToNext = -1;
    this.mayWish = false;
    for (const candle of this.all) {
      if (isLit) candle.light(true);
      else candle.snuff();
    }
  }

  /** Call when a breath begins. It queues the lit candles by their distance from the mouth. */
  beginBreath({ mouth }: Breath): void {
    this.stepsToNext = -1;
    this.snuffQueue = this.all
      .filter(({ isLit }) => isLit)
      .toSorted((a, b) => vec3.distance(b.wick, mouth) - vec3.distance(a.wick, mouth));
    this.snuffTotal = this.snuffQueue.length;
    this.mayWish = this.snuffTotal === this.all.length;
  }

  step(breath: Breath): void {
    const { all, snuffQueue, snuffTotal } = this;
    for (let index = 0; index < all.length; index++) all[index].step(breath.wind);
    if (this.stepsToNext >= 0 && this.stepsToNext-- === 0) this.lightNext();
    if (!breath.blowing && snuffQueue.length > 0) snuffQueue.length = 0;
    if (snuffQueue.length === 0) return;
    if (breath.strength < mix(SNUFFED_AT[0], SNUFFED_AT[1], (snuffTotal - snuffQueue.length + 0.5) / snuffTotal))
      return;
    const candle = snuffQueue.pop() as Candle;
    if (candle.isLit) {
      candle.snuff();
      this.listener.changed(candle);
    }
    if (snuffQueue.length === 0 && this.mayWish) this.listener.wished();
  }

  private lightNext(): void {
    this.lastLit = this.all.findIndex(({ isLit }, index) => !isLit && index > this.lastLit);
    if (this.lastLit < 0) return;
    this.light(this.all[this.lastLit]);
    this.stepsToNext = LIGHTING_STEPS;
  }
}
