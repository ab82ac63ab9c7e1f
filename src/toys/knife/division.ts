import type { Job } from '../../math/job.ts';
import type { Embedding } from '../../geometry/skinning/tet-locator.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Half } from '../../cutting/solid.ts';
import type { BladeLine, Section, Stroke } from '../../cutting/stroke.ts';
import type { Cut } from './cut.ts';
import type { CutRejection } from './events.ts';

/** A piece, and the parts that it is to become. */
export interface Split {
  readonly piece: Piece;
  /** Read once, while the knife lines up. */
  readonly halves: Iterable<Half>;
}

/** A piece that has been replaced by its parts. */
export interface Swap {
  readonly parent: Piece;
  readonly born: readonly Piece[];
  /** What each new piece was made from. */
  readonly halves: readonly Half[];
}

/** What one cut divides, and how the jelly answers the blade. */
export interface Division {
  readonly line: BladeLine;
  readonly splits: readonly Split[];
  /** Pieces that the blade crosses without dividing them. */
  readonly grazed: readonly Piece[];
  /** Finds where the blade must pass. It is called at the start, and on each step while the knife lines up. */
  findSection(section: Section): void;
  /** Lets a new piece carry on more of its parent than its pose and motion. The embedding is in the parent's tets. */
  inherit?(child: Piece, parent: Piece, embedding: Embedding): void;
  /** Called on the step that the blade breaks through, once the pieces are swapped. */
  brokeThrough(cut: Cut): void;
  /** Called after each of the cut's steps. */
  stepped(cut: Cut): void;
}

/** An accepted stroke. It gives its division when its turn comes, since the pieces may have moved by then. */
export type PlannedCut = () => Division;

export interface KnifeStyle {
  /** The sizes of the knife and of the groove that it presses. */
  readonly scale: number;
  readonly grooveScale: number;
  /** Multiplies the speed of its movements. */
  readonly pace: number;
  /** Whether it goes back to the pointer after a cut. Otherwise it rises from where it cut. */
  readonly hovers: boolean;
  /** How many strokes may wait while one is being cut. */
  readonly maxWaiting: number;
}

/** A way to divide jelly, which a toy gives to its `Cutter`. */
export interface Divider {
  readonly style: KnifeStyle;
  /** Judges a stroke. One that is not refused will be cut. */
  accept(stroke: Stroke): PlannedCut | CutRejection;
  /**
   * Runs the code that judges and makes a cut, and throws the results away. A stroke must be judged within one frame,
   * which JavaScript that has never run is too slow for.
   */
  rehearse(): Job<void>;
}
