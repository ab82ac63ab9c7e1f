import type { Job } from '../../../math/job.ts';
import type { Stroke } from '../../../cutting/stroke.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import { HoveringKnife } from '../../hovering-knife.ts';
import type { CutRejection } from '../../knife/events.ts';
import { aimStroke, lineFromTo } from './aim.ts';
import { type Division, planCut } from './cut-plan.ts';
import { Cut, type Swap } from './cut.ts';
import { SCALE } from '../feel.ts';
import { rehearse } from './rehearsal.ts';
import type { PlannedPiece, CakePiece } from '../pieces/cake-piece.ts';
import { Slide } from './slide.ts';
import type { Table } from '../pieces/table.ts';
import { planWedge } from './wedge.ts';

const MAX_WAITING = 12;
const LAID_FROM = 0.3;

/** Once for the page. */
let rehearsal: Job<void> | undefined;

/**
 * The knife and its queue. A stroke is judged at once, against the cake as it will be when the strokes before it have
 * landed.
 */
export class Cutter {
  readonly knife: HoveringKnife;
  cut: Cut | null = null;
  /** Whether the knife has a stroke to float over. */
  isLaid = false;
  private plannedPieces: PlannedPiece[] = [];
  private waiting: (readonly Division[])[] = [];
  private slides: Slide[] = [];

  constructor(
    private readonly table: Table,
    private readonly camera: OrbitCamera,
  ) {
    this.knife = new HoveringKnife(camera, table.jelly, SCALE);
  }

  get busy(): boolean {
    return this.cut !== null || this.slides.length > 0;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  reset(whole: CakePiece): void {
    this.endCut();
    this.plannedPieces = [{ mesh: whole.faces.mesh, source: null, cakePiece: whole }];
    rehearsal ??= rehearse(whole, this.table.jelly, this.camera);
    this.waiting = [];
    this.slides = [];
  }

  work(): boolean {
    return this.cut ? this.cut.work() : !rehearsal?.next().done;
  }

  /** Floats the knife over a stroke that is being drawn, once that has a direction on the cake. */
  lay(stroke: Stroke): void {
    const { right } = this.camera;
    const [from, to] = aimStroke(stroke, this.table.jelly, this.camera)?.points ?? [];
    if (!from || !to || Math.hypot(to[0] - from[0], to[2] - from[2]) < LAID_FROM) return;
    const isRightward = (to[0] - from[0]) * right[0] + (to[2] - from[2]) * right[2] > 0;
    this.knife.layOn(isRightward ? lineFromTo(from, to) : lineFromTo(to, from));
    this.isLaid = true;
  }

  /** Null if the stroke is accepted. */
  strike(stroke: Stroke): CutRejection | null {
    if (this.waiting.length >= MAX_WAITING) return 'busy';
    const aim = aimStroke(stroke, this.table.jelly, this.camera);
    const plan = aim ? planCut(aim, this.plannedPieces) : 'missed';
    if (typeof plan === 'string') return plan;
    this.accept(plan);
    return null;
  }

  /** `heading` is the way that the wedge faces, as a camera's yaw. */
  wedge(heading: number): CutRejection | null {
    const cuts = this.waiting.length >= MAX_WAITING ? 'busy' : planWedge(this.plannedPieces, heading);
    if (typeof cuts === 'string') return cuts;
    for (const division of cuts) this.accept([division]);
    return null;
  }

  /** Gives what was swapped for what, on the step that a cut breaks through. */
  step(): readonly Swap[] | null {
    const { cut, slides } = this;
    const breaks = cut?.step();
    if (cut?.isLeaving)
      for (const { born } of cut.swaps) slides.push(...Slide.ofFreed(born, this.table.jelly.world.bodies));
    for (let index = slides.length - 1; index >= 0; index--)
      if (!this.table.cakePieces.includes(slides[index].cakePiece) || !slides[index].step()) slides.splice(index, 1);
    if (cut?.finished) {
      this.endCut();
      this.startNext();
    }
    return cut && breaks ? cut.swaps : null;
  }

  private accept(divisions: readonly Division[]): void {
    this.plannedPieces = this.plannedPieces.flatMap(
      (planned) => divisions.find(({ parent }) => parent === planned)?.parts ?? planned,
    );
    this.waiting.push(divisions);
    if (!this.cut) this.startNext();
  }

  private startNext(): void {
    const divisions = this.waiting.shift();
    if (!divisions) return;
    this.cut = new Cut(this.table, divisions, this.camera.right, (line) => {
      this.knife.enterAbove(line);
      this.knife.layOn(line);
      return this.knife.pose;
    });
  }

  private endCut(): void {
    this.cut?.show(1, this.knife.pose);
    this.cut?.end();
    this.cut = null;
  }
}
