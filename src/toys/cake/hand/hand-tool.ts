import { vec3 } from 'wgpu-matrix';
import { mix } from '../../../math/scalar.ts';
import { Ray } from '../../../math/space.ts';
import type { World } from '../../../physics/world.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import { SQUELCH } from '../../../audio/jelly-sounds.ts';
import type { Hand } from '../../hand.ts';
import type { Touch } from '../../jelly.ts';
import { type Finger, Pokes } from '../../pokes.ts';
import { CARRIED_MASS } from '../feel.ts';
import { FootConstraint, type HoldConstraint, CarryConstraint, keepUpright } from './holds.ts';
import { Drop } from './drop.ts';
import { PLATE } from '../constants.ts';
import { Plate } from '../room/plate.ts';
import { KNOCK } from '../sound/sounds.ts';
import type { Soundtrack } from '../sound/soundtrack.ts';
import type { Table } from '../pieces/table.ts';
import { Taps } from './taps.ts';

/** A carried piece is lifted this far off the plate. */
const CLEARANCE = 0.32;
/** A piece lighter than this needs help to stay upright. */
const SLENDER_MASS = 6;
const FINGER: Finger = { radius: 0.56, push: 3800, seconds: 0.06, speed: 0.95, fullMass: 12 };

export const isCarried = ({ piece }: Pick<Touch, 'piece'>): boolean => piece.body.shape.mass < CARRIED_MASS;

/** The cake's hand tool: pokes, drops, knocks on the plate, and the constraints that assist a grab. */
export class HandTool {
  readonly plate: Plate;
  readonly taps = new Taps();
  readonly pokes: Pokes;
  private readonly drop: Drop;
  private readonly holds: HoldConstraint[] = [];
  private readonly world: World;
  private touched: Touch | null = null;

  constructor(
    private readonly table: Table,
    private readonly camera: OrbitCamera,
    private readonly soundtrack: Soundtrack,
    private readonly firmness: () => number,
  ) {
    const world = (this.world = table.jelly.world);
    this.plate = new Plate(world.bodies);
    this.pokes = new Pokes(world, FINGER);
    this.drop = new Drop(world.bodies);
    world.colliders.push(this.plate);
  }

  get moving(): boolean {
    return this.pokes.moving || this.drop.lifting || this.plate.ringing;
  }

  /** Pokes a touched point, along the camera ray through a screen point. */
  poke({ piece, point }: Touch, x: number, y: number, strength: number = 1): void {
    this.pokes.add(piece.body, point, this.camera.ray(x, y, new Ray()).direction, strength);
    this.squelch(point, Math.min(0.8 * strength, 1));
  }

  /** Knocks on the plate, if that is under a screen point. */
  knock(x: number, y: number): void {
    const point = this.camera.ray(x, y, new Ray()).atHeight(PLATE.rim / 2, 100, vec3.create());
    if (Math.hypot(point[0], point[2]) > PLATE.radius + 0.2) return;
    this.plate.knock(point[0], point[2]);
    this.soundtrack.play(KNOCK, point);
  }

  press(touch: Touch, x: number, y: number): void {
    this.touched = touch;
    this.taps.press(x, y);
  }

  /** Drags the hand, but only once the pointer has moved too far for a tap. */
  move(hand: Hand, x: number, y: number): void {
    if (this.taps.move(x, y)) {
      this.assist(hand);
      this.squelch(hand.target, 0.4);
    }
    if (this.taps.isDragging) hand.move(x, y);
  }

  /** A tap pokes, and a double tap drops the cake. */
  release(): void {
    const { taps, touched } = this;
    if (!touched) return;
    const tap = taps.release();
    if (tap === 'double-tap') this.lift();
    else if (tap) this.poke(touched, taps.x, taps.y);
  }

  /** Adds the constraint that carries a light piece or pins a heavy one's foot. Call when a hand starts to drag. */
  assist(hand: Hand): void {
    const { body } = hand.piece;
    this.forget((hold) => hold.body === body);
    if (isCarried(hand)) {
      hand.carryAbove(CLEARANCE);
      this.plate.lifted = body;
    }
    const hold = isCarried(hand)
      ? new CarryConstraint(body, hand.target, this.table.cakePieceWith(hand.piece).faces.outward, this.camera.right)
      : new FootConstraint(body, hand.target);
    this.holds.push(hold);
    this.world.constraints.push(hold);
  }

  letGo(): void {
    for (const hold of this.holds) hold.letGo();
    this.plate.lifted = this.touched = null;
  }

  lift(): void {
    this.forget((hold) => hold instanceof FootConstraint);
    this.drop.start();
  }

  step(): void {
    const { holds, world } = this;
    this.pokes.step();
    for (let index = holds.length - 1; index >= 0; index--)
      if (holds[index].expired || !world.bodies.includes(holds[index].body)) world.release(holds.splice(index, 1)[0]);
    for (let index = 0; index < world.bodies.length; index++)
      if (world.bodies[index].shape.mass < SLENDER_MASS) keepUpright(world.bodies[index]);
    this.drop.step();
  }

  reset(): void {
    this.forget(() => true);
    this.pokes.clear();
    this.drop.stop();
    this.plate.reset();
  }

  private squelch(place: ArrayLike<number>, strength: number): void {
    this.soundtrack.play(SQUELCH, place, strength, mix(1.25, 0.7, this.firmness()));
  }

  private forget(isDone: (hold: HoldConstraint) => boolean): void {
    for (const hold of this.holds.filter(isDone)) this.world.release(this.holds.splice(this.holds.indexOf(hold), 1)[0]);
  }
}
