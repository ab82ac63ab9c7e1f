import { vec3d } from 'wgpu-matrix';
import { mix } from '../../math/scalar.ts';
import { BLADE_LENGTH } from '../../geometry/props/constants.ts';
import { HANDLE_LENGTH } from '../../geometry/props/knife.ts';
import type { BladeContact } from '../../physics/blade.ts';
import type { Piece } from '../../cutting/piece.ts';
import { type BladeLine, Section } from '../../cutting/stroke.ts';
import type { Specimen } from '../../specimens/specimen.ts';
import type { Jelly } from '../jelly.ts';
import type { Cut } from '../knife/cut.ts';
import type { Division, Split } from '../knife/division.ts';
import type { CutPlan } from './cut-plan.ts';
import { slip } from './gathering.ts';
import type { Opening } from './opening.ts';
import { PARTING_TIME, slide, swingOpen } from './parting.ts';

/** A viewer who looks along a cut sees into it, and this share of the `gap` is enough. */
const END_ON_GAP = 0.3;

/** One cut right through some pieces. The blade wedges the halves apart, and they swing open as it leaves. */
export class PlaneDivision implements Division {
  readonly line: BladeLine;
  readonly splits: readonly Split[];
  readonly grazed: readonly Piece[];
  private readonly crossed: readonly Piece[];
  /** Neighbours that the handle or the tip comes down on, once the blade is through. */
  private readonly pressed: readonly BladeContact[];
  private halves: readonly BladeContact[] = [];

  /** `view` is the direction that the viewer looks in. */
  constructor(
    private readonly jelly: Jelly,
    { line, splits, grazed, bystanders }: CutPlan,
    private readonly specimen: Specimen,
    private readonly view: Float32Array,
    private readonly opening: Opening | null,
  ) {
    this.line = line;
    this.splits = splits;
    this.grazed = grazed;
    this.crossed = [...splits.map(({ piece }) => piece), ...grazed];
    const cutting = new Section();
    this.findSection(cutting);
    const handleEnd = cutting.from - HANDLE_LENGTH * specimen.scale;
    const tip = Math.max(cutting.to, cutting.from + BLADE_LENGTH * specimen.scale);
    const isUnderKnife = ({ body }: Piece): boolean => {
      const { from, to } = new Section().include(body, line);
      return to > handleEnd && from < tip;
    };
    this.pressed = bystanders.filter(isUnderKnife).map(({ body }): BladeContact => ({ body, side: 0 }));
  }

  /**
   * Tracks jelly that is still falling while the knife lines up. If it has left the plane, the last section is kept.
   */
  findSection(section: Section): void {
    const { from, to, top } = section;
    section.clear();
    for (let index = 0; index < this.crossed.length; index++) section.include(this.crossed[index].body, this.line);
    if (section.from > section.to) Object.assign(section, { from, to, top });
  }

  brokeThrough({ blade, swaps }: Cut): void {
    const { pieces, world } = this.jelly;
    // Skip a contact round to save time on a late cut. The blade's wedge keeps two lone halves apart without it.
    if (blade.isWaiting && pieces.length === 2) world.contactPause = 1;
    this.halves = swaps.flatMap(({ children, halves }) =>
      children.map(({ body }, index) => ({ body, side: halves[index].side })),
    );
    const { normal, offset } = this.line.board.planeInWorld(this.line);
    const pushedAside = this.grazed.map(({ body }): BladeContact => ({
      body,
      side: vec3d.dot([...body.fit.centre], [...normal]) < offset ? -1 : 1,
    }));
    blade.contacts = [...this.halves, ...pushedAside, ...this.pressed];
  }

  stepped(cut: Cut): void {
    this.slideApart(cut.time);
    if (this.opening && cut.time < PARTING_TIME)
      for (const { body } of this.halves) slip(body, this.jelly.world.material);
    if (!cut.hasJustPassed(PARTING_TIME)) return;
    cut.blade.contacts = [];
    this.opening?.start(
      this.jelly.pieces.filter((piece) => this.halves.some(({ body }) => body === piece.body)),
      this.view,
    );
    const [normalX, normalY, normalZ] = this.line.board.planeInWorld(this.line).normal;
    const { opening, parting } = this.specimen.handling;
    for (const { body, side } of this.halves) {
      swingOpen(body, -side * normalX, -side * normalZ, this.view, opening);
      body.kick([side * normalX * parting, side * normalY * parting, side * normalZ * parting], [0, 0, 0]);
    }
  }

  private slideApart(time: number): void {
    const { view, line } = this;
    const { gap } = this.specimen.handling;
    if (!gap || line.board.isWall) return;
    const [x, , z] = line.normal;
    const sideOn = Math.abs(x * view[0] + z * view[2]) / (Math.hypot(view[0], view[2]) || 1);
    const distance = (gap / 2) * mix(END_ON_GAP, 1, sideOn);
    for (const { body, side } of this.halves)
      slide(body, side * x, side * z, distance, time, this.jelly.world.material);
  }
}
