import type { Job } from '../../math/job.ts';
import type { PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { Stroke } from '../../cutting/stroke.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import type { Jelly } from '../jelly.ts';
import { Cut } from './cut.ts';
import type { Divider, PlannedCut, Swap } from './division.ts';
import type { CutRejection, KnifeEvents } from './events.ts';
import { HoveringKnife } from './hovering-knife.ts';

const NONE: readonly PieceGeometry[] = [];

/** A toy's knife. It queues strokes and cuts them in order, using the toy's `Divider`. */
export class Cutter {
  readonly knife: HoveringKnife;
  cut: Cut | null = null;
  private readonly waiting: PlannedCut[] = [];
  private warmUpJob: Job<void> | undefined;

  constructor(
    private readonly jelly: Jelly,
    camera: OrbitCamera,
    private readonly divider: Divider,
  ) {
    this.knife = new HoveringKnife(camera, jelly, divider.style.scale, divider.style.board);
  }

  /** Whether another stroke would be refused as `busy`. */
  get isFull(): boolean {
    return this.cut !== null && this.waiting.length >= this.divider.style.maxWaiting;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** The geometry of the pieces that are about to appear. */
  get upcoming(): readonly PieceGeometry[] {
    return this.cut?.upcoming ?? NONE;
  }

  /** Queues the cut for a stroke. Returns why the stroke was rejected, or null if it was accepted. */
  submit(stroke: Stroke): CutRejection | null {
    const planned = this.isFull ? 'busy' : this.divider.accept(stroke);
    if (typeof planned === 'string') return planned;
    this.enqueue(planned);
    return null;
  }

  enqueue(planned: PlannedCut): void {
    this.waiting.push(planned);
    if (!this.cut) this.startNext();
  }

  /**
   * Does one slice of the current cut's meshing, or else of the warm-up if allowed. Returns false if there was none.
   */
  work(mayWarmUp: boolean): boolean {
    if (this.cut) return this.cut.work();
    return mayWarmUp && !(this.warmUpJob ??= this.divider.warmUp()).next().done;
  }

  /** Advances the current cut. Returns its swaps on the step that it breaks through, and otherwise null. */
  step(): readonly Swap[] | null {
    const { cut } = this;
    const breaks = cut?.step();
    if (cut?.finished) {
      this.endCut();
      this.startNext();
    }
    return cut && breaks ? cut.swaps : null;
  }

  /** The detail of the `cut` event for swaps that have just been made. */
  eventFor(swaps: readonly Swap[]): KnifeEvents['cut'] {
    const freeing = swaps.filter(({ children }) => children.length > 1);
    return {
      pieces: this.jelly.pieces.length,
      removed: freeing.map(({ parent }) => parent.id),
      added: freeing.flatMap(({ children }) => children.map(({ id }) => id)),
    };
  }

  /** Poses the knife between the last step (0) and this one (1). */
  pose(between: number): void {
    this.cut?.pose(between, this.knife.pose);
    this.knife.place();
  }

  /** Drops the current cut and any that are waiting. */
  clear(): void {
    this.endCut();
    this.waiting.length = 0;
  }

  private startNext(): void {
    const division = this.waiting.shift()?.();
    if (!division) return;
    this.knife.enterAbove(division.line);
    if (!this.divider.style.hovers) this.knife.layOn(division.line);
    this.cut = new Cut(this.jelly, division, this.divider.style, this.knife.pose);
  }

  private endCut(): void {
    this.cut?.pose(1, this.knife.pose);
    this.cut?.end();
    this.cut = null;
  }
}
