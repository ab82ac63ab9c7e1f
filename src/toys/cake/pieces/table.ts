import type { Job } from '../../../math/job.ts';
import { mix } from '../../../math/scalar.ts';
import type { IncisedMesh } from '../../../geometry/lattices/incised-mesh.ts';
import type { Embedding } from '../../../geometry/skinning/tet-locator.ts';
import type { Constraint } from '../../../physics/world.ts';
import { Faces } from '../../../cutting/exact/faces.ts';
import { TetSolid, tetSolidOf } from '../../../cutting/exact/tet-solid.ts';
import { buildGeometry, type PieceGeometry } from '../../../cutting/piece-geometry.ts';
import type { Piece } from '../../../cutting/piece.ts';
import { transferState } from '../../../cutting/transfer.ts';
import { RECIPE } from '../../../specimens/rainbow-cake/index.ts';
import type { Jelly } from '../../jelly.ts';
import { Melt } from '../fire/melt.ts';
import type { CakePiece } from './cake-piece.ts';

/** A part of a serving, meshed and ready to take its place. */
export interface Offcut {
  readonly geometry: PieceGeometry;
  readonly faces: Faces;
  /** Ties the new nodes to the parent's tets. */
  readonly embedding: Embedding;
}

/** Each node moved a little way into one of its own tets, where it is plainly on one side of any slit. */
function insetNodes({ nodes, tets }: IncisedMesh): Float32Array {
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
export function* buildOffcut(mesh: IncisedMesh, parent: CakePiece, upcoming: PieceGeometry[]): Job<Offcut> {
  const solid = new TetSolid(mesh, RECIPE);
  yield;
  const geometry = yield* buildGeometry(solid);
  upcoming.push(geometry);
  return {
    geometry,
    faces: yield* Faces.find(mesh, solid.hull),
    embedding: yield* parent.piece.geometry.shape.locator.embed(mesh.nodes, insetNodes(mesh)),
  };
}

/**
 * The servings on the plate, in the order of the jelly's pieces. As a constraint, it keeps their slits from closing
 * through themselves.
 */
export class Table implements Constraint {
  readonly cakePieces: CakePiece[] = [];

  constructor(readonly jelly: Jelly) {}

  serve(geometry: PieceGeometry, faces: Faces): CakePiece {
    const piece = this.jelly.add(geometry);
    const cakePiece = { piece, faces, melt: new Melt(piece, tetSolidOf(geometry).stiffness) };
    this.cakePieces.push(cakePiece);
    return cakePiece;
  }

  /** Replaces a serving by its parts, which carry on its pose, its motion and its melting. */
  replace(parent: CakePiece, offcuts: readonly Offcut[]): CakePiece[] {
    const born = offcuts.map(({ geometry, faces, embedding }): CakePiece => {
      const cakePiece = this.serve(geometry, faces);
      cakePiece.melt.inherit(parent.melt, embedding);
      transferState(parent.piece, cakePiece.piece.body, embedding);
      return cakePiece;
    });
    this.cakePieces.splice(this.cakePieces.indexOf(parent), 1);
    this.jelly.remove(parent.piece);
    // A slit frees nothing, so it is still the same piece.
    if (born.length === 1) born[0].piece.id = parent.piece.id;
    return born;
  }

  cakePieceWith(piece: Piece): CakePiece {
    return this.cakePieces[this.jelly.pieces.indexOf(piece)];
  }

  clear(): void {
    this.jelly.clear();
    this.cakePieces.length = 0;
  }

  solve(): void {
    for (let index = 0; index < this.cakePieces.length; index++) {
      const {
        piece: { body },
        faces,
      } = this.cakePieces[index];
      if (!body.asleep) faces.keepLipsApart(body);
    }
  }
}
