import { clamp, mix, smoothstep } from '../math/scalar.ts';
import { BLADE_LENGTH } from '../geometry/props/constants.ts';
import { KnifePose } from './knife-pose.ts';
import type { BladeLine, Section } from './stroke.ts';

/** When each move of a cut ends, in seconds. */
export const CUT_TIMES = { align: 0.16, press: 0.42, sink: 0.66, hold: 0.78, lift: 1.1 } as const;
/** The edge's heights above the jelly. The hover is the same for any knife; every other length here grows with its scale. */
export const HOVER_HEIGHT = 0.42;
export const READY_HEIGHT = 0.06;
/** How far the edge squashes the jelly before it gives. */
const PRESS_DEPTH = 0.13;
/** The heel stops this far short of the jelly, so that the handle never meets it. */
const HEEL_CLEARANCE = 0.03;
/** The knife is drawn toward the handle by at least this much as it sinks. */
const DRAW = 0.12;

/** Puts the edge on a blade line, upright, with its middle at a distance along it. */
export function alignWith(line: BladeLine, along: number, height: number, out: KnifePose): void {
  out.position[0] = line.normal[0] * line.offset + line.alongX * along;
  out.position[1] = height;
  out.position[2] = line.normal[2] * line.offset + line.alongZ * along;
  out.yaw = Math.atan2(-line.alongZ, line.alongX);
  out.roll = 0;
}

/** The knife's path through one cut: align, press, break through, hold, lift. */
export class KnifePath {
  private readonly start = new KnifePose();

  /** `section` is what the blade must pass through. It may be updated until the press begins. */
  constructor(
    readonly line: BladeLine,
    readonly section: Section,
    from: KnifePose,
    private readonly scale: number,
  ) {
    this.start.blend(from, from, 0);
  }

  edgeHeight(time: number): number {
    const { align, press, sink, hold, lift } = CUT_TIMES;
    const { scale } = this;
    const { top } = this.section;
    const breaking = Math.max(top - PRESS_DEPTH * scale, top / 2);
    if (time < press) return mix(top + READY_HEIGHT * scale, breaking, smoothstep(align - 0.04, press + 0.02, time));
    // Once the jelly gives, the knife drops fast and slows toward the board.
    if (time < hold) return breaking * (1 - clamp((time - press) / (sink - press), 0, 1)) ** 1.7;
    return (top + HOVER_HEIGHT) * smoothstep(hold, lift, time);
  }

  /** The lips stay down at the break-through depth until the lift lets them spring back. */
  grooveDepth(time: number): number {
    return time < CUT_TIMES.hold + 0.05
      ? Math.max(0, this.section.top - this.edgeHeight(Math.min(time, CUT_TIMES.press)))
      : 0;
  }

  poseAt(time: number, out: KnifePose): void {
    const { scale } = this;
    const { from, to } = this.section;
    const last = Math.min((from + to) / 2, from + (BLADE_LENGTH / 2 - HEEL_CLEARANCE) * scale);
    const first = Math.max(last + DRAW * scale, to - (BLADE_LENGTH / 2) * scale);
    alignWith(
      this.line,
      mix(first, last, smoothstep(CUT_TIMES.press - 0.12, CUT_TIMES.sink - 0.04, time)),
      this.edgeHeight(time),
      out,
    );
    if (time < CUT_TIMES.align) out.blend(this.start, out, smoothstep(0, CUT_TIMES.align, time));
  }
}
