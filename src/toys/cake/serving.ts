import type { ScoredMesh } from '../../geometry/scored-mesh.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Faces } from '../../cutting/exact/faces.ts';
import type { Melt } from './melt.ts';

/** A piece of the cake on the plate, with all that the cake adds to a piece. */
export interface Serving {
  readonly piece: Piece;
  readonly faces: Faces;
  readonly melt: Melt;
}

/**
 * A piece as the knife sees it. It exists from the moment that its stroke is accepted, so that the next stroke can be
 * laid on it.
 */
export interface Portion {
  readonly mesh: ScoredMesh;
  /** What it is to be cut from, until it has been. */
  source: Portion | null;
  serving: Serving | null;
}

/** The serving that a portion is, or is still part of. */
export const servingOf = ({ serving, source }: Portion): Serving => serving ?? servingOf(source as Portion);
