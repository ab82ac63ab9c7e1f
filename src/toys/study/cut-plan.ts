import type { Job } from '../../math/job.ts';
import type { Board } from '../../physics/board.ts';
import { FieldSolid } from '../../cutting/field-solid.ts';
import type { Piece } from '../../cutting/piece.ts';
import type { Half } from '../../cutting/solid.ts';
import {
  type BladeLine,
  layStroke,
  MIN_STROKE_PIXELS,
  Section,
  type Stroke,
  strokeLength,
  surfaceUnder,
  type Viewer,
} from '../../cutting/stroke.ts';
import type { Split } from '../knife/division.ts';
import type { CutRejection } from '../knife/events.ts';

interface PlannedSplit extends Split {
  readonly halves: readonly Half[];
}

export interface CutPlan {
  readonly line: BladeLine;
  readonly splits: readonly PlannedSplit[];
  /** The pieces that are crossed too near an edge to split. The blade pushes these aside. */
  readonly grazed: readonly Piece[];
  /** The pieces on the blade's plane, but beyond the stroke's ends. The knife only presses on these. */
  readonly bystanders: readonly Piece[];
}

/**
 * A piece whose centre is this far above its lowest point is tall enough that a stroke across it hits its near side.
 */
const TALL = 0.6;

function* planAlong(line: BladeLine, pieces: readonly Piece[], maxPieces: number): Job<CutPlan | CutRejection> {
  const splits: PlannedSplit[] = [];
  const grazed: Piece[] = [];
  const bystanders: Piece[] = [];
  for (const piece of pieces) {
    const section = new Section().include(piece.body, line);
    if (section.from > line.to || section.to < line.from) {
      if (section.from < section.to) bystanders.push(piece);
      continue;
    }
    yield;
    const { solid } = piece.geometry;
    const halves = (solid.split ? solid : FieldSolid.standingFor(piece.geometry)).split?.(
      piece.body.fit.planeToRest(line.board.planeInWorld(line)),
    );
    if (halves) splits.push({ piece, halves });
    else grazed.push(piece);
  }
  if (
    pieces.length +
      Math.max(
        1,
        splits.reduce((gain, { halves }) => gain + halves.length - 1, 0),
      ) >
    maxPieces
  )
    return 'too-many';
  return splits.length === 0 ? 'too-thin' : { line, splits, grazed, bystanders };
}

/** Works out what a stroke would do, and changes nothing. */
export function* planCut(
  stroke: Stroke,
  viewer: Viewer,
  pieces: readonly Piece[],
  maxPieces: number,
  board: Board,
): Job<CutPlan | CutRejection> {
  const height = strokeLength(stroke) < MIN_STROKE_PIXELS ? null : surfaceUnder(stroke, viewer, pieces, board);
  yield;
  if (height === null) return 'missed';
  const line = layStroke(stroke, viewer, height, board),
    plan = yield* planAlong(line, pieces, maxPieces);
  if (plan !== 'too-thin' || board.isWall) return plan;
  // A stroke across a round fruit lands on its near side, where it would only shave. Retry at the height of its centre.
  const isTarget = ({ body }: Piece): boolean =>
    body.fit.centre[1] - body.box.min[1] > TALL && new Section().include(body, line).top > body.fit.centre[1];
  const target = pieces.find(isTarget);
  return target
    ? yield* planAlong(layStroke(stroke, viewer, target.body.fit.centre[1], board), pieces, maxPieces)
    : plan;
}
