import type { Job } from '../../math/job.ts';
import { smoothstep } from '../../math/scalar.ts';
import { BLADE_LENGTH, HANDLE_LENGTH } from '../../geometry/props/knife.ts';
import type { Embedding } from '../../geometry/skinning/tet-locator.ts';
import { Blade, type BladeContact } from '../../physics/blade.ts';
import { STEP_SECONDS } from '../../physics/material.ts';
import { KnifePath, CUT_TIMES } from '../../cutting/knife-path.ts';
import type { KnifePose } from '../../cutting/knife-pose.ts';
import { buildGeometry, type PieceGeometry } from '../../cutting/piece-geometry.ts';
import type { Piece } from '../../cutting/piece.ts';
import { Section } from '../../cutting/stroke.ts';
import { transferState } from '../../cutting/transfer.ts';
import type { Feel, Traits } from '../../specimens/specimen.ts';
import type { Jelly } from '../jelly.ts';
import type { KnifeEvents } from '../knife/events.ts';
import type { CutPlan } from './cut-plan.ts';
import { swingOpen } from './parting.ts';

interface Offcut {
  readonly parent: Piece;
  readonly geometry: PieceGeometry;
  /** Ties the new nodes to the parent's tets. */
  readonly embedding: Embedding;
  readonly side: number;
}

/** Fresh edges start sharp, exactly filling the old shape, and round off over this time. */
const ROUNDING_SECONDS = 0.3;
const PARTING_TIME = CUT_TIMES.hold + 0.15;

function* buildOffcuts({ splits }: CutPlan, upcoming: PieceGeometry[]): Job<Offcut[]> {
  const offcuts: Offcut[] = [];
  for (const { piece: parent, halves } of splits) {
    for (const { solid, bound, side } of halves) {
      const geometry = yield* buildGeometry(solid, { parent: parent.geometry.solid.field, bound });
      upcoming.push(geometry);
      offcuts.push({
        parent,
        geometry,
        embedding: yield* parent.geometry.shape.locator.embed(geometry.shape.nodes),
        side,
      });
    }
  }
  return offcuts;
}

/**
 * One cut in progress. The new pieces are meshed while the knife lines up and presses, and swapped in when it breaks
 * through.
 */
export class Cut {
  time = 0;
  /** Each half, between its meshing and the break-through. */
  readonly upcoming: PieceGeometry[] = [];
  private previousTime = 0;
  private readonly blade: Blade;
  private readonly knifePath: KnifePath;
  private readonly meshing: Job<Offcut[]>;
  /** Neighbours that the handle or the tip comes down on, once the blade is through. */
  private readonly pressed: BladeContact[];
  private readonly feel: Feel;
  private offcuts: Offcut[] | null = null;
  /** A step behind the meshing, so that the last half goes to the GPU in a frame of its own. */
  private isReady = false;
  private born: Piece[] = [];

  constructor(
    private readonly jelly: Jelly,
    private readonly plan: CutPlan,
    from: KnifePose,
    { scale, feel }: Traits,
    private readonly view: Float32Array,
  ) {
    this.feel = feel;
    const blade = (this.blade = new Blade(scale));
    [blade.normalX, , blade.normalZ] = plan.line.normal;
    blade.offset = plan.line.offset;
    blade.contacts = [...plan.splits.map(({ piece }) => piece), ...plan.grazed].map(({ body }): BladeContact => ({
      body,
      side: 0,
    }));
    jelly.world.constraints.push(blade);
    this.knifePath = new KnifePath(plan.line, new Section(), from, scale);
    this.findSection();
    const { from: start, to: end } = this.knifePath.section;
    const isUnderKnife = ({ body }: Piece): boolean => {
      const section = new Section().include(body, plan.line);
      return section.to > start - HANDLE_LENGTH * scale && section.from < Math.max(end, start + BLADE_LENGTH * scale);
    };
    this.pressed = plan.bystanders.filter(isUnderKnife).map(({ body }): BladeContact => ({ body, side: 0 }));
    this.meshing = buildOffcuts(plan, this.upcoming);
  }

  get finished(): boolean {
    return this.time >= CUT_TIMES.lift;
  }

