import type { Job } from '../math/job.ts';
import { Box, type Plane, toTriple, type Triple } from '../math/space.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import { distanceAt, type Field, Probe } from '../geometry/fields/field.ts';
import { hexLattice } from '../geometry/lattices/hex-lattice.ts';
import { type Inclusion, settleInside } from '../geometry/inclusion.ts';
import { principalBox } from '../geometry/lattices/principal-frame.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import type { Surface } from '../geometry/surfaces/surface.ts';
import { buildCellShape } from '../physics/cell-shape.ts';
import type { RestShape } from '../physics/rest-shape.ts';
import { MAX_INCLUSIONS, MAX_WALLS } from './constants.ts';
import type { PieceGeometry } from './piece-geometry.ts';
import type { Half, Solid } from './solid.ts';

export interface FieldRules {
  /** The shape lies within this distance of the origin along each axis. */
  readonly reach: Triple;
  readonly skinSpacing: number;
  readonly cellSpacing: number;
  /** The width of the smooth maximum that rounds a cut edge. */
  readonly softness: number;
  /** A piece must have room for a ball of this radius. */
  readonly minRadius: number;
  /** Cells whose middle is within this depth of the uncut surface are this much firmer. */
  readonly rindDepth: number;
  readonly rindFirmness: number;
  /** How far light gets into the flesh. Inclusions deeper under every cut face are kept, but not drawn. */
  readonly sightDepth: number;
  /** The uncut shape's own flat faces, if it has any. */
  readonly walls?: readonly Plane[];
}

/** See `DetailRules`. */
const TIGHT_TURN = 0.08;
const CLIMBING_STEPS = 14;
/** Enough for a seed in the very point of a thin wedge to find room. */
const MAX_SEED_SHIFT = 2;

const beyond = ({ normal, offset }: Plane, point: Triple): number =>
  normal[0] * point[0] + normal[1] * point[1] + normal[2] * point[2] - offset;

/** A grid of points inside a field, to start searches from. */
function pointsInside(field: Field, { reach, minRadius }: FieldRules): Triple[] {
  const step = minRadius * 2.2;
  const along = (half: number): number[] =>
    Array.from({ length: Math.ceil((2 * half) / step) }, (_, index) => (index + 0.5) * step - half);
  const points: Triple[] = [];
  for (const x of along(reach[0]))
    for (const y of along(reach[1]))
      for (const z of along(reach[2])) if (distanceAt(field, x, y, z) < 0) points.push([x, y, z]);
  return points;
}

/** Finds a place where a ball fits, or gives null. It climbs inward from the deepest of the starting points. */
function findBall(field: Field, starts: readonly Triple[], radius: number): Triple | null {
  const probe = new Probe();
  let best = Infinity;
  for (const start of starts) {
    const distance = distanceAt(field, start[0], start[1], start[2]);
    if (distance < -radius) return start;
    if (distance < best) probe.point.set(start);
    best = Math.min(best, distance);
  }
  for (let step = 0; step < CLIMBING_STEPS && starts.length > 0; step++) {
    field.sample(probe);
    if (probe.distance < -radius) return toTriple(probe.point);
    for (let axis = 0; axis < 3; axis++) probe.point[axis] -= (probe.normal[axis] * radius) / (2 + step / 2);
  }
  return null;
}

/** Any distance field, cut by adding half-spaces to it. */
export class FieldSolid implements Solid {
  readonly edgeRadius: number;
  readonly tightTurn: number;

  private constructor(
    readonly field: ClippedField,
    /** The seeds and bubbles whose middles grew on this side of every cut. */
    private readonly grown: readonly Inclusion[],
    private readonly starts: readonly Triple[],
    private readonly rules: FieldRules,
  ) {
    this.edgeRadius = rules.softness;
    // A half is seen large and has one edge. In smaller pieces, the edges hold most of the triangles.
    this.tightTurn = field.planes.length > 1 ? TIGHT_TURN : Infinity;
  }

