import type { IncisedMesh } from '../../../geometry/lattices/incised-mesh.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Faces } from '../../../cutting/exact/faces.ts';
import type { Melt } from '../fire/melt.ts';

/** A piece of the cake on the plate, with all that the cake adds to a piece. */
export interface CakePiece {
  readonly piece: Piece;
  readonly faces: Faces;
  readonly melt: Melt;
}

/**
 * A piece as the knife sees it. It exists from the moment that its stroke is accepted, so that the next stroke can be
 * laid on it.
 */
export interface PlannedPiece {
  readonly mesh: IncisedMesh;
  /** What it is to be cut from, until it has been. */
  source: PlannedPiece | null;
  cakePiece: CakePiece | null;
}

/** The serving that a portion is, or is still part of. */
export const cakePieceOf = ({ cakePiece, source }: PlannedPiece): CakePiece =>
  cakePiece ?? cakePieceOf(source as PlannedPiece);
