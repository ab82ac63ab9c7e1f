import { finish, type Job } from '../math/job.ts';
import type { Plane } from '../math/space.ts';
import { blendedSkin } from '../geometry/skinning/blended-skin.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import { columnLattice } from '../geometry/lattices/column-lattice.ts';
import { Column, Footprint, FOOTPRINT_STEP, PartField } from '../geometry/fields/footprint.ts';
import type { HullSkin } from '../geometry/skinning/hull-skin.ts';
import { type Inclusion, settleInside } from '../geometry/inclusion.ts';
import type { Extrusion } from '../geometry/fields/extrusion.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import { buildCellShape } from '../physics/cell-shape.ts';
import type { RestShape } from '../physics/rest-shape.ts';
import { MAX_INCLUSIONS, MAX_WALLS } from './constants.ts';
import type { Half, Solid } from './solid.ts';

/** What all the pieces of one extruded jelly have in common. */
export interface ExtrusionRules {
  readonly extrusion: Extrusion;
  /** An upper bound on the height of the top. */
  readonly height: number;
  readonly bubbles: readonly Inclusion[];
  readonly skinSpacing: number;
  readonly cellSpacing: number;
}

/** The width of the smooth maximum that rounds a cut edge. */
const SOFTNESS = 0.1;
/** A piece must have room for a ball of this radius. */
const MIN_RADIUS = 0.075;
/** Parts too small to be pieces vanish. A cut is refused if their total area, seen from above, is more than this. */
const MAX_LOST_AREA = 0.09;
/** The cell size that the material's stiffness is given for, so that a coarser lattice is the same jelly. */
const NOMINAL_SPACING = 0.24;
/** The edge radius that the shader assumes for light bouncing inside the piece. */
const EDGE_RADIUS = 0.15;

/** One connected part of an extruded outline. A cut may leave several on each side. */
export class ExtrudedSolid implements Solid {
  /** Lettering is curved all over, so coarse triangles would show in its silhouette and highlights. */
  readonly fineness = 2.5;
  readonly edgeRadius = EDGE_RADIUS;
  readonly field: PartField;
  /** Built by `surface`, because the skin is bound to its nodes. */
  private shape!: RestShape;

  private constructor(
    private readonly rules: ExtrusionRules,
    private readonly planes: readonly Plane[],
    private readonly footprint: Footprint,
  ) {
    this.field = new PartField(new ClippedField(rules.extrusion, planes, SOFTNESS), footprint);
  }

  /** One solid for each connected part of the uncut shape. */
  static *partsOf(rules: ExtrusionRules): Job<ExtrudedSolid[]> {
    const { parts } = yield* Footprint.covering(rules.extrusion).partsWithin(rules.extrusion, [], MIN_RADIUS / 2);
    return parts.map((footprint) => new ExtrudedSolid(rules, [], footprint));
  }

  inclusions(): Inclusion[] {
    return this.rules.bubbles.filter((bubble) => settleInside(bubble, this.field, 0)).slice(0, MAX_INCLUSIONS);
  }

  /** Only the bottom and the cuts are walls. The shader reads the top and the outline from the artwork texture. */
  walls(): Plane[] {
    return [{ normal: [0, -1, 0], offset: 0 }, ...this.planes.slice(1 - MAX_WALLS)];
  }

  *surface(): Job<HullSkin> {
    const { field, rules } = this;
    const { x, z, width, height } = this.footprint;
    yield* field.prepare();
    const across = (width * FOOTPRINT_STEP) / 2,
      deep = (height * FOOTPRINT_STEP) / 2;
    const skin = yield* surfaceNets(field, [across, rules.height / 2, deep], rules.skinSpacing, [
      x + across,
      rules.height / 2,
      z + deep,
    ]);
    const lattice = yield* columnLattice(
      this.footprint,
      new Column(rules.extrusion, this.planes),
      field,
      rules.cellSpacing,
      rules.extrusion.hasRoundFoot,
    );
    this.shape = yield* buildCellShape(lattice, field, NOMINAL_SPACING, () => 1);
    return yield* blendedSkin(skin, this.shape, (atX, atZ) => lattice.nodesNear(field.cellNear(atX, atZ)));
  }

  *restShape(): Job<RestShape> {
    yield;
    return this.shape;
  }

  split({ normal: [x, y, z], offset }: Plane): Half[] | null {
    const halves: Half[] = [];
    let lost = 0;
    for (const sign of [1, -1]) {
      const bound: Plane = { normal: [sign * x, sign * y, sign * z], offset: sign * offset },
        planes = [...this.planes, bound];
      const { parts, lostArea } = finish(this.footprint.partsWithin(this.rules.extrusion, planes, MIN_RADIUS));
      lost += lostArea;
      if (parts.length === 0 || lost > MAX_LOST_AREA) return null;
      for (const footprint of parts)
        halves.push({ solid: new ExtrudedSolid(this.rules, planes, footprint), bound, side: -sign });
    }
    return halves;
  }
}