  /** Whether the piece is about to be replaced. */
  involves(piece: Piece): boolean {
    return this.plan.splits.some((split) => split.piece === piece);
  }

  work(): boolean {
    if (this.offcuts) return false;
    const progress = this.meshing.next();
    if (progress.done) this.offcuts = progress.value;
    return true;
  }

  /** Gives the change in the pieces, on the step that breaks through. */
  step(): KnifeEvents['cut'] | null {
    const { blade, knifePath, offcuts } = this;
    const isDue = this.time >= CUT_TIMES.press && this.born.length === 0;
    const change = isDue && offcuts && this.isReady ? this.swap(offcuts) : null;
    this.isReady = offcuts !== null;
    this.previousTime = this.time;
    // If the meshing is late, the knife waits in its groove.
    blade.isWaiting = isDue && !change;
    if (!blade.isWaiting) this.time += STEP_SECONDS;
    if (this.born.length === 0) this.time = Math.min(this.time, CUT_TIMES.press);
    if (this.time <= CUT_TIMES.align) this.findSection();
    if (this.previousTime < PARTING_TIME && this.time >= PARTING_TIME) this.part();
    blade.surface = knifePath.section.top;
    blade.edgeHeight = knifePath.edgeHeight(this.time);
    blade.grooveDepth = knifePath.grooveDepth(this.time);
    return change;
  }

  /** Poses the knife and rounds the fresh edges, between the last step (0) and this one (1). */
  show(between: number, knife: KnifePose): void {
    const time = this.previousTime + (this.time - this.previousTime) * between;
    this.knifePath.poseAt(time, knife);
    const freshness = 1 - smoothstep(0, ROUNDING_SECONDS, time - CUT_TIMES.press);
    for (let index = 0; index < this.born.length; index++) this.born[index].freshness = freshness;
  }

  end(): void {
    this.jelly.world.release(this.blade);
  }

  /**
   * The jelly may still be falling as the knife lines up. If it has left the plane altogether, the last section stands.
   */
  private findSection(): void {
    const {
      blade: { contacts },
      knifePath: { section, line },
    } = this;
    const { from, to, top } = section;
    section.clear();
    for (let index = 0; index < contacts.length; index++) section.include(contacts[index].body, line);
    if (section.from > section.to) Object.assign(section, { from, to, top });
  }

  /** The blade is clear of the halves, so it lets go of them. */
  private part(): void {
    const {
      blade,
      feel: { opening, parting = 0 },
    } = this;
    for (const { body, side } of blade.contacts.slice(0, this.born.length)) {
      swingOpen(body, -side * blade.normalX, -side * blade.normalZ, this.view, opening);
      body.kick([side * blade.normalX * parting, 0, side * blade.normalZ * parting], [0, 0, 0]);
    }
    blade.contacts = [];
  }

  private swap(offcuts: Offcut[]): KnifeEvents['cut'] {
    const {
      jelly,
      blade,
      plan: { splits, grazed },
    } = this;
    this.born = offcuts.map(({ parent, geometry, embedding }): Piece => {
      const piece = jelly.add(geometry);
      transferState(parent, piece.body, embedding);
      return piece;
    });
    for (const { piece } of splits) jelly.remove(piece);
    this.upcoming.length = 0;
    // A late cut is short of time. The wedge keeps two lone halves apart, so their first step can do without contact.
    if (blade.isWaiting && jelly.pieces.length === 2) jelly.world.contactPause = 1;
    const sideOf = ({
      body: {
        fit: { centre },
      },
    }: Piece): number => (centre[0] * blade.normalX + centre[2] * blade.normalZ < blade.offset ? -1 : 1);
    blade.contacts = [
      ...this.born.map(({ body }, index): BladeContact => ({ body, side: offcuts[index].side })),
      ...grazed.map((piece): BladeContact => ({ body: piece.body, side: sideOf(piece) })),
      ...this.pressed,
    ];
    return {
      pieces: jelly.pieces.length,
      removed: splits.map(({ piece }) => piece.id),
      added: this.born.map(({ id }) => id),
    };
  }
}