  static whole(field: Field, inclusions: readonly Inclusion[], rules: FieldRules): FieldSolid {
    return new FieldSolid(new ClippedField(field, [], rules.softness), inclusions, pointsInside(field, rules), rules);
  }

  /** A stand-in for a piece whose own solid cannot be split by a plane, meshed about as finely as a whole fruit. */
  static standingFor({ solid, skin }: PieceGeometry): FieldSolid {
    const { min, max } = new Box().fit(skin.positions, 3, skin.positions.length / 3);
    const size = Math.max(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
    return FieldSolid.whole(solid.field, solid.inclusions(), {
      reach: toTriple(max.map((high, axis) => Math.max(high, -min[axis]))),
      skinSpacing: size / 60,
      cellSpacing: size / 9,
      softness: size / 20,
      minRadius: size / 22,
      rindDepth: 0,
      rindFirmness: 1,
      sightDepth: Infinity,
      walls: solid.walls(),
    });
  }

  /** The same solid, with a skin whose vertices are `factor` times as far apart. */
  coarsened(factor: number): FieldSolid {
    const { field, grown, starts, rules } = this;
    return new FieldSolid(field, grown, starts, { ...rules, skinSpacing: rules.skinSpacing * factor });
  }

  /** Every seed and bubble in the piece. A seed that a cut went through is eased just under the new face. */
  contents(): Inclusion[] {
    return this.settle(this.grown);
  }

  inclusions(): Inclusion[] {
    const cover = ({ centre }: Inclusion): number =>
      this.field.planes.reduce((least, plane) => Math.min(least, -beyond(plane, centre)), Infinity);
    const inSight = this.grown.filter((inclusion) => cover(inclusion) < this.rules.sightDepth);
    return this.settle(inSight.toSorted((a, b) => cover(a) - cover(b)).slice(0, MAX_INCLUSIONS));
  }

  /** Where there are too many, it keeps the latest cuts, which are the likeliest still to be faces. */
  walls(): Plane[] {
    return [...(this.rules.walls ?? []).toReversed(), ...this.field.planes].slice(-MAX_WALLS);
  }

  surface(): Job<Surface> {
    return surfaceNets(this.field, this.rules.reach, this.rules.skinSpacing);
  }

  *restShape(skin: Surface): Job<RestShape> {
    const { field } = this;
    const { cellSpacing, rindDepth, rindFirmness } = this.rules;
    const box = principalBox(skin.positions);
    yield;
    const firmnessAt = (x: number, y: number, z: number): number =>
      distanceAt(field.base, x, y, z) > -rindDepth ? rindFirmness : 1;
    return yield* buildCellShape(yield* hexLattice(field, box, cellSpacing), field, cellSpacing, firmnessAt);
  }

  split({ normal: [x, y, z], offset }: Plane): readonly [Half, Half] | null {
    const [behind, ahead] = [1, -1].map((sign): Half | null => {
      const bound: Plane = { normal: [sign * x, sign * y, sign * z], offset: sign * offset };
      const isOnSide = (point: Triple): boolean => beyond(bound, point) < 0 || (sign > 0 && beyond(bound, point) === 0);
      const field = this.field.clip(bound);
      const ball = findBall(field, this.starts, this.rules.minRadius);
      if (!ball) return null;
      return {
        solid: new FieldSolid(
          field,
          this.grown.filter(({ centre }) => isOnSide(centre)),
          [ball, ...this.starts.filter(isOnSide)],
          this.rules,
        ),
        bound,
        side: -sign,
      };
    });
    return behind && ahead ? [behind, ahead] : null;
  }

  private settle(inclusions: readonly Inclusion[]): Inclusion[] {
    return inclusions.flatMap((inclusion) => settleInside(inclusion, this.field, MAX_SEED_SHIFT) ?? []);
  }
}
