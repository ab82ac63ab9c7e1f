import type { Job } from '../math/job.ts';
import type { Plane } from '../math/space.ts';
import type { Field } from '../geometry/fields/field.ts';
import type { HullSkin } from '../geometry/skinning/hull-skin.ts';
import type { Inclusion } from '../geometry/inclusion.ts';
import type { Incision } from '../geometry/lattices/incised-mesh.ts';
import type { DetailRules } from '../geometry/surfaces/detail-levels.ts';
import type { Surface } from '../geometry/surfaces/surface.ts';
import type { RestShape } from '../physics/rest-shape.ts';

/** A flat face of a piece. A slit's face also has the two ends where it stops. */
export type Wall = Plane & Partial<Incision>;

/**
 * A piece's rest shape, before it is meshed. All the pieces of one jelly share its rest frame,
 * so that what is inside stays where it grew.
 */
export interface Solid extends DetailRules {
  readonly field: Field;
  /** The radius that the edges between its walls are rounded by. */
  readonly edgeRadius: number;
  /** Whether it is a figure, or a large part of one, which the study keeps on its feet. */
  readonly isFigure?: boolean;
  /** The seeds and bubbles that are near enough to the surface to be drawn. */
  inclusions(): Inclusion[];
  /** All its seeds and bubbles, if there are more than are drawn. */
  contents?(): Inclusion[];
  /** Its flat faces, which light bounces between. */
  walls(): readonly Wall[];
  surface(): Job<Surface | HullSkin>;
  restShape(skin: Surface): Job<RestShape>;
  /** For a solid with slits: a point beside each node that is plainly on the node's own side of them. */
  insetNodes?(): Float32Array;
  /** Gives the parts behind a plane and then those in front of it, or null if that would leave a sliver. */
  split?(plane: Plane): readonly Half[] | null;
}

/** A part that a cut leaves. */
export interface Half {
  readonly solid: Solid;
  /** The half-space that the part was clipped to, if its new edges are rounded. */
  readonly bound?: Plane;
  /** -1 behind the plane, 1 in front of it, and 0 if the part lies on both sides of a slit. */
  readonly side: number;
}
