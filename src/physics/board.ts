import { type Mat4, mat4 } from 'wgpu-matrix';
import type { Plane, Triple } from '../math/space.ts';

/**
 * The surface that a knife cuts toward. A knife works in its board's space, where the board is y = 0 and the knife comes
 * down from above. The x axis is the world's.
 */
export class Board {
  /** Takes board space to the world. */
  readonly matrix: Mat4;

  /** Board y is the world's axis `up`, less `level`. Board z is the world's axis `depth`, times `depthSign`. */
  private constructor(
    readonly up: 1 | 2,
    readonly depth: 1 | 2,
    readonly depthSign: 1 | -1,
    readonly level: number,
  ) {
    this.matrix = up === 1 ? mat4.identity() : mat4.rotateX(mat4.translation([0, 0, level]), Math.PI / 2);
  }

  static readonly FLOOR = new Board(1, 2, 1, 0);

  /** An unseen wall at a z, behind something that stands up. The knife comes at it from the front. */
  static wall(z: number): Board {
    return new Board(2, 1, -1, z);
  }

  get isWall(): boolean {
    return this.up === 2;
  }

  /** Takes a world direction to board space. `out` may be the same array. */
  direction(world: ArrayLike<number>, out: Float32Array): Float32Array {
    const y = world[this.up];
    out[2] = world[this.depth] * this.depthSign;
    out[0] = world[0];
    out[1] = y;
    return out;
  }

  point(world: ArrayLike<number>, out: Float32Array): Float32Array {
    this.direction(world, out)[1] -= this.level;
    return out;
  }

  /** Takes a plane that is square to the board into the world. */
  planeInWorld({ normal: [x, , z], offset }: Plane): Plane {
    const normal: Triple = this.isWall ? [x, -z, 0] : [x, 0, z];
    return { normal, offset };
  }
}
