import type { Job } from '../../math/job.ts';
import { mix } from '../../math/scalar.ts';
import type { ScoredMesh } from '../../geometry/scored-mesh.ts';
import type { Embedding } from '../../geometry/tet-locator.ts';
import type { Constraint } from '../../physics/world.ts';
import { Faces } from '../../cutting/exact/faces.ts';
import { ScoredSolid, scoredSolidOf } from '../../cutting/exact/scored-solid.ts';
import { buildMould, type Mould } from '../../cutting/mould.ts';
import type { Piece } from '../../cutting/piece.ts';
import { transferState } from '../../cutting/transfer.ts';
import { RECIPE } from '../../specimens/rainbow-cake/index.ts';
import type { Jelly } from '../jelly.ts';
import { Melt } from './melt.ts';
import type { Serving } from './serving.ts';

/** A part of a serving, meshed and ready to take its place. */
export interface Offcut {
  readonly mould: Mould;
  readonly faces: Faces;
  /** Ties the new nodes to the parent's tets. */
  readonly embedding: Embedding;
}

/** Each node moved a little way into one of its own tets, where it is plainly on one side of any slit. */
function insetNodes({ nodes, tets }: ScoredMesh): Float32Array {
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

/** The mould joins `upcoming` as soon as it is made. */
export function* buildOffcut(mesh: ScoredMesh, parent: Serving, upcoming: Mould[]): Job<Offcut> {
  const solid = new ScoredSolid(mesh, RECIPE);
  yield;
  const mould = yield* buildMould(solid);
  upcoming.push(mould);
  return {
    mould,
    faces: yield* Faces.find(mesh, solid.hull),
    embedding: yield* parent.piece.mould.shape.locator.embed(mesh.nodes, insetNodes(mesh)),
  };
}

/**
 * The servings on the plate, in the order of the jelly's pieces. As a constraint, it keeps their slits from closing
 * through themselves.
 */
export class Table implements Constraint {
  readonly servings: Serving[] = [];

  constructor(readonly jelly: Jelly) {}

  serve(mould: Mould, faces: Faces): Serving {
    const piece = this.jelly.add(mould);
    const serving = { piece, faces, melt: new Melt(piece, scoredSolidOf(mould).stiffness) };
    this.servings.push(serving);
    return serving;
  }

  /** Replaces a serving by its parts, which carry on its pose, its motion and its melting. */
  replace(parent: Serving, offcuts: readonly Offcut[]): Serving[] {
    const born = offcuts.map(({ mould, faces, embedding }): Serving => {
      const serving = this.serve(mould, faces);
      serving.melt.inherit(parent.melt, embedding);
      transferState(parent.piece, serving.piece.body, embedding);
      return serving;
    });
    this.servings.splice(this.servings.indexOf(parent), 1);
    this.jelly.remove(parent.piece);
    // A slit frees nothing, so it is still the same piece.
    if (born.length === 1) born[0].piece.id = parent.piece.id;
    return born;
  }

  servingWith(piece: Piece): Serving {
    return this.servings[this.jelly.pieces.indexOf(piece)];
  }

  clear(): void {
    this.jelly.clear();
    this.servings.length = 0;
  }

  solve(): void {
    for (let index = 0; index < this.servings.length; index++) {
      const {
        piece: { body },
        faces,
      } = this.servings[index];
      if (!body.asleep) faces.keepLipsApart(body);
    }
  }
}
