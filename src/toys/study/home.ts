import { type Quat, quat, type Vec3, vec3 } from 'wgpu-matrix';
import { Box } from '../../math/space.ts';
import { Board } from '../../physics/board.ts';
import type { RestShape } from '../../physics/rest-shape.ts';
import type { MeshedSpecimen } from '../../specimens/specimen.ts';

/** A standing jelly is held this far off the floor, so that friction does not fight its moorings. */
const CLEARANCE = 0.004;

/** Where the whole jelly belongs: one rigid transform from rest space to the world, which all its pieces share. */
export class Home {
  readonly rotation: Quat;
  /** What the knife cuts toward. */
  readonly board: Board;
  private readonly translation: Vec3;

  constructor({ specimen, geometries }: MeshedSpecimen) {
    const [{ shape }] = geometries;
    const box = new Box();
    box.clear();
    for (const { shape: part } of geometries) box.include(new Box().fit(part.nodes, 3, part.masses.length));
    this.rotation = quat.fromEuler(specimen.stands ? Math.PI / 2 : 0, specimen.yaw, 0, 'yxz');
    this.board = specimen.stands ? Board.wall(-box.max[1] / 2) : Board.FLOOR;
    if (specimen.stands) this.translation = vec3.create(0, box.max[2] + CLEARANCE, this.board.level);
    else if (specimen.keepsLayout) this.translation = vec3.create(0, -box.min[1], 0);
    else
      this.translation = vec3.subtract(
        [0, shape.standingHeight, 0],
        vec3.transformQuat([...shape.centre], this.rotation),
      );
  }

  /** Where a piece's centre of mass belongs. */
  centreOf({ centre }: RestShape): Vec3 {
    return vec3.add(vec3.transformQuat([...centre], this.rotation), this.translation);
  }
}
