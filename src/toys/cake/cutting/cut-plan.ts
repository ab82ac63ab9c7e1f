import {
  alongPlane,
  beyondPlane,
  ENDLESS,
  type Incision,
  type IncisedMesh,
} from '../../../geometry/lattices/incised-mesh.ts';
import { tetVolume } from '../../../geometry/lattices/tet-mesh.ts';
import { type End, incise } from '../../../cutting/exact/incise.ts';
import { hasRoomForCut, splitMesh } from '../../../cutting/exact/split.ts';
import { fitness, isNearCut } from '../../../cutting/exact/tidy.ts';
import { SplitBuffers } from '../../../cutting/exact/split-buffers.ts';
import type { CutRejection } from '../../knife/events.ts';
import { type Aim, isUpright, lineFromTo } from './aim.ts';
import { MAX_PIECES, SNAPPING } from '../feel.ts';
import { type PlannedPiece, cakePieceOf } from '../pieces/cake-piece.ts';

export interface PlannedSplit {
  readonly parent: PlannedPiece;
  readonly incision: Incision;
  /** The resulting pieces. There is just one if the cut only leaves a slit. */
  readonly parts: readonly PlannedPiece[];
}

/** A cut that opens less than this area is rejected as too thin. */
const MIN_CUT_AREA = 0.25;
/**
 * A part below `CRUMB_VOLUME` is discarded. Any other part below `SLIVER_VOLUME`, or thinner than `MIN_THICKNESS`,
 * rejects the cut.
 */
const CRUMB_VOLUME = 0.02;
const SLIVER_VOLUME = 0.12;
const MIN_THICKNESS = 0.2;
/** A tet whose `fitness` is below this after tidying would invert at a touch, so it rejects the cut. */
const MIN_FITNESS = 0.03;
/** A cut right through that leaves such a tet is retried with its plane shifted by each of these distances. */
const DODGES = [0.07, -0.07] as const;

/** Scratch memory for splitting. Cuts are planned one at a time, so every cake on the page shares it. */
let splitBuffers: SplitBuffers | undefined;

function volumeOf({ nodes, tets }: IncisedMesh): number {
  let volume = 0;
  for (let at = 0; at < tets.length; at += 4) volume += tetVolume(nodes, 3, tets, at);
  return volume;
}

function rangeOf({ nodes }: IncisedMesh, incision: Incision, measure: typeof beyondPlane): [number, number] {
  let low = Infinity,
    high = -Infinity;
  for (let at = 0; at < nodes.length; at += 3) {
    low = Math.min(low, measure(incision, nodes, at));
    high = Math.max(high, measure(incision, nodes, at));
  }
  return [low, high];
}

function hasUnfitTet({ nodes, tets, marks }: IncisedMesh): boolean {
  for (let at = 0; at < tets.length; at += 4)
    if (isNearCut(marks, tets, at) && fitness(nodes, tets, at) < MIN_FITNESS) return true;
  return false;
}

function isSliver(mesh: IncisedMesh): boolean {
  return (
    volumeOf(mesh) < SLIVER_VOLUME ||
    mesh.incisions.some(
      (incision) => rangeOf(mesh, incision, beyondPlane).reduce((low, high) => high - low) < MIN_THICKNESS,
    )
  );
}

function incisionIn(planned: PlannedPiece, { points, isOpen }: Aim): Incision | null {
  const { body } = cakePieceOf(planned).piece;
  if (!isUpright(body)) return { ...body.fit.planeToRest(lineFromTo(...points)), from: -ENDLESS, to: ENDLESS };
  const [start, finish] = points.map((point, index): End => {
    const [x, , z] = body.fit.pointToRest(point);
    return { x, z, isOpen: isOpen[index] };
  });
  return incise(start, finish, planned.mesh.incisions, SNAPPING);
}

/** Splits a planned piece along an incision, or says why it cannot be split. */
export function divide(
  parent: PlannedPiece,
  incision: Incision,
  dodges: readonly number[] = DODGES,
): PlannedSplit | CutRejection {
  const [behind, before] = rangeOf(parent.mesh, incision, beyondPlane),
    [from, to] = rangeOf(parent.mesh, incision, alongPlane);
  if (behind > SNAPPING.reach || before < -SNAPPING.reach || from > incision.to || to < incision.from) return 'missed';
  if (!hasRoomForCut(parent.mesh)) return 'too-many';
  const { parts, area } = splitMesh((splitBuffers ??= new SplitBuffers()), parent.mesh, incision);
  const kept = parts.filter((part) => volumeOf(part) >= CRUMB_VOLUME);
  if (area < MIN_CUT_AREA || kept.length === 0 || kept.some(isSliver)) return 'too-thin';
  // Shaving only a crumb off the outside does not count as a cut.
  if (kept.length === 1 && parts.length > 1 && area < 4 * MIN_CUT_AREA) return 'too-thin';
  if (kept.some(hasUnfitTet)) {
    const canDodge =
      dodges.length > 0 &&
      incision.to - incision.from === 2 * ENDLESS &&
      parent.mesh.incisions.every(({ normal }) => normal !== incision.normal);
    return canDodge
      ? divide(
          parent,
          { ...incision, offset: incision.offset + dodges[0] },
          dodges.slice(1).map((dodge) => dodge - dodges[0]),
        )
      : 'too-thin';
  }
  return { parent, incision, parts: kept.map((mesh): PlannedPiece => ({ mesh, source: parent, cakePiece: null })) };
}

const countAfter = (plannedPieces: readonly PlannedPiece[], splits: readonly PlannedSplit[]): number =>
  splits.reduce((count, { parts }) => count + parts.length - 1, plannedPieces.length);

/**
 * Splits every planned piece under a stroke, and leaves the simulated pieces alone. A piece that would leave a sliver
 * is skipped.
 */
export function planCut(aim: Aim, plannedPieces: readonly PlannedPiece[]): PlannedSplit[] | CutRejection {
  const [start, finish] = aim.points;
  if (Math.hypot(finish[0] - start[0], finish[2] - start[2]) < 1e-3) return 'too-thin';
  const outcomes = plannedPieces
    .filter((planned) => aim.pieces.includes(cakePieceOf(planned).piece))
    .map((planned): PlannedSplit | CutRejection => {
      const incision = incisionIn(planned, aim);
      return incision ? divide(planned, incision) : 'too-thin';
    });
  const splits = outcomes.filter((outcome) => typeof outcome !== 'string');
  if (splits.length === 0) return outcomes.includes('too-many') ? 'too-many' : 'too-thin';
  return countAfter(plannedPieces, splits) > MAX_PIECES ? 'too-many' : splits;
}
