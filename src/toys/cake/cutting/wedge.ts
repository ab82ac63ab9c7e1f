import type { Incision } from '../../../geometry/lattices/incised-mesh.ts';
import { distanceAt } from '../../../geometry/fields/field.ts';
import { incise } from '../../../cutting/exact/incise.ts';
import { IncisedField } from '../../../geometry/fields/incised-field.ts';
import { LOWER } from '../../../specimens/rainbow-cake/constants.ts';
import { CAKE_FIELD } from '../../../specimens/rainbow-cake/shape.ts';
import type { CutRejection } from '../../knife/events.ts';
import { isUpright } from './aim.ts';
import { divide, type PlannedSplit } from './cut-plan.ts';
import { MAX_PIECES, SNAPPING } from '../feel.ts';
import { type PlannedPiece, cakePieceOf } from '../pieces/cake-piece.ts';

const ANGLE = Math.PI / 4;
/** The headings to try, in order, as offsets from the wanted heading in multiples of `ANGLE`. */
const TRIES = [0, 1, -1, 2, -2, 3, -3, 4] as const;

function radialCut({ mesh }: PlannedPiece, angle: number): Incision | null {
  const rim = { x: LOWER.radius * Math.sin(angle), z: LOWER.radius * Math.cos(angle), isOpen: true };
  return incise(rim, { x: 0, z: 0, isOpen: false }, mesh.incisions, SNAPPING);
}

/** The cuts that free the wedge centred on a rest-frame angle: two, or one if a side is already open. */
function cutsRound(planned: PlannedPiece, angle: number): PlannedSplit[] {
  const cuts: PlannedSplit[] = [];
  for (const side of [-0.5, 0.5]) {
    const current = cuts[0]?.parts[0] ?? planned;
    const incision = radialCut(current, angle + side * ANGLE);
    const outcome = incision && divide(current, incision);
    if (outcome && typeof outcome !== 'string') cuts.push(outcome);
    if (cuts.at(-1)?.parts.length === 2) return cuts;
  }
  return [];
}

/** Plans one wedge from the largest standing piece, facing a heading or as near to it as there is cake left. */
export function planWedge(plannedPieces: readonly PlannedPiece[], heading: number): PlannedSplit[] | CutRejection {
  if (plannedPieces.length >= MAX_PIECES) return 'too-many';
  const [largest] = plannedPieces
    .filter((planned) => isUpright(cakePieceOf(planned).piece.body))
    .toSorted((a, b) => b.mesh.tets.length - a.mesh.tets.length);
  if (!largest) return 'missed';
  const { matrix } = cakePieceOf(largest).piece.body.fit;
  const x = Math.sin(heading),
    z = Math.cos(heading);
  const facing = Math.atan2(matrix[0] * x + matrix[6] * z, matrix[2] * x + matrix[8] * z);
  const field = new IncisedField(CAKE_FIELD, largest.mesh);
  for (const turn of TRIES) {
    const angle = facing + turn * ANGLE;
    const isWhole = [-0.3, 0, 0.3].every(
      (off) => distanceAt(field, Math.sin(angle + off * ANGLE), 0.5, Math.cos(angle + off * ANGLE)) < 0,
    );
    const cuts = isWhole ? cutsRound(largest, angle) : [];
    if (cuts.length > 0) return cuts;
  }
  return 'too-many';
}
