import { type Vec3, vec3 } from 'wgpu-matrix';
import type { World } from '../../physics/world.ts';
import type { Hand } from '../hand.ts';
import type { Touch } from '../jelly.ts';
import { CARRIED_MASS } from './feel.ts';
import { Footing, type Hold, Poise, steady } from './holds.ts';
import { Drop, Poke } from './jolts.ts';
import { Plate } from './plate.ts';
import type { Table } from './table.ts';

/** A carried piece is lifted this far off the plate. */
const CLEARANCE = 0.32;
/** A heavier piece stands by itself. */
const SLENDER_MASS = 6;

export const isCarried = ({ piece }: Pick<Touch, 'piece'>): boolean => piece.body.shape.mass < CARRIED_MASS;

/** All that is done to the cake by hand: pokes, drops, knocks on the plate, and the help that a hold gets. */
export class Handling {
  readonly plate: Plate;
  readonly drop: Drop;
  private readonly pokes: Poke[] = [];
  private readonly holds: Hold[] = [];
  private readonly world: World;

  /** `right` is the viewer's. */
  constructor(
    private readonly table: Table,
    private readonly right: Vec3,
  ) {
    const world = (this.world = table.jelly.world);
    this.plate = new Plate(world.bodies);
    this.drop = new Drop(world.bodies);
    world.colliders.push(this.plate);
  }

  get moving(): boolean {
    return this.pokes.length > 0 || this.drop.lifting || this.plate.ringing;
  }

  poke({ piece, point }: Touch, direction: Vec3): void {
    this.pokes.push(new Poke(piece.body, point, vec3.clone(direction)));
  }

  /** Call when a hand starts to drag. */
  assist(hand: Hand): void {
    const { body } = hand.piece;
    this.forget((hold) => hold.body === body);
    if (isCarried(hand)) {
      hand.carryAbove(CLEARANCE);
      this.plate.lifted = body;
    }
    const hold = isCarried(hand) ? new Poise(body, hand.target, this.table.servingWith(hand.piece).faces.outward, this.right) : new Footing(body, hand.target);
    this.holds.push(hold);
    this.world.constraints.push(hold);
  }

  letGo(): void {
    for (const hold of this.holds) hold.letGo();
    this.plate.lifted = null;
  }

  lift(): void {
    this.forget((hold) => hold instanceof Footing);
    this.drop.start();
  }

  step(): void {
    const { pokes, holds, world } = this;
    for (let index = pokes.length - 1; index >= 0; index--) if (!world.bodies.includes(pokes[index].body) || !pokes[index].step()) pokes.splice(index, 1);
    for (let index = holds.length - 1; index >= 0; index--) if (holds[index].spent || !world.bodies.includes(holds[index].body)) world.release(holds.splice(index, 1)[0]);
    for (let index = 0; index < world.bodies.length; index++) if (world.bodies[index].shape.mass < SLENDER_MASS) steady(world.bodies[index]);
    this.drop.step();
  }

  reset(): void {
    this.forget(() => true);
    this.pokes.length = 0;
    this.drop.stop();
    this.plate.reset();
  }

  private forget(isDone: (hold: Hold) => boolean): void {
    for (const hold of this.holds.filter(isDone)) this.world.release(this.holds.splice(this.holds.indexOf(hold), 1)[0]);
  }
}
