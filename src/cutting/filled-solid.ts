import type { Job } from '../math/job.ts';
import type { Plane } from '../math/space.ts';
import { distanceAt, type Field } from '../geometry/fields/field.ts';
import { type Inclusion, settleInside } from '../geometry/inclusion.ts';
import type { Surface } from '../geometry/surfaces/surface.ts';
import { fillWithTets } from '../geometry/lattices/tet-fill.ts';
import { buildTetShape, type RestShape } from '../physics/rest-shape.ts';
import { MAX_INCLUSIONS, MAX_WALLS } from './constants.ts';
import type { Solid } from './solid.ts';

/** A shape, and how finely to fill it. */
export interface Filling {
  readonly field: Field;
  /** The planes round the shape, the most important first. Any that its skin does not reach are left out. */
  readonly walls: readonly Plane[];
  readonly edgeRadius: number;
  /** Seeds and bubbles. Any whose middle is outside the shape are left out. */
  readonly inclusions: readonly Inclusion[];
  /** The distance between nodes. */
  readonly spacing: number;
}

const MAX_SEED_SHIFT = 0.1;
const WALL_REACH = 0.03;

function touches({ positions }: Surface, { normal: [x, y, z], offset }: Plane): boolean {
  for (let at = 0; at < positions.length; at += 3)
    if (positions[at] * x + positions[at + 1] * y + positions[at + 2] * z > offset - WALL_REACH) return true;
  return false;
}

/** Any closed skin, filled with tets. This is the kind of solid that can be fractured. */
export class FilledSolid implements Solid {
  readonly field: Field;
  readonly edgeRadius: number;

  constructor(
    readonly filling: Filling,
    private readonly skin: Surface,
  ) {
    this.field = filling.field;
    this.edgeRadius = filling.edgeRadius;
  }

  /** Where there are too many, it gives the shallowest. */
  inclusions(): Inclusion[] {
    const inside = this.filling.inclusions
      .map((inclusion) => ({ inclusion, depth: -distanceAt(this.field, ...inclusion.centre) }))
      .filter(({ depth }) => depth > 0);
    return inside
      .toSorted((a, b) => a.depth - b.depth)
      .slice(0, MAX_INCLUSIONS)
      .flatMap(({ inclusion }) => settleInside(inclusion, this.field, MAX_SEED_SHIFT) ?? []);
  }

  walls(): Plane[] {
    return this.filling.walls.filter((wall) => touches(this.skin, wall)).slice(0, MAX_WALLS);
  }

  *surface(): Job<Surface> {
    yield;
    return this.skin;
  }

  *restShape(): Job<RestShape> {
    return yield* buildTetShape(yield* fillWithTets(this.field, this.skin, this.filling.spacing), this.field);
  }
}
