import { vec3 } from 'wgpu-matrix';
import { mix } from '../../../math/scalar.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Breath } from './breath.ts';
import { Candle } from './candle.ts';
import type { CandlePlace } from './candle-shapes.ts';
import { STEP } from '../feel.ts';

/** The breath strengths that put out the nearest flame and the furthest. A tap reaches neither. */
const SNUFFED_AT = [0.46, 0.9] as const;
const LIGHTING_STEPS = Math.round(0.16 / STEP);

export interface CandleListener {
  changed(candle: Candle): void;
  /** A breath has put out the last flame. It is a wish if that one breath took every candle. */
  blownOut(isWish: boolean): void;
}

/** The candles, and the rules for lighting them, blowing them out and making a wish. */
export class Candles {
  readonly all: Candle[];
  /** Whether a breath has put out the last flame, and none has been lit since. */
  areBlownOut = false;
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
    places: readonly CandlePlace[],
    private readonly listener: CandleListener,
  ) {
    this.all = places.map((place, index) => new Candle(piece, place, index));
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
    this.areBlownOut = false;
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
    if (isLit) this.areBlownOut = false;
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
    if (!candle.isLit) return;
    candle.snuff();
    this.areBlownOut = this.lit === 0;
    this.listener.changed(candle);
    if (this.areBlownOut) this.listener.blownOut(this.mayWish);
  }

  private lightNext(): void {
    this.lastLit = this.all.findIndex(({ isLit }, index) => !isLit && index > this.lastLit);
    if (this.lastLit < 0) return;
    this.light(this.all[this.lastLit]);
    this.stepsToNext = LIGHTING_STEPS;
  }
}
