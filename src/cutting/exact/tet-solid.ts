import { inChunks, type Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import { distanceAt, type Field } from '../../geometry/fields/field.ts';
import { buildHullSkin, type HullSkin, incisionOf, outwardHull } from '../../geometry/skinning/hull-skin.ts';
import type { Inclusion } from '../../geometry/inclusion.ts';
import { IncisedField } from '../../geometry/fields/incised-field.ts';
import { areaVector, type IncisedMesh } from '../../geometry/lattices/incised-mesh.ts';
import { RestShapeWriter } from '../../physics/rest-shape-writer.ts';
import { buildTetShape, type RestShape } from '../../physics/rest-shape.ts';
import { Faces } from './faces.ts';
import type { Solid, Wall } from '../solid.ts';

/** What all the pieces of one exactly cut jelly have in common. */
export interface TetSolidRules {
  readonly field: Field;
  readonly bubbles: readonly Inclusion[];
  /** A multiplier of the jelly's stiffness, by height in the rest frame. */
  stiffnessAt(height: number): number;
}

/** A piece that is defined by its tets. Its skin and its field are derived from them. */
export class TetSolid implements Solid {
  readonly field: Field;
  /** The edges are sharp, and only shaded as if they were not. */
  readonly edgeRadius = 0.06;
  /** The mesh's boundary triangles, anticlockwise from outside. It is empty until `surface` has run. */
  hull: Uint32Array = new Uint32Array(0);
  /** The cut faces. They are found by `surface`. */
  faces!: Faces;
  /** Per node: the multiplier of the jelly's stiffness. */
  readonly stiffness: Float32Array;

  constructor(
    readonly mesh: IncisedMesh,
    private readonly rules: TetSolidRules,
  ) {
    this.field = new IncisedField(rules.field, mesh);
    this.stiffness = Float32Array.from(mesh.marks, (_, node) => rules.stiffnessAt(mesh.nodes[node * 3 + 1]));
  }

  inclusions(): Inclusion[] {
    return this.rules.bubbles.filter(({ centre }) => distanceAt(this.field, ...centre) < 0);
  }

  walls(): readonly Wall[] {
    return this.mesh.incisions;
  }

  /** Moves each node a little way into one of its own tets. */
  insetNodes(): Float32Array {
    const { nodes, tets } = this.mesh;
    const inset = new Float32Array(nodes.length);
    for (let at = 0; at < tets.length; at += 4) {
      for (let axis = 0; axis < 3; axis++) {
        const middle =
          (nodes[tets[at] * 3 + axis] +
            nodes[tets[at + 1] * 3 + axis] +
            nodes[tets[at + 2] * 3 + axis] +
            nodes[tets[at + 3] * 3 + axis]) /
          4;
        for (let corner = at; corner < at + 4; corner++)
          inset[tets[corner] * 3 + axis] = mix(nodes[tets[corner] * 3 + axis], middle, 0.02);
      }
    }
    return inset;
  }

  *surface(): Job<HullSkin> {
    this.hull = yield* outwardHull(this.mesh);
    this.faces = yield* Faces.find(this.mesh, this.hull);
    return yield* buildHullSkin(this.mesh, this.hull, this.rules.field);
  }

  *restShape(): Job<RestShape> {
    const shape = yield* buildTetShape(this.mesh, this.field, true);
    const restShapeWriter = new RestShapeWriter(shape.batches, shape.masses, shape.nodes, this.stiffness);
    yield* inChunks(restShapeWriter.slotCount, 32, (slot) => restShapeWriter.recast(slot, null));
    this.useCutNormals(shape);
    return shape;
  }

  /** Gives nodes on a cut face, its rim included, that face's normal, since that side meets the neighbouring piece. */
  private useCutNormals({ surfaceNodes, surfaceNormals }: RestShape): void {
    const { mesh, hull } = this;
    const sums = new Float32Array(mesh.nodes.length),
      area = new Float64Array(3);
    for (let at = 0; at < hull.length; at += 3) {
      if (incisionOf(mesh, hull, at) < 0) continue;
      areaVector(mesh.nodes, hull[at], hull[at + 1], hull[at + 2], area);
      for (let word = 0; word < 9; word++) sums[hull[at + Math.floor(word / 3)] * 3 + (word % 3)] += area[word % 3];
    }
    surfaceNodes.forEach((node, index): void => {
      const length = Math.hypot(sums[node * 3], sums[node * 3 + 1], sums[node * 3 + 2]);
      if (length > 1e-6)
        for (let axis = 0; axis < 3; axis++) surfaceNormals[index * 3 + axis] = sums[node * 3 + axis] / length;
    });
  }
}

/** The solid of a piece's geometry, which must be a `TetSolid`. */
export function tetSolidOf({ solid }: { readonly solid: Solid }): TetSolid {
  if (solid instanceof TetSolid) return solid;
  throw new TypeError('The piece was not made from a tet solid.');
}
