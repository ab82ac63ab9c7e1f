import type { Job } from '../math/job.ts';
import { seededRandom } from '../math/random.ts';
import type { Plane } from '../math/space.ts';
import { delaunay } from '../geometry/lattices/delaunay.ts';
import { type Inclusion, settleInside } from '../geometry/inclusion.ts';
import { clip, offsetRim, walkRim, widthOf } from '../geometry/planar/polygon.ts';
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
  /** The narrowest that a piece may be. */
  readonly minWidth: number;
  /** The volume that a piece of some volume may lose to rounding before its halves get tighter edges. */
  fairLoss(volume: number): number;
  /** The radius of the tightest edge. */
  readonly minRadius: number;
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
/** The radii that a cut may give its halves' edges, as shares of the parent's. A bigger change would show as a jump. */
const TIGHTENINGS = [1, 0.9, 0.8] as const;
/** A tightened slab's old corners become arcs, in steps of up to this many radians. */
const ARC_STEP = 0.7;

type SlabHalf = Half & { readonly solid: SlabSolid };

/** The same outline, with edges and future corners of a smaller radius. */
function tightened(slab: Slab, radius: number): Slab {
  const { thickness, corner, bevel } = slab.profile;
  if (radius >= corner) return slab;
  const core = walkRim(slab.core, Infinity, ARC_STEP).map((point) => offsetRim(point, corner - radius));
  return new Slab(core, { thickness, corner: radius, bevel: Math.min(bevel, radius) });
}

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

  /** Rounding takes jelly from every fresh edge, so the halves get the widest rounding that keeps the loss small. */
  split(plane: Plane): readonly [Half, Half] | null {
    const { field, rules } = this;
    if (Math.hypot(plane.normal[0], plane.normal[2]) < MIN_UPRIGHTNESS)
      return FieldSolid.whole(field, this.inclusions(), { ...rules.oblique, walls: this.walls() }).split(plane);
    let halves: readonly [Half, Half] | null = null;
    for (const share of TIGHTENINGS) {
      const slab = tightened(field, Math.max(field.profile.corner * share, rules.minRadius));
      const [behind, ahead] = [1, -1].map((sign) => this.halfOf(slab, plane, sign));
      if (!behind || !ahead) break;
      const loss = this.volume - behind.solid.volume - ahead.solid.volume;
      if (loss < 0 && halves) break;
      if (loss <= rules.maxLoss) halves = [behind, ahead];
      if (loss <= rules.fairLoss(this.volume)) break;
    }
    return halves;
  }

  /**
   * Cuts along the line where the plane crosses the slab's mid-plane. Each half's core stops one corner radius short of
   * the line, so that the dilated outlines meet on it.
   */
  private halfOf({ core, profile }: Slab, { normal: [x, y, z], offset }: Plane, sign: number): SlabHalf | null {
    const upright = Math.hypot(x, z);
    const normal = { x: (sign * x) / upright, z: (sign * z) / upright };
    const line = (sign * (offset - (y * profile.thickness) / 2)) / upright;
    const part = clip(core, normal, line - profile.corner);
    if (part.length === 0 || widthOf(part) + 2 * profile.corner < this.rules.minWidth) return null;
    const inclusions = this.candidates.filter(({ centre }) => centre[0] * normal.x + centre[2] * normal.z < line);
    return {
      solid: new SlabSolid(new Slab(part, profile), inclusions, this.rules),
      bound: { normal: [normal.x, 0, normal.z], offset: line },
      side: -sign,
    };
  }
}
