import { finish, inChunks, type Job } from '../../math/job.ts';
import type { Board } from '../../physics/board.ts';
import { BodyProbe } from '../../physics/body-probe.ts';
import { Body } from '../../physics/body.ts';
import type { Kernel } from '../../physics/kernel/kernel.ts';
import { FieldSolid } from '../../cutting/field-solid.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { BladeLine, Stroke } from '../../cutting/stroke.ts';
import { transferState } from '../../cutting/transfer.ts';
import type { OrbitCamera } from '../../camera/orbit-camera.ts';
import type { Specimen } from '../../specimens/specimen.ts';
import type { Jelly } from '../jelly.ts';
import type { Divider, KnifeStyle, PlannedCut } from '../knife/division.ts';
import type { CutRejection } from '../knife/events.ts';
import { buildOffcut } from '../knife/offcut.ts';
import { type CutPlan, planCut } from './cut-plan.ts';
import type { Opening } from './opening.ts';
import { PlaneDivision } from './plane-division.ts';

const WARM_UP_CUTS = 6;
const WARM_UP_REACH_PIXELS = 400;
/** A skin this many times coarser runs all of the meshers' code, in the time that a stroke takes to draw. */
const WARM_UP_COARSENESS = 2;
const WARM_UP_SWAPS = 3;
const WARM_UP_PROBES = 1500;

/** Runs the code of the break-through, and of the halves' first contact, on copies of a piece that are thrown away. */
function* warmUpSwap(piece: Piece, kernel: Kernel): Job<void> {
  const { body } = piece;
  const embedding = yield* body.shape.locator.embed(body.shape.nodes);
  for (let count = 0; count < WARM_UP_SWAPS; count++) {
    const copy = new Body(kernel, body.shape);
    transferState(piece, copy, embedding);
    copy.dispose();
    yield;
  }
  const probe = new BodyProbe();
  probe.reach = 0.1;
  yield* inChunks(WARM_UP_PROBES, 10, (count): void => {
    for (let axis = 0; axis < 3; axis++) probe.point[axis] = body.positions[(count % body.nodeCount) * 4 + axis];
    probe.measure(body);
  });
}

/** The study's cutting algorithm: each crossed piece's solid is clipped by a plane, and its halves are remeshed. */
export class PlaneDivider implements Divider {
  readonly style: KnifeStyle;

  constructor(
    private readonly jelly: Jelly,
    private readonly camera: OrbitCamera,
    private readonly specimen: Specimen,
    board: Board,
    private readonly opening: Opening | null,
    private readonly orient: (line: BladeLine) => BladeLine,
  ) {
    this.style = {
      board,
      scale: specimen.scale,
      grooveScale: specimen.scale,
      timeScale: 1,
      hovers: true,
      maxWaiting: 0,
    };
  }

  plan(stroke: Stroke): CutPlan | CutRejection {
    return finish(planCut(stroke, this.camera, this.jelly.pieces, this.specimen.maxPieces, this.style.board));
  }

  accept(stroke: Stroke): PlannedCut | CutRejection {
    const plan = this.plan(stroke);
    if (typeof plan === 'string') return plan;
    const oriented = { ...plan, line: this.orient(plan.line) };
    return (): PlaneDivision =>
      new PlaneDivision(this.jelly, oriented, this.specimen, this.camera.forward, this.opening);
  }

  *warmUp(): Job<void> {
    const { camera, jelly } = this;
    let plan: CutPlan | CutRejection = 'missed';
    for (let count = 0; count < WARM_UP_CUTS; count++) {
      const { x = 0, y = 0 } = camera.project(jelly.pieces[0].body.fit.centre) ?? {};
      const stroke = { x1: x - WARM_UP_REACH_PIXELS, y1: y - count, x2: x + WARM_UP_REACH_PIXELS, y2: y + count };
      plan = yield* planCut(stroke, camera, jelly.pieces, Infinity, this.style.board);
    }
    yield* warmUpSwap(jelly.pieces[0], jelly.world.kernel);
    if (typeof plan === 'string') return;
    const [{ piece, halves }] = plan.splits,
      [half] = halves;
    if (half.solid instanceof FieldSolid)
      yield* buildOffcut({ ...half, solid: half.solid.coarsened(WARM_UP_COARSENESS) }, piece.geometry, []);
  }
}
