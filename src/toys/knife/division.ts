import type { Job } from '../../math/job.ts';
import type { Embedding } from '../../geometry/skinning/tet-locator.ts';
import type { Board } from '../../physics/board.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Half } from '../../cutting/solid.ts';
import type { BladeLine, Section, Stroke } from '../../cutting/stroke.ts';
import type { Cut } from './cut.ts';
import type { CutRejection } from './events.ts';

/** A piece, and the parts that a cut will divide it into. */
export interface Split {
  readonly piece: Piece;
  /** The parts' solids. They are iterated only once, while the knife lines up. */
  readonly halves: Iterable<Half>;
}

/** A piece that has been replaced by its parts. */
export interface Swap {
  readonly parent: Piece;
  readonly children: readonly Piece[];
  /** The solid that each child was meshed from, in the order of `children`. */
  readonly halves: readonly Half[];
}

/** The pieces that one cut divides, and how they react to the blade. */
export interface Division {
  readonly line: BladeLine;
  readonly splits: readonly Split[];
  /** Pieces that the blade crosses without dividing them. */
  readonly grazed: readonly Piece[];
  /** Finds where the blade must pass. It is called at the start, and on each step while the knife lines up. */
  findSection(section: Section): void;
  /**
   * Copies a parent's state, other than pose and motion, to a child. `embedding` locates its nodes in the parent's
   * tets.
   */
  inherit?(child: Piece, parent: Piece, embedding: Embedding): void;
  /** Called on the step that the blade breaks through, once the pieces are swapped. */
  brokeThrough(cut: Cut): void;
  /** Called after each of the cut's steps. */
  stepped(cut: Cut): void;
}

/** An accepted stroke. Its `Division` is built only when its cut starts, since the pieces may have moved by then. */
export type PlannedCut = () => Division;

export interface KnifeStyle {
  readonly board: Board;
  /** Scale factors for the knife's model and for the groove that it presses. */
  readonly scale: number;
  readonly grooveScale: number;
  /** A multiplier on the speed of the knife's animation. */
  readonly timeScale: number;
  /** Whether the knife returns to the pointer after a cut. Otherwise it rises from where it cut. */
  readonly hovers: boolean;
  /** How many strokes may wait while one is being cut. */
  readonly maxWaiting: number;
}

/** A toy's cutting algorithm, which its `Cutter` runs. */
export interface Divider {
  readonly style: KnifeStyle;
  /** Plans the cut for a stroke, or says why it is rejected. A planned cut is always made. */
  accept(stroke: Stroke): PlannedCut | CutRejection;
  /**
   * Warms up the JIT by planning and making cuts whose results are discarded. A stroke must be planned within one
   * frame, and cold code is too slow for that.
   */
  warmUp(): Job<void>;
}
