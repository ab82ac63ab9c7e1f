import { ENDLESS } from '../../../geometry/lattices/incised-mesh.ts';
import { BLADE_LENGTH } from '../../../geometry/props/constants.ts';
import type { Embedding } from '../../../geometry/skinning/tet-locator.ts';
import { TetSolid } from '../../../cutting/exact/tet-solid.ts';
import { CUT_TIMES } from '../../../cutting/knife-path.ts';
import type { Piece } from '../../../cutting/piece.ts';
import type { Half } from '../../../cutting/solid.ts';
import { type BladeLine, Section } from '../../../cutting/stroke.ts';
import { CAKE_RULES } from '../../../specimens/rainbow-cake/index.ts';
import type { Cut } from '../../knife/cut.ts';
import type { Division, Split } from '../../knife/division.ts';
import { SCALE, STEP } from '../feel.ts';
import { type CakePiece, cakePieceOf, type PlannedPiece } from '../pieces/cake-piece.ts';
import type { Table } from '../pieces/table.ts';
import { lineFromTo } from './aim.ts';
import type { PlannedSplit } from './cut-plan.ts';
import type { Slides } from './slide.ts';

/** The blade's push on the faces beside it, in units per second². A piece below `STURDY_MASS` gets less. */
const SPREADING = 110;
const STURDY_MASS = 7;
/** The knife slides back by about this distance as it sinks. A slit's section is shifted by as much to compensate. */
const TIP_ALLOWANCE = 0.1 * SCALE;

/**
 * The incision as a blade line in world space. The tip points at the end that stops inside the cake, or else to the
 * viewer's right.
 */
function bladeLineOf({ parent, incision }: PlannedSplit, right: Float32Array): { line: BladeLine; stops: boolean } {
  const { fit } = cakePieceOf(parent).piece.body;
  const { normal: facing, offset } = fit.planeToWorld(incision);
  const [x, , z] = facing;
  const onPlane = (along: number): number[] => [x * offset + z * along, 0, z * offset - x * along];
  const isSlit = (end: number): boolean => Math.abs(end) < ENDLESS;
  if (!isSlit(incision.from) && !isSlit(incision.to))
    return { line: lineFromTo(onPlane(0), onPlane(z * right[0] - x * right[2] < 0 ? -1 : 1)), stops: false };
  const { normal } = incision;
  const inWorld = (along: number): number[] =>
    fit.pointToWorld([
      normal[0] * incision.offset + normal[2] * along,
      1,
      normal[2] * incision.offset - normal[0] * along,
    ]);
  const [tip, back] = isSlit(incision.to) ? [incision.to, -1] : [incision.from, 1];
  return { line: lineFromTo(inWorld(tip + back * BLADE_LENGTH * SCALE), inWorld(tip)), stops: true };
}

/** Yields each part's solid lazily, so that it is built only when it is about to be meshed. */
export function* halvesOf(parts: readonly PlannedPiece[]): Generator<Half> {
  for (const { mesh } of parts) yield { solid: new TetSolid(mesh, CAKE_RULES), side: 0 };
}

/** One cut of the cake, whose tets are already split. The blade spreads the new faces, and freed pieces slide out. */
export class ExactDivision implements Division {
  readonly line: BladeLine;
  readonly splits: readonly Split[];
  readonly grazed = [];
  private readonly section = new Section();
  /** The new faces that the blade is between. */
  private readonly fresh: { cakePiece: CakePiece; incision: number }[] = [];

  /** `right` is the camera's right vector. */
  constructor(
    private readonly table: Table,
    private readonly slides: Slides,
    private readonly planned: readonly PlannedSplit[],
    right: Float32Array,
  ) {
    const [largest] = planned.toSorted((a, b) => b.parent.mesh.tets.length - a.parent.mesh.tets.length);
    const { line, stops } = bladeLineOf(largest, right);
    const { section } = this;
    this.line = line;
    this.splits = planned.map(({ parent, parts }) => ({ piece: cakePieceOf(parent).piece, halves: halvesOf(parts) }));
    for (const { piece } of this.splits) section.include(piece.body, line);
    if (section.from > section.to)
      Object.assign(section, { from: line.from, to: line.to, top: table.jelly.bounds.max[1] });
    if (stops) Object.assign(section, { from: line.from - TIP_ALLOWANCE, to: line.to - TIP_ALLOWANCE });
  }

  /** The knife keeps to the section that it started with, since the cake is often still swaying from the last cut. */
  findSection(section: Section): void {
    Object.assign(section, this.section);
  }

  inherit(child: Piece, parent: Piece, embedding: Embedding): void {
    this.table.adopt(child).melt.inherit(this.table.cakePieceWith(parent).melt, embedding);
  }

  brokeThrough({ swaps }: Cut): void {
    for (const [index, { parent, children }] of swaps.entries()) {
      const { parts, incision: made } = this.planned[index];
      this.table.forget(parent);
      for (const [each, piece] of children.entries()) {
        const cakePiece = this.table.cakePieceWith(piece);
        Object.assign(parts[each], { cakePiece, source: null });
        const incision = cakePiece.faces.mesh.incisions.findLastIndex(({ normal }) => normal === made.normal);
        if (incision >= 0) this.fresh.push({ cakePiece, incision });
      }
    }
  }

  stepped(cut: Cut): void {
    for (let index = 0; index < this.fresh.length; index++) {
      spreadFace(this.fresh[index].cakePiece, this.fresh[index].incision, cut.blade.edgeHeight);
    }
    if (cut.hasJustPassed(CUT_TIMES.hold)) for (const { children } of cut.swaps) this.slides.start(children);
  }
}

/** Pushes the faces of one of a piece's incisions away from the blade, wherever they are above its edge. */
function spreadFace({ piece, faces }: CakePiece, incision: number, edgeHeight: number): void {
  const { body } = piece;
  const { positions, velocities } = body;
  const { matrix } = body.fit;
  const { normal } = faces.mesh.incisions[incision];
  const sides = faces.sides[incision];
  const push = SPREADING * STEP * Math.min(1, body.shape.mass / STURDY_MASS);
  body.wake();
  for (let node = 0; node < sides.length; node++) {
    if (sides[node] === 0 || positions[node * 4 + 1] < edgeHeight) continue;
    for (let axis = 0; axis < 3; axis++) {
      const outward =
        matrix[axis * 3] * normal[0] + matrix[axis * 3 + 1] * normal[1] + matrix[axis * 3 + 2] * normal[2];
      velocities[node * 4 + axis] -= sides[node] * push * outward;
    }
  }
}
