import type { IncisedMesh } from '../../../geometry/lattices/incised-mesh.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Faces } from '../../../cutting/exact/faces.ts';
import type { Melt } from '../fire/melt.ts';

/** A simulated piece, with the state that only the cake has: its cut faces and its melting. */
export interface CakePiece {
  readonly piece: Piece;
  readonly faces: Faces;
  readonly melt: Melt;
}

/**
 * A piece as it will be after the queued cuts. It exists as soon as its stroke is accepted, so that the next stroke can
 * be planned against it.
 */
export interface PlannedPiece {
  readonly mesh: IncisedMesh;
  /** The piece that this one will be cut from, or null once the cut is made. */
  source: PlannedPiece | null;
  /** The simulated piece, or null until the cut is made. */
  cakePiece: CakePiece | null;
}

/** The simulated piece that a planned piece is, or is still part of. */
export const cakePieceOf = ({ cakePiece, source }: PlannedPiece): CakePiece =>
  cakePiece ?? cakePieceOf(source as PlannedPiece);
