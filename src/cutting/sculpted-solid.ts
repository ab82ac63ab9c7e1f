import type { Job } from '../math/job.ts';
import { Box, type Plane, toTriple } from '../math/space.ts';
import { ClippedField } from '../geometry/fields/clipped-field.ts';
import type { Field } from '../geometry/fields/field.ts';
import { LUMP_REACH, LumpField } from '../geometry/fields/lump-field.ts';
import { type Inclusion, settleInside } from '../geometry/inclusion.ts';
import { branchingLattice } from '../geometry/lattices/branching-lattice.ts';
import { type OrientedBox, principalBox } from '../geometry/lattices/principal-frame.ts';
import { blendedSkin } from '../geometry/skinning/blended-skin.ts';
import type { HullSkin } from '../geometry/skinning/hull-skin.ts';
import { withoutIslands } from '../geometry/surfaces/islands.ts';
import { surfaceNets } from '../geometry/surfaces/surface-nets.ts';
import type { Voxels } from '../geometry/voxels.ts';
import { buildCellShape } from '../physics/cell-shape.ts';
import type { RestShape } from '../physics/rest-shape.ts';
import { MAX_INCLUSIONS, MAX_WALLS } from './constants.ts';
import type { Half, Solid } from './solid.ts';

/** What all the pieces of one sculpted object have in common. */
export interface SculptureRules {
  readonly field: Field;
  /** The volume of the uncut object's voxels. */
  readonly volume: number;
  readonly bubbles: readonly Inclusion[];
  readonly skinSpacing: number;
  readonly cellSpacing: number;
  /** Scales a cell's stiffness by the position of its centre. */
  readonly firmnessAt: (x: number, y: number, z: number) => number;
}

/** The width of the smooth maximum that rounds a cut edge. */
const SOFTNESS = 0.09;
/** A piece must have a voxel this deep inside it. */
export const MIN_RADIUS = 0.065;
/** Parts too small to be pieces vanish. A cut is refused if their total volume is more than this. */
const MAX_LOST_VOLUME = 0.012;
/** The edge radius that the shader assumes for light bouncing inside the piece. */
const EDGE_RADIUS = 0.15;
/** A closed skin with less than this share of the largest one's vertices is a scrap of a neighbouring piece. */
const MIN_ISLAND_SHARE = 0.2;
/** A vertex follows the nodes round the point that is this far under it. */
const BINDING_DEPTH = 0.04;
/** Nodes below this height are put on the floor, since a shape on rounded feet would tip over. */
const SOLE_HEIGHT = 0.07;
/** A piece that has this share of the object, and reaches down to this height, is still a figure on its feet. */
const FIGURE = { share: 0.3, sole: 0.15 } as const;

function uprightBox(points: Float32Array): OrientedBox {
  const { min, max } = new Box().fit(points, 3, points.length / 3);
  const axes = [0, 1, 2].map((axis) => toTriple([0, 1, 2].map((part) => Number(part === axis))));
  return { axes, low: toTriple(min), high: toTriple(max) };
}

/** One connected part of any shape. A cut may leave several on each side. */
export class SculptedSolid implements Solid {
  /** A figure is curved all over, so coarse triangles would show in its silhouette and highlights. */
  readonly fineness = 2;
  readonly edgeRadius = EDGE_RADIUS;
  readonly field: LumpField;
  readonly isFigure: boolean;
  /** Built by `surface`, because the skin is bound to its nodes. */
  private shape!: RestShape;

  constructor(
    private readonly rules: SculptureRules,
    private readonly voxels: Voxels,
    private readonly planes: readonly Plane[] = [],
  ) {
    this.field = new LumpField(new ClippedField(rules.field, planes, SOFTNESS));
    this.isFigure = voxels.volume > FIGURE.share * rules.volume && voxels.bottom < FIGURE.sole;
  }

  inclusions(): Inclusion[] {
    return this.rules.bubbles.filter((bubble) => settleInside(bubble, this.field, 0)).slice(0, MAX_INCLUSIONS);
  }

  /** Only the cuts are walls. The shader reads the rest of the shape from the artwork texture. */
  walls(): Plane[] {
    return this.planes.slice(-MAX_WALLS);
  }

  *surface(): Job<HullSkin> {
    const { field, rules } = this;
    yield* field.prepare(yield* this.voxels.points());
    const { min, max } = field.box;
    const reach = toTriple(max.map((high, axis) => (high - min[axis]) / 2 + LUMP_REACH)),
      middle = toTriple(max.map((high, axis) => (high + min[axis]) / 2));
    const skin = yield* withoutIslands(yield* surfaceNets(field, reach, rules.skinSpacing, middle), MIN_ISLAND_SHARE);
    const { positions, normals } = skin;
    const isWhole = this.planes.length === 0;
    const lattice = yield* branchingLattice(field, (isWhole ? uprightBox : principalBox)(positions), rules.cellSpacing);
    const { nodes } = lattice;
    if (isWhole) for (let at = 1; at < nodes.length; at += 3) if (nodes[at] < SOLE_HEIGHT) nodes[at] = 0;
    this.shape = yield* buildCellShape(lattice, field, rules.cellSpacing, rules.firmnessAt);
    // `blendedSkin` asks about each vertex in turn.
    const point = new Float64Array(3);
    let at = 0;
    return yield* blendedSkin(skin, this.shape, (): readonly number[] => {
      for (let axis = 0; axis < 3; axis++, at++) point[axis] = positions[at] - normals[at] * BINDING_DEPTH;
      return lattice.nodesNear(point);
    });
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
      const { parts, lostVolume } = this.voxels.partsWithin(planes, MIN_RADIUS);
      lost += lostVolume;
      if (parts.length === 0 || lost > MAX_LOST_VOLUME) return null;
      for (const voxels of parts)
        halves.push({ solid: new SculptedSolid(this.rules, voxels, planes), bound, side: -sign });
    }
    return halves;
  }
}
