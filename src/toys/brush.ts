import { Ray } from '../math/space.ts';
import type { OrbitCamera } from '../camera/orbit-camera.ts';
import type { Jelly } from './jelly.ts';
import type { Pokes } from './pokes.ts';

/** A pointer must move this many pixels for the next dent. A jump this long or longer gives the deepest. */
const TRAVEL = { least: 6, full: 30 } as const;
/** The deepest dent, as a share of a poke. */
const STRENGTH = 0.45;

/** Dents the jelly under a pointer that passes over it with no button down. */
export class Brush {
  private x = NaN;
  private y = NaN;
  private readonly ray = new Ray();

  constructor(
    private readonly jelly: Jelly,
    private readonly camera: OrbitCamera,
    private readonly pokes: Pokes,
  ) {}

  move(x: number, y: number): void {
    const travel = Number.isNaN(this.x) ? TRAVEL.full : Math.hypot(x - this.x, y - this.y);
    // One dent at a time, so that they cannot pile up while the toy is paused.
    if (travel < TRAVEL.least || this.pokes.moving) return;
    this.x = x;
    this.y = y;
    const touch = this.jelly.raycast(x, y, 'castRough');
    const strength = STRENGTH * Math.sqrt(Math.min(travel / TRAVEL.full, 1));
    if (touch) this.pokes.add(touch.piece.body, touch.point, this.camera.ray(x, y, this.ray).direction, strength);
  }
}
