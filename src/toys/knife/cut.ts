import type { Job } from '../../math/job.ts';
import { smoothstep } from '../../math/scalar.ts';
import { Blade, type BladeContact } from '../../physics/blade.ts';
import { CUT_TIMES, KnifePath } from '../../cutting/knife-path.ts';
import type { KnifePose } from '../../cutting/knife-pose.ts';
import type { PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { Piece } from '../../cutting/piece.ts';
import { Section } from '../../cutting/stroke.ts';
import { transferState } from '../../cutting/transfer.ts';
import type { Jelly } from '../jelly.ts';
import type { Division, KnifeStyle, Swap } from './division.ts';
import { buildOffcut, type Offcut } from './offcut.ts';

/** New edges start sharp, so that the halves exactly fill the old shape, and round off over this time. */
const ROUNDING_SECONDS = 0.3;

/** One cut in progress. The new pieces are meshed while the knife presses, and swapped in when it breaks through. */
export class Cut {
  readonly blade: Blade;
  /** The new pieces' geometry, between its meshing and the break-through. */
  readonly upcoming: PieceGeometry[] = [];
  /** The pieces that were replaced, each with its children. Empty until the blade breaks through. */
  swaps: readonly Swap[] = [];
  /** How far the knife is along its path, on the scale of `CUT_TIMES`. */
  time = 0;
  private previousTime = 0;
  private readonly path: KnifePath;
  private readonly meshing: Job<Offcut[][]>;
  /** The offcuts of each split, once all are meshed. */
  private offcuts: Offcut[][] | null = null;
  /** Becomes true one step after the meshing ends, so that the last offcut is uploaded in a frame of its own. */
  private isReady = false;
  private readonly rounding: Piece[] = [];

  constructor(
    private readonly jelly: Jelly,
    private readonly division: Division,
    private readonly style: KnifeStyle,
    from: KnifePose,
  ) {
    const { line, splits, grazed } = division;
    const blade = (this.blade = new Blade(style.grooveScale, style.board));
    [blade.normalX, , blade.normalZ] = line.normal;
    blade.offset = line.offset;
    const crossed = [...splits.map(({ piece }) => piece), ...grazed];
    blade.contacts = crossed.map(({ body }): BladeContact => ({ body, side: 0 }));
    jelly.world.constraints.push(blade);
    this.path = new KnifePath(line, new Section(), from, style.scale);
    division.findSection(this.path.section);
    this.meshing = this.buildOffcuts();
  }

  /** Whether the blade has pressed far enough to break through. */
  get isDue(): boolean {
    return this.time >= CUT_TIMES.press;
  }

  get isMeshing(): boolean {
    return this.offcuts === null;
  }

  get finished(): boolean {
    return this.time >= CUT_TIMES.lift;
  }

  /** Whether the last step took the knife past a time on the scale of `CUT_TIMES`. */
  hasJustPassed(time: number): boolean {
    return this.previousTime < time && this.time >= time;
  }

  /** Whether a piece is one that this cut replaces. */
  involves(piece: Piece): boolean {
    return this.division.splits.some((split) => split.piece === piece);
  }

  /** Does one slice of the meshing. Returns false if there was none left. */
  work(): boolean {
    if (this.offcuts) return false;
    const progress = this.meshing.next();
    if (progress.done) this.offcuts = progress.value;
    return true;
  }

  /** Finishes the meshing now, so that the knife will not have to wait. */
  finishMeshing(): void {
    while (this.work());
    this.isReady = true;
  }

  /** Advances the knife by one step. Returns true on the step that it breaks through. */
  step(): boolean {
    const { blade, path, offcuts } = this;
    const breaks = this.swaps.length === 0 && this.isDue && offcuts !== null && this.isReady;
    if (breaks) this.breakThrough(offcuts);
    const isWhole = this.swaps.length === 0;
    this.isReady = offcuts !== null;
    // If the meshing is late, the knife waits in its groove.
    blade.isWaiting = isWhole && this.isDue;
    this.previousTime = this.time;
    this.time += this.jelly.world.material.stepSeconds * this.style.timeScale;
    if (isWhole) this.time = Math.min(this.time, CUT_TIMES.press);
    if (this.time <= CUT_TIMES.align) this.division.findSection(path.section);
    blade.surface = path.section.top;
    blade.edgeHeight = path.edgeHeight(this.time);
    blade.grooveDepth = path.grooveDepth(this.time);
    this.division.stepped(this);
    return breaks;
  }

  /** Poses the knife and rounds the fresh edges, between the last step (0) and this one (1). */
  pose(between: number, knife: KnifePose): void {
    const time = this.previousTime + (this.time - this.previousTime) * between;
    this.path.poseAt(time, knife);
    const freshness = 1 - smoothstep(0, ROUNDING_SECONDS, time - CUT_TIMES.press);
    for (let index = 0; index < this.rounding.length; index++) this.rounding[index].freshness = freshness;
  }

  end(): void {
    this.jelly.world.release(this.blade);
  }

  private *buildOffcuts(): Job<Offcut[][]> {
    const offcuts: Offcut[][] = [];
    for (const { piece, halves } of this.division.splits) {
      const ofPiece: Offcut[] = [];
      for (const half of halves) ofPiece.push(yield* buildOffcut(half, piece.geometry, this.upcoming));
      offcuts.push(ofPiece);
    }
    return offcuts;
  }

  private breakThrough(offcuts: readonly Offcut[][]): void {
    this.swaps = this.division.splits.map(({ piece }, index) => this.swap(piece, offcuts[index]));
    this.upcoming.length = 0;
    this.blade.contacts = [];
    this.division.brokeThrough(this);
  }

  private swap(parent: Piece, offcuts: readonly Offcut[]): Swap {
    const children = offcuts.map(({ half, geometry, embedding }): Piece => {
      const piece = this.jelly.add(geometry);
      piece.part = parent.part;
      this.division.inherit?.(piece, parent, embedding);
      transferState(parent, piece.body, embedding);
      if (half.bound) this.rounding.push(piece);
      return piece;
    });
    this.jelly.remove(parent);
    // A slit separates nothing, so the piece keeps its id.
    if (children.length === 1) children[0].id = parent.id;
    return { parent, children, halves: offcuts.map(({ half }) => half) };
  }
}
