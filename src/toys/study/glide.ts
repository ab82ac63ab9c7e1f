import { type Quat, quat, type Vec3, vec3 } from 'wgpu-matrix';
import { smoothstep } from '../../math/scalar.ts';
import { Tether } from '../../physics/tether.ts';
import type { World } from '../../physics/world.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Home } from './home.ts';

const GLIDE_SECONDS = 1.25;
/** The springs that carry a piece: soft enough that it wobbles on the way, and damped so that it arrives calm. */
const CARRY = { stiffness: 420, damping: 24, maxPull: 600 } as const;
/** The pieces gather this share further from their part's middle than they belong, and then close up. */
const SPREAD = 0.3;
/** A piece is lifted by this share of its journey and of the arc that it turns through, up to the most. */
const LIFT = { share: 0.22, most: 1.1 } as const;
/** The pieces have arrived once no node is further than this from its place, or after this long in any case. */
const ARRIVED = { distance: 0.012, seconds: 2.2 } as const;

interface Flight {
  readonly tether: Tether;
  readonly from: Vec3;
  readonly fromRotation: Quat;
  readonly to: Vec3;
  /** The way from the middle of its part to its own place. */
  readonly outward: Vec3;
  readonly lift: number;
}

/** Carries every piece back to where it belongs in the whole jelly. The pieces pass through each other on the way. */
export class Glide {
  private readonly flights: Flight[];
  private readonly centre = vec3.create();
  private readonly rotation = quat.create();
  private seconds = 0;

  /** `middleOf` gives the centre of the uncut part that a piece comes from. */
  constructor(
    private readonly world: World,
    private readonly home: Home,
    pieces: readonly Piece[],
    middleOf: (piece: Piece) => Vec3,
  ) {
    this.flights = pieces.map((piece): Flight => {
      const { body } = piece;
      const tether = new Tether(body, CARRY.damping, CARRY.maxPull);
      tether.stiffness.fill(CARRY.stiffness);
      world.constraints.push(tether);
      body.isGhost = true;
      const from = vec3.create(...body.fit.centre);
      const to = home.centreOf(body.shape);
      const tilt = vec3.transformQuat([0, 1, 0], quat.multiply(body.fit.rotation, quat.conjugate(home.rotation)));
      const journey = vec3.distance(from, to) + (1 - tilt[1]) * vec3.distance(body.box.min, body.box.max);
      const lift = Math.min(LIFT.share * journey, LIFT.most);
      return {
        tether,
        from,
        fromRotation: quat.clone(body.fit.rotation),
        to,
        outward: vec3.subtract(to, middleOf(piece)),
        lift,
      };
    });
  }

  get hasArrived(): boolean {
    if (this.seconds < GLIDE_SECONDS) return false;
    return this.seconds > ARRIVED.seconds || this.flights.every(({ tether }) => tether.farthest() < ARRIVED.distance);
  }

  /** Call before each step. While a hand holds a piece, the others wait for it. */
  step(isHeld: boolean): void {
    const { centre, rotation, flights } = this;
    this.seconds = Math.min(this.seconds + this.world.material.stepSeconds, isHeld ? GLIDE_SECONDS : Infinity);
    const share = Math.min(this.seconds / GLIDE_SECONDS, 1);
    const travel = smoothstep(0, 0.8, share);
    const spread = SPREAD * travel * (1 - smoothstep(0.62, 1, share));
    const arc = Math.sin(Math.PI * smoothstep(0, 0.95, share) ** 0.8);
    for (let index = 0; index < flights.length; index++) {
      const { tether, from, fromRotation, to, outward, lift } = flights[index];
      vec3.addScaled(vec3.lerp(from, to, travel, centre), outward, spread, centre);
      // What spreads downward is lifted clear of the floor.
      centre[1] += lift * arc + Math.max(-outward[1] * spread, 0);
      tether.setPose(centre, quat.slerp(fromRotation, this.home.rotation, travel, rotation));
      tether.body.wake();
    }
  }

  end(): void {
    for (const { tether } of this.flights) this.world.release(tether);
  }
}
