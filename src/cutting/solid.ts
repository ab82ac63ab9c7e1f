import type { Job } from '../math/job.ts';
import type { Plane } from '../math/space.ts';
import type { Field } from '../geometry/field.ts';
import type { Inclusion } from '../geometry/inclusion.ts';
import type { Surface } from '../geometry/surface.ts';
import type { TetMesh } from '../geometry/tet-mesh.ts';

/** How many planes and inclusions of one piece the jelly shader holds. */
export const MAX_WALLS = 12;
export const MAX_INCLUSIONS = 48;

/**
 * A piece's rest shape, before it is meshed. All the pieces of one jelly share its rest frame,
 * so that what is inside stays where it grew.
 */
export interface Solid {
  readonly field: Field;
  readonly volume: number;
  /** The radius that the edges between its walls are rounded by. */
  readonly edgeRadius: number;
  inclusions(): Inclusion[];
  /** Planes round the solid, which light bounces between. */
  walls(): Plane[];
  tetrahedralize(): Job<TetMesh>;
  surface(): Job<Surface>;
  /** The parts behind and in front of a plane, or null if either would be a sliver. */
  split(plane: Plane): readonly [Half, Half] | null;
}

export interface Half {
  readonly solid: Solid;
  /** The half-space that the part was clipped to. */
  readonly bound: Plane;
}
