import { vec3 } from 'wgpu-matrix';
import { type Random, seededRandom } from '../../../math/random.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import type { Speaker } from '../../../audio/sound.ts';
import { Sprites } from '../../../render/sprites.ts';
import type { Emit } from '../../events.ts';
import type { CakeEvents } from '../events.ts';
import { MAX_CANDLES } from '../constants.ts';
import type { Ambience } from '../room/ambience.ts';
import { Breath } from './breath.ts';
import type { CandlePlace } from './candle-shapes.ts';
import { Candles } from './candles.ts';
import type { Swap } from '../../knife/division.ts';
import { Drips, MAX_DRIPS } from '../particles/drips.ts';
import { STEP } from '../feel.ts';
import { HEAT_STEPS } from './melt.ts';
import { FWIP, PLINK, PUFF, WISH } from '../sound/sounds.ts';
import type { Soundtrack } from '../sound/soundtrack.ts';
import { Puddles } from '../particles/puddles.ts';
import { MAX_SPRINKLES, Sprinkles } from '../particles/sprinkles.ts';
import type { Table } from '../pieces/table.ts';
import { Torch } from './torch.ts';

/** Torched jelly drips from this temperature, once in this many heat steps. */
const DRIPPING = { from: 0.55, steps: Math.round(0.5 / STEP / HEAT_STEPS) } as const;
/** A drip covers a disc this many times as wide as itself. */
const SPREADING = 3;

/** Fire and its consequences: the candles, the torch, melting and drips, the breath, and the wish. */
export class FireEffects {
  candles!: Candles;
  readonly torch: Torch;
  readonly breath: Breath;
  readonly drips: Drips;
  readonly puddles = new Puddles();
  readonly sprinkles: Sprinkles;
  readonly sprites = new Sprites(MAX_SPRINKLES + MAX_DRIPS + 3 * MAX_CANDLES + 3);
  /** What earns the sprinkles: nothing, one breath that takes every candle, or the last candle, however it got there. */
  celebrates: 'never' | 'wish' | 'last-candle' = 'wish';
  /** Whether the torch has ever made the cake drip. A reset keeps it. */
  hasMelted = false;
  private random!: Random;
  private steps = 0;
  private sinceDrip = 0;

  constructor(
    private readonly table: Table,
    camera: OrbitCamera,
    private readonly soundtrack: Soundtrack,
    private readonly speaker: Speaker,
    private readonly emit: Emit<CakeEvents>,
  ) {
    const { pieces, world } = table.jelly;
    this.torch = new Torch(camera, pieces);
    this.breath = new Breath(camera, world.bodies);
    this.drips = new Drips(({ position, stripe, radius }): void => {
      this.puddles.pour(position, stripe, radius * SPREADING);
      soundtrack.play(PLINK, position, 1, 0.06 / radius);
    });
    this.sprinkles = new Sprinkles(pieces);
  }

  get moving(): boolean {
    const { cakePieces } = this.table;
    for (let index = 0; index < cakePieces.length; index++) if (cakePieces[index].melt.peak > 0) return true;
    return (
      this.candles.moving ||
      this.torch.moving ||
      this.breath.blowing ||
      this.breath.strength > 0 ||
      this.drips.moving ||
      this.puddles.moving ||
      this.sprinkles.moving
    );
  }

  reset(whole: Piece, places: readonly CandlePlace[], seed: number): void {
    this.random = seededRandom(seed);
    this.steps = this.sinceDrip = 0;
    this.candles = new Candles(whole, places, {
      changed: ({ isLit, wick }): void => {
        this.soundtrack.play(isLit ? FWIP : PUFF, wick);
        this.announceCandles();
      },
      blownOut: (isWish): void => this.celebrate(isWish),
    });
    this.torch.reset();
    this.breath.stop();
    this.drips.reset();
    this.puddles.reset();
    this.sprinkles.reset();
  }

  /** Blows once from the viewer's left, up to `strength`. `buildRate` multiplies how fast it gets there. */
  blow(strength: number, buildRate: number): void {
    this.breath.puff(strength, buildRate);
    this.candles.beginBreath(this.breath);
  }

  /** Blows from a screen point until the breath is let go. */
  holdBreath(x: number, y: number): void {
    this.breath.hold(x, y);
    this.candles.beginBreath(this.breath);
  }

  announceCandles(): void {
    this.emit('candles', { lit: this.candles.lit, total: this.candles.all.length });
  }

  /** Moves the candles, drips and sprinkles on a piece that has been cut to its children. */
  rebind(swap: Swap): void {
    for (const { attachment } of [...this.candles.all, ...this.drips.all, ...this.sprinkles.all])
      attachment.rebind(swap);
  }

  step(): void {
    if (this.steps++ % HEAT_STEPS === 0) this.stepHeat();
    if (this.torch.moving) this.torch.step();
    this.breath.step();
    this.candles.step(this.breath);
    this.drips.step();
    this.puddles.step();
    this.sprinkles.step();
  }

  /** Call after the pieces are posed. Later sprites are drawn over earlier ones. */
  describe({ uniforms, palette }: Ambience): void {
    const { sprites } = this;
    const { all } = this.candles;
    sprites.clear();
    this.sprinkles.describe(sprites);
    this.drips.describe(sprites, palette);
    this.puddles.describe(uniforms.puddles, palette);
    uniforms.puddleCount[0] = this.puddles.count;
    for (let index = 0; index < all.length; index++) all[index].describe(sprites, uniforms.flames, index * 4);
    uniforms.flameCount[0] = all.length;
    this.torch.describe(sprites, uniforms.torch);
    this.breath.describe(sprites);
  }

  private stepHeat(): void {
    const { table, torch } = this;
    const { all } = this.candles;
    if (torch.isHeld) this.applyTorch();
    for (let index = 0; index < all.length; index++)
      if (all[index].isLit) table.cakePieceWith(all[index].attachment.piece as Piece).melt.warm(all[index].heat);
    for (let index = 0; index < table.cakePieces.length; index++) table.cakePieces[index].melt.step();
  }

  private applyTorch(): void {
    const { torch, candles } = this;
    torch.findTarget(candles.all);
    if (torch.candle) candles.light(torch.candle);
    if (!torch.piece) return;
    const { melt } = this.table.cakePieceWith(torch.piece);
    melt.warm(torch.heat);
    if (++this.sinceDrip < DRIPPING.steps || melt.hottestWarmed < DRIPPING.from) return;
    this.sinceDrip = 0;
    this.hasMelted = true;
    this.drips.start(torch.piece, torch.heat.point, this.random);
  }

  private celebrate(isWish: boolean): void {
    if (this.celebrates === 'never' || (this.celebrates === 'wish' && !isWish)) return;
    const { all } = this.candles;
    const above = all.reduce((sum, { wick }) => vec3.addScaled(sum, wick, 1 / all.length, sum), vec3.create());
    above[1] = Math.max(above[1], this.table.jelly.bounds.max[1] + 0.4);
    this.sprinkles.puff(above, this.random);
    this.speaker.play(WISH, 1, 1, 0);
    if (isWish) this.emit('wish', { candles: all.length });
  }
}
