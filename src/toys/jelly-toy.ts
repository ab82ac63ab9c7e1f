import type { Grip } from '../physics/grab.ts';
import type { Kernel } from '../physics/kernel/kernel.ts';
import type { Material } from '../physics/material.ts';
import { World } from '../physics/world.ts';
import { MIN_STROKE_PIXELS, type Stroke, strokeLength } from '../cutting/stroke.ts';
import { DEFAULT_ORBIT, type Framing, OrbitCamera } from '../camera/orbit-camera.ts';
import type { MeshedSpecimen } from '../specimens/specimen.ts';
import { Downtime } from './downtime.ts';
import { Hand } from './hand.ts';
import { Jelly, type Touch } from './jelly.ts';
import type { Emit, ToyEvents } from './events.ts';
import { Shiver } from './shiver.ts';
import type { PickResult, PieceInfo, ToySettings } from './toy.ts';

/** An idle jelly lies still for this long between jiggles, in which its top moves at this many units per second. */
const IDLE = { seconds: 2.5, speed: 1.4 } as const;

/** The dependencies that a toy is constructed with. */
export interface ToyParts<Events> extends MeshedSpecimen {
  readonly kernel: Kernel;
  /** Returns a new piece id. The counter outlives the toy, so no id is ever reused. */
  readonly nextId: () => number;
  readonly emit: Emit<Events>;
}

/** The base of every toy: a world of pieces, a camera, and a hand that grabs them. */
export abstract class JellyToy<Parts extends ToyParts<ToyEvents>> {
  readonly camera: OrbitCamera;
  readonly jelly: Jelly;
  protected readonly world: World;
  protected hand: Hand | null = null;
  /** The number of steps since the last reset. */
  protected steps = 0;
  protected readonly downtime = new Downtime();
  protected readonly shiver: Shiver;
  /** Whether the jelly's present motion is only an idle jiggle. */
  protected isIdling = false;
  private idles = false;

  constructor(
    protected readonly parts: Parts,
    framing: Framing,
    material: Material,
    settings: ToySettings,
  ) {
    this.camera = new OrbitCamera(framing);
    this.world = new World(parts.kernel, material);
    this.jelly = new Jelly(this.world, this.camera, parts.nextId);
    this.shiver = new Shiver(this.jelly.pieces);
    this.applyCommon(settings);
    this.camera.snapBack();
  }

  get dueIn(): number {
    return this.idleDueIn;
  }

  private get idleDueIn(): number {
    return this.idles && !this.downtime.isHeld ? IDLE.seconds - this.downtime.sinceMotion : Infinity;
  }

  get stepSeconds(): number {
    return this.world.material.stepSeconds;
  }

  get holding(): boolean {
    return this.hand !== null;
  }

  protected get time(): number {
    return this.steps * this.stepSeconds;
  }

  get anatomy(): string {
    return this.parts.specimen.anatomy;
  }

  isOverJelly(x: number, y: number, tolerance: number): boolean {
    return this.jelly.isUnder(x, y, tolerance);
  }

  isNearTarget(x: number, y: number, tolerance: number): boolean {
    return this.isOverJelly(x, y, tolerance);
  }

  wait(seconds: number): void {
    this.downtime.wait(seconds);
  }

  noticeUser(isHeld: boolean): void {
    this.downtime.isHeld = isHeld;
    this.disturb();
  }

  twist(radians: number): void {
    this.hand?.twist(radians);
  }

  pick(x: number, y: number): PickResult | null {
    return this.jelly.pick(x, y);
  }

  listPieces(): PieceInfo[] {
    return this.jelly.list();
  }

  /**
   * Whether a stroke is an attempt to cut. A click on the empty table is not: it may be half of the double click that
   * resets the view.
   */
  protected isCutAttempt(stroke: Stroke): boolean {
    return strokeLength(stroke) >= MIN_STROKE_PIXELS || this.isOverJelly(stroke.x1, stroke.y1, 0);
  }

  /** Applies the settings that every toy takes. */
  protected applyCommon({
    orbit = DEFAULT_ORBIT,
    idles = false,
    isTransparent = false,
    reducedMotion,
  }: ToySettings): void {
    this.camera.setUncropped(isTransparent);
    this.camera.setHome(orbit);
    this.idles = idles && !reducedMotion;
  }

  /** Starts the wait for anything that the toy does by itself afresh. */
  protected disturb(): void {
    this.downtime.touch();
    this.isIdling = false;
  }

  protected stepWorld(): void {
    const { world, shiver, stepSeconds } = this;
    if (this.idleDueIn <= 0) {
      shiver.start(IDLE.speed);
      this.isIdling = true;
    }
    shiver.step(stepSeconds);
    world.step();
    this.downtime.step(stepSeconds, world.asleep && !shiver.running);
    this.isIdling &&= !world.asleep;
    this.jelly.updateBounds();
    this.steps++;
  }

  protected takeHold(touch: Touch, x: number, y: number, grip: Grip): void {
    this.hand = new Hand(this.world, this.camera, touch, { x, y }, grip);
    this.parts.emit('grab', { piece: touch.piece.id });
  }

  protected letGo(): void {
    const { hand } = this;
    if (!hand) return;
    this.hand = null;
    hand.letGo();
    this.parts.emit('release', { piece: hand.piece.id });
  }
}
