import type { Job } from '../../../math/job.ts';
import { ENDLESS, type Incision } from '../../../geometry/lattices/incised-mesh.ts';
import { Body } from '../../../physics/body.ts';
import { tetSolidOf } from '../../../cutting/exact/tet-solid.ts';
import { Piece } from '../../../cutting/piece.ts';
import { Board } from '../../../physics/board.ts';
import { type BladeLine, Section, type Stroke } from '../../../cutting/stroke.ts';
import { transferState } from '../../../cutting/transfer.ts';
import type { OrbitCamera } from '../../../camera/orbit-camera.ts';
import type { Divider, KnifeStyle, PlannedCut } from '../../knife/division.ts';
import type { CutRejection } from '../../knife/events.ts';
import { buildOffcut } from '../../knife/offcut.ts';
import { SCALE } from '../feel.ts';
import { Melt } from '../fire/melt.ts';
import type { CakePiece, PlannedPiece } from '../pieces/cake-piece.ts';
import type { Table } from '../pieces/table.ts';
import { aimStroke, lineFromTo } from './aim.ts';
import { divide, planCut, type PlannedSplit } from './cut-plan.ts';
import { ExactDivision, halvesOf } from './exact-division.ts';
import { Slides } from './slide.ts';
import { planWedge } from './wedge.ts';

/** A stroke has a direction once it is this long on the cake. */
const MIN_STROKE_LENGTH = 0.3;
/** The warm-up cuts a scrap made of the lattice's first tets, which are the middle of its lowest layer. */
const SCRAP_TETS = 162;
const WARM_UP_CUTS = 40;

/** The warm-up is long, so every cake on the page shares one. */
let warmUpJob: Job<void> | undefined;

/**
 * The cake's cutting algorithm: its tets are split exactly where the knife passes. A stroke is planned at once, against
 * the cake as it will be after the cuts that are already queued.
 */
export class ExactDivider implements Divider {
  /** A knife this size would hide the cake if it hovered. */
  readonly style: KnifeStyle = {
    board: Board.FLOOR,
    scale: SCALE,
    grooveScale: 1.3,
    timeScale: 1.85,
    hovers: false,
    maxWaiting: 12,
  };
  readonly slides: Slides;
  private plannedPieces: PlannedPiece[] = [];

  constructor(
    private readonly table: Table,
    private readonly camera: OrbitCamera,
  ) {
    this.slides = new Slides(table);
  }

  reset(whole: CakePiece): void {
    this.plannedPieces = [{ mesh: whole.faces.mesh, source: null, cakePiece: whole }];
    this.slides.clear();
  }

  /** The line to float the knife over while a stroke is drawn, or null until the stroke has a direction. */
  lineUnder(stroke: Stroke): BladeLine | null {
    const { right } = this.camera;
    const [from, to] = aimStroke(stroke, this.table.jelly, this.camera)?.points ?? [];
    if (!from || !to || Math.hypot(to[0] - from[0], to[2] - from[2]) < MIN_STROKE_LENGTH) return null;
    const isRightward = (to[0] - from[0]) * right[0] + (to[2] - from[2]) * right[2] > 0;
    return isRightward ? lineFromTo(from, to) : lineFromTo(to, from);
  }

  accept(stroke: Stroke): PlannedCut | CutRejection {
    const aim = aimStroke(stroke, this.table.jelly, this.camera);
    const splits = aim ? planCut(aim, this.plannedPieces) : 'missed';
    return typeof splits === 'string' ? splits : this.commit(splits);
  }

  /** Accepts the cuts that free one wedge. `heading` is the way that the wedge faces, as a camera's yaw. */
  acceptWedge(heading: number): PlannedCut[] | CutRejection {
    const splits = planWedge(this.plannedPieces, heading);
    return typeof splits === 'string' ? splits : splits.map((split) => this.commit([split]));
  }

  warmUp(): Job<void> {
    return (warmUpJob ??= this.cutScraps(this.table.cakePieces[0]));
  }

  private commit(splits: readonly PlannedSplit[]): PlannedCut {
    const partsOf = (planned: PlannedPiece): readonly PlannedPiece[] =>
      splits.find(({ parent }) => parent === planned)?.parts ?? [planned];
    this.plannedPieces = this.plannedPieces.flatMap(partsOf);
    return () => new ExactDivision(this.table, this.slides, splits, this.camera.right);
  }

  /** Cuts a scrap of a piece repeatedly, outside the world, and builds a body from a few of the results. */
  private *cutScraps({ piece, faces, melt }: CakePiece): Job<void> {
    const { jelly } = this.table;
    const mesh = { ...faces.mesh, tets: faces.mesh.tets.slice(0, SCRAP_TETS * 4) };
    for (let count = 0; count < WARM_UP_CUTS; count++) {
      const { x = 0, y = 0 } = this.camera.project(piece.body.fit.centre) ?? {};
      jelly.raycast(x + count, y, 'castRough');
      new Section().include(piece.body, lineFromTo([0, 0, 0], [1, 0, count]));
      yield;
      const to = count % 2 === 0 ? 0.25 : ENDLESS;
      const incision: Incision = {
        normal: [Math.cos(count), 0, Math.sin(count)],
        offset: 0.013 * count,
        from: -ENDLESS,
        to,
      };
      const outcome = divide({ mesh, source: null, cakePiece: null }, incision);
      yield;
      if (typeof outcome === 'string' || count % 10 > 1) continue;
      const [half] = halvesOf(outcome.parts);
      const { geometry, embedding } = yield* buildOffcut(half, piece.geometry, []);
      const scrap = new Piece(0, geometry, new Body(jelly.world.kernel, geometry.shape));
      new Melt(scrap, tetSolidOf(geometry).stiffness).inherit(melt, embedding);
      transferState(piece, scrap.body, embedding);
      scrap.body.dispose();
    }
  }
}
