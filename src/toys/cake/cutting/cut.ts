import type { Job } from '../../../math/job.ts';
import { BLADE_LENGTH } from '../../../geometry/props/knife.ts';
import { ENDLESS } from '../../../geometry/lattices/incised-mesh.ts';
import { Blade, type BladeContact } from '../../../physics/blade.ts';
import { KnifePath, CUT_TIMES } from '../../../cutting/knife-path.ts';
import type { KnifePose } from '../../../cutting/knife-pose.ts';
import type { PieceGeometry } from '../../../cutting/piece-geometry.ts';
import { type BladeLine, Section } from '../../../cutting/stroke.ts';
import { lineFromTo } from './aim.ts';
import type { Division } from './cut-plan.ts';
import { SCALE, STEP } from '../feel.ts';
import { type CakePiece, cakePieceOf } from '../pieces/cake-piece.ts';
import { buildOffcut, type Offcut, type Table } from '../pieces/table.ts';

export interface Swap {
  readonly parent: CakePiece;
  readonly born: readonly CakePiece[];
}

/** The cake is cut this many times faster than a study. */
const PACE = 1.85;
const GROOVE_SCALE = 1.3;
/** The blade's push on the faces beside it, in units per second², and the mass of a piece that takes all of it. */
const SPREADING = 110;
const STURDY_MASS = 7;
/**
 * The knife is drawn back by about this much as it sinks, so its tip starts at the end of a slit if it aims short by as
 * much.
 */
const TIP_ALLOWANCE = 0.1 * SCALE;

/** The incision in the world. The tip points at the end that stops inside the cake, or else to the viewer's right. */
function bladeLineOf({ parent, incision }: Division, right: Float32Array): { line: BladeLine; stops: boolean } {
  const { fit } = cakePieceOf(parent).piece.body;
  const {
    normal: [x, , z],
    offset,
  } = fit.planeToWorld(incision);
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

/**
 * One cut in progress. Its tets are already split; their skins are grown while the knife lines up, and swapped in when
 * it breaks through.
 */
export class Cut {
  /** Each part, between its meshing and the break-through. */
  readonly upcoming: PieceGeometry[] = [];
  /** Empty until the break-through. */
  swaps: readonly Swap[] = [];
  private time = 0;
  private previousTime = 0;
  private readonly blade = new Blade(GROOVE_SCALE);
  private readonly knifePath: KnifePath;
  private readonly meshing: Job<Offcut[][]>;
  private offcuts: Offcut[][] | null = null;
  /** The new faces that the blade is between. */
  private readonly fresh: { cakePiece: CakePiece; incision: number }[] = [];

  /** `enter` is told the line, and gives the pose that the knife starts from. */
  constructor(
    private readonly table: Table,
    private readonly divisions: readonly Division[],
    right: Float32Array,
    enter: (line: BladeLine) => KnifePose,
  ) {
    const { blade } = this;
    const { line, stops } = bladeLineOf(
      divisions.toSorted((a, b) => b.parent.mesh.tets.length - a.parent.mesh.tets.length)[0],
      right,
    );
    [blade.normalX, , blade.normalZ] = line.normal;
    blade.offset = line.offset;
    blade.contacts = divisions.map(({ parent }): BladeContact => ({ body: cakePieceOf(parent).piece.body, side: 0 }));
    const section = new Section();
    for (const { body } of blade.contacts) section.include(body, line);
    if (section.from > section.to)
      Object.assign(section, { from: line.from, to: line.to, top: table.jelly.bounds.max[1] });
    if (stops) Object.assign(section, { from: line.from - TIP_ALLOWANCE, to: line.to - TIP_ALLOWANCE });
    table.jelly.world.constraints.push(blade);
    this.knifePath = new KnifePath(line, section, enter(line), SCALE);
    this.meshing = this.buildOffcuts();
  }

  get finished(): boolean {
    return this.time >= CUT_TIMES.lift;
  }

  /** Whether the blade is ready to break through. */
  get isDue(): boolean {
    return this.time >= CUT_TIMES.press;
  }

  /** Whether this is the step on which the blade comes clear. */
  get isLeaving(): boolean {
    return this.previousTime < CUT_TIMES.hold && this.time >= CUT_TIMES.hold;
  }

  work(): boolean {
    if (this.offcuts) return false;
    const progress = this.meshing.next();
    if (progress.done) this.offcuts = progress.value;
    return true;
  }

  /** True on the step that breaks through. */
  step(): boolean {
    const { blade, knifePath, offcuts } = this;
    const isUncut = this.swaps.length === 0;
    const breaks = isUncut && offcuts !== null && this.isDue;
    if (breaks) this.swap(offcuts);
    this.previousTime = this.time;
    // If the meshing is late, the knife waits in its groove.
    blade.isWaiting = isUncut && !breaks && this.isDue;
    this.time = Math.min(this.time + STEP * PACE, isUncut && !breaks ? CUT_TIMES.press : Infinity);
    blade.surface = knifePath.section.top;
    blade.edgeHeight = knifePath.edgeHeight(this.time);
    blade.grooveDepth = knifePath.grooveDepth(this.time);
    this.spreadFaces();
    return breaks;
  }

  /** Between the last step (0) and this one (1). */
  show(between: number, knife: KnifePose): void {
    this.knifePath.poseAt(this.previousTime + (this.time - this.previousTime) * between, knife);
  }

  end(): void {
    this.table.jelly.world.release(this.blade);
  }

  private *buildOffcuts(): Job<Offcut[][]> {
    const offcuts: Offcut[][] = [];
    for (const { parent, parts } of this.divisions) {
      const ofParent: Offcut[] = [];
      for (const { mesh } of parts) ofParent.push(yield* buildOffcut(mesh, cakePieceOf(parent), this.upcoming));
      offcuts.push(ofParent);
    }
    return offcuts;
  }

  private swap(offcuts: Offcut[][]): void {
    this.swaps = this.divisions.map(({ parent: planned, parts, incision: { normal } }, index): Swap => {
      const parent = cakePieceOf(planned);
      const born = this.table.replace(parent, offcuts[index]);
      for (const [each, cakePiece] of born.entries()) {
        Object.assign(parts[each], { cakePiece, source: null });
        const incision = cakePiece.faces.mesh.incisions.findLastIndex((earlier) => earlier.normal === normal);
        if (incision >= 0) this.fresh.push({ cakePiece, incision });
      }
      return { parent, born };
    });
    this.blade.contacts = [];
    this.upcoming.length = 0;
  }

  private spreadFaces(): void {
    for (let index = 0; index < this.fresh.length; index++) {
      const {
        cakePiece: {
          piece: { body },
          faces,
        },
        incision,
      } = this.fresh[index];
      const {
        positions,
        velocities,
        fit: { matrix },
      } = body;
      const { normal } = faces.mesh.incisions[incision],
        sides = faces.sides[incision];
      const push = SPREADING * STEP * Math.min(1, body.shape.mass / STURDY_MASS);
      body.wake();
      for (let node = 0; node < sides.length; node++) {
        if (sides[node] === 0 || positions[node * 4 + 1] < this.blade.edgeHeight) continue;
        for (let axis = 0; axis < 3; axis++)
          velocities[node * 4 + axis] -=
            sides[node] *
            push *
            (matrix[axis * 3] * normal[0] + matrix[axis * 3 + 1] * normal[1] + matrix[axis * 3 + 2] * normal[2]);
      }
    }
  }
}
