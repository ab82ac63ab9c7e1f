import type { Job } from '../math/job.ts';
import { seededRandom } from '../math/random.ts';
import type { Plane } from '../math/space.ts';
import { delaunay } from '../geometry/lattices/delaunay.ts';
import { type Inclusion, settleInside } from '../geometry/inclusion.ts';
import { clip, widthOf } from '../geometry/planar/polygon.ts';
import { slabLattice } from '../geometry/lattices/slab-lattice.ts';
import { slabSurface } from '../geometry/surfaces/slab-surface.ts';
import { Slab } from '../geometry/fields/slab.ts';
import type { Surface } from '../geometry/surfaces/surface.ts';
import { withoutSlivers } from '../geometry/lattices/tet-mesh.ts';
import { buildTetShape, type RestShape } from '../physics/rest-shape.ts';
import { type FieldRules, FieldSolid } from './field-solid.ts';
import { MAX_WALLS } from './constants.ts';
import type { Half, Solid } from './solid.ts';

/** What all the pieces of one slab have in common. */
export interface SlabRules {
  /** The distance between nodes. */
  readonly spacing: number;
  /** The narrowest core that a piece may have. */
  readonly minWidth: number;
  /** The most volume that one cut may lose to rounding. A cut that loses more would leave a long, thin point. */
  readonly maxLoss: number;
  /** The rules for a piece that is cut obliquely, and so becomes a `FieldSolid`. */
  readonly oblique: FieldRules;
}

const MAX_SEED_SHIFT = 0.075;
const MIN_TET_QUALITY = 0.22;
/**
 * A polygon can only be cut perpendicular to its plane. If the cosine of a cut's lean from that is below this, the slab
 * is cut as a field instead.
 */
const MIN_UPRIGHTNESS = 0.97;

/** A slab that is cut by clipping its core polygon and meshing each half afresh. */
export class SlabSolid implements Solid {
  readonly volume: number;
  readonly edgeRadius: number;

  constructor(
    readonly field: Slab,
    /** The inclusions whose centres are on this piece's side of every cut. Some may not fit inside it. */
    private readonly candidates: readonly Inclusion[],
    private readonly rules: SlabRules,
  ) {
    this.volume = field.volume;
    this.edgeRadius = field.profile.bevel;
  }

  inclusions(): Inclusion[] {
    return this.candidates.flatMap((inclusion) => settleInside(inclusion, this.field, MAX_SEED_SHIFT) ?? []);
  }

  walls(): Plane[] {
    return this.field.walls(MAX_WALLS);
  }

  *restShape(): Job<RestShape> {
    const points = yield* slabLattice(this.field, this.rules.spacing, seededRandom(1));
    return yield* buildTetShape(yield* withoutSlivers(points, yield* delaunay(points), MIN_TET_QUALITY), this.field);
  }

  surface(): Job<Surface> {
    return slabSurface(this.field);
  }

  /**
   * Cuts along the line where the plane crosses the slab's mid-plane. Each half's core stops one corner radius short of
   * the line, so that the dilated outlines meet on it.
   */
  split({ normal: [x, y, z], offset }: Plane): readonly [Half, Half] | null {
    const { core, profile } = this.field;
    const upright = Math.hypot(x, z);
    if (upright < MIN_UPRIGHTNESS)
      return FieldSolid.whole(this.field, this.inclusions(), { ...this.rules.oblique, walls: this.walls() }).split({
        normal: [x, y, z],
        offset,
      });
    const [behind, ahead] = [1, -1].map((sign): (Half & { solid: SlabSolid }) | null => {
      const normal = { x: (sign * x) / upright, z: (sign * z) / upright };
      const line = (sign * (offset - (y * profile.thickness) / 2)) / upright;
      const part = clip(core, normal, line - profile.corner);
      if (part.length === 0 || widthOf(part) < this.rules.minWidth) return null;
      const inclusions = this.candidates.filter(({ centre }) => centre[0] * normal.x + centre[2] * normal.z < line);
      return {
        solid: new SlabSolid(new Slab(part, profile), inclusions, this.rules),
        bound: { normal: [normal.x, 0, normal.z], offset: line },
        side: -sign,
      };
    });
    if (!behind || !ahead || this.volume - behind.solid.volume - ahead.solid.volume > this.rules.maxLoss) return null;
    return [behind, ahead];
  }
}
