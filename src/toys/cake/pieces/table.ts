import type { Constraint } from '../../../physics/world.ts';
import { tetSolidOf } from '../../../cutting/exact/tet-solid.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Jelly } from '../../jelly.ts';
import { Melt } from '../fire/melt.ts';
import type { CakePiece } from './cake-piece.ts';

/** The pieces of cake on the plate. As a constraint, it keeps their slits from closing through themselves. */
export class Table implements Constraint {
  readonly cakePieces: CakePiece[] = [];

  constructor(readonly jelly: Jelly) {}

  /** Adds the cake's own state for a piece that was just added to the jelly. */
  adopt(piece: Piece): CakePiece {
    const { faces, stiffness } = tetSolidOf(piece.geometry);
    // A cut can leave a thin flap, which would fold over and hang through the rest of its piece.
    piece.body.recovery.isBraced = faces.mesh.incisions.length > 0;
    const cakePiece = { piece, faces, melt: new Melt(piece, stiffness) };
    this.cakePieces.push(cakePiece);
    return cakePiece;
  }

  /** Drops the cake's state for a piece that was removed from the jelly. */
  forget(piece: Piece): void {
    this.cakePieces.splice(this.indexOf(piece), 1);
  }

  cakePieceWith(piece: Piece): CakePiece {
    return this.cakePieces[this.indexOf(piece)];
  }

  clear(): void {
    this.jelly.clear();
    this.cakePieces.length = 0;
  }

  solve(): void {
    for (let index = 0; index < this.cakePieces.length; index++) {
      const { piece, faces } = this.cakePieces[index];
      if (!piece.body.asleep) faces.keepLipsApart(piece.body);
    }
  }

  private indexOf(piece: Piece): number {
    let index = 0;
    while (this.cakePieces[index].piece !== piece) index++;
    return index;
  }
}
