import type { Job } from '../math/job.ts';
import type { Plane } from '../math/space.ts';
import type { Field } from '../geometry/fields/field.ts';
import type { HullSkin } from '../geometry/skinning/hull-skin.ts';
import type { Inclusion } from '../geometry/inclusion.ts';
import type { Incision } from '../geometry/lattices/incised-mesh.ts';
import type { Surface } from '../geometry/surfaces/surface.ts';
import type { RestShape } from '../physics/rest-shape.ts';

/** How many planes and inclusions of one piece the jelly shader holds. */
export const MAX_WALLS = 12;
export const MAX_INCLUSIONS = 128;

/** A flat face. That of a slit stops short. */
export type Wall = Plane & Partial<Incision>;

/**
 * A piece's rest shape, before it is meshed. All the pieces of one jelly share its rest frame,
 * so that what is inside stays where it grew.
 */
export interface Solid {
  readonly field: Field;
  /** The radius that the edges between its walls are rounded by. */
  readonly edgeRadius: number;
  /** How many times as true as usual its coarser skins must stay. */
  readonly fineness?: number;
  /** Those that can be seen. */
  inclusions(): Inclusion[];
  /** Its flat faces, which light bounces between. */
  walls(): readonly Wall[];
  surface(): Job<Surface | HullSkin>;
  restShape(skin: Surface): Job<RestShape>;
  /**
   * For a solid that a knife can divide: the parts behind and then in front of a plane, or null if it would leave a
   * sliver.
   */
  split?(plane: Plane): readonly Half[] | null;
}

export interface Half {
  readonly solid: Solid;
  /** The half-space that the part was clipped to. */
  readonly bound: Plane;
  /** -1 behind the plane, and 1 in front. */
  readonly side: number;
}
