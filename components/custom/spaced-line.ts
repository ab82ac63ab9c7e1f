// Sets a line of text letter by letter, far enough apart that no two fuse when their strokes are thickened.
import { visualOrder } from './visual-order.ts';

/** A measured line, in ems. Its ink reaches `left` and `right` of its origin, `ascent` above it and `descent` below. */
export interface SpacedLine {
  /** The strings to draw, each at its distance from the origin and its height above the baseline. */
  readonly runs: readonly { readonly text: string; readonly x: number; readonly lift: number }[];
  readonly width: number;
  readonly left: number;
  readonly right: number;
  readonly ascent: number;
  readonly descent: number;
}

/** A run's measurements, in ems. */
interface Glyph extends Omit<SpacedLine, 'runs'> {
  readonly text: string;
  /** How far it has been raised. `ascent` and `descent` allow for that. */
  readonly lift: number;
  /** Each row of pixels that has ink, as its height and the two ends of that ink. It is drawn when first needed. */
  profile?: (readonly [y: number, left: number, right: number])[];
}

/** The room that is added after each letter, and the least distance between two letters' ink, in ems. */
const TRACKING = 0.08;
const CLEARANCE = 0.135;
/** A round letter dips this far under the baseline, in ems. What goes further is a descender. */
const OVERSHOOT = 0.03;
/** A profile is drawn at this many pixels to the em, and no larger than this many ems. */
const PROFILE = { pixels: 64, ems: 16 } as const;

/** Spaces lines in a context's font, whose size is `em` pixels. It draws on the context, and resizes its canvas. */
export class LineSpacer {
  private readonly glyphs = new Map<string, Glyph>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly em: number,
    private readonly setFont: () => void,
  ) {
    setFont();
  }

  /** On the floor, a letter with a descender stands on it. Otherwise it would hold the whole line in the air. */
  space(line: string, isOnFloor: boolean = false): SpacedLine {
    const runs: (Glyph & { x: number })[] = [];
    let width = 0;
    for (const text of visualOrder(line)) {
      const glyph = this.measure(text, isOnFloor);
      let x = width;
      // Most pairs are far enough apart by their boxes alone.
      for (const before of runs)
        if (before.x + before.right + CLEARANCE > x - glyph.left)
          x = Math.max(x, before.x + this.leastAdvance(this.measure(before.text, isOnFloor), glyph));
      runs.push({ ...glyph, x });
      width = x + glyph.width + (glyph.width > 0 ? TRACKING : 0);
    }
    return {
      runs,
      width,
      left: Math.max(...runs.map(({ x, left }) => left - x)),
      right: Math.max(...runs.map(({ x, right }) => right + x)),
      ascent: Math.max(...runs.map(({ ascent }) => ascent)),
      descent: Math.max(...runs.map(({ descent }) => descent)),
    };
  }

  /** Whether a character would be drawn as a box or a blank, as a code point that Unicode has not assigned is. */
  lacks(character: string): boolean {
    const glyph = this.measure(character);
    return ['\u0378', '\u{3FFFD}']
      .map((unassigned) => this.measure(unassigned))
      .some(
        (box) =>
          box.width > 0 &&
          (['width', 'left', 'right', 'ascent', 'descent'] as const).every((side) => box[side] === glyph[side]),
      );
  }

  private measure(text: string, isOnFloor: boolean = false): Glyph {
    const { glyphs, em } = this;
    const key = `${isOnFloor} ${text}`;
    let glyph = glyphs.get(key);
    if (glyph) return glyph;
    const box = this.context.measureText(text);
    const descent = box.actualBoundingBoxDescent / em;
    const lift = isOnFloor && descent > OVERSHOOT ? descent : 0;
    glyph = {
      text,
      lift,
      width: box.width / em,
      left: box.actualBoundingBoxLeft / em,
      right: box.actualBoundingBoxRight / em,
      ascent: box.actualBoundingBoxAscent / em + lift,
      descent: descent - lift,
    };
    glyphs.set(key, glyph);
    return glyph;
  }

  /** The least distance between two glyphs' origins that keeps their ink `CLEARANCE` apart in every direction. */
  private leastAdvance(first: Glyph, second: Glyph): number {
    let advance = -Infinity;
    const rows = (second.profile ??= this.profileOf(second));
    for (const [y, , right] of (first.profile ??= this.profileOf(first)))
      for (const row of rows)
        if (Math.abs(y - row[0]) < CLEARANCE)
          advance = Math.max(advance, right - row[1] + Math.sqrt(CLEARANCE ** 2 - (y - row[0]) ** 2));
    return advance;
  }

  private profileOf({ text, lift, left, right, ascent, descent }: Glyph): NonNullable<Glyph['profile']> {
    const { context, em } = this;
    const { canvas } = context;
    const { pixels, ems } = PROFILE;
    const [width, height] = [left + right, ascent + descent].map((side) => Math.ceil(Math.min(side, ems) * pixels) + 1);
    if (width > canvas.width || height > canvas.height) {
      [canvas.width, canvas.height] = [width, height].map((side) => Math.max(side, 2 * pixels));
      this.setFont();
    }
    context.setTransform(pixels / em, 0, 0, pixels / em, 0, 0);
    context.clearRect(0, 0, 2 * ems * em, 2 * ems * em);
    context.fillText(text, left * em, (ascent - lift) * em);
    const { data } = context.getImageData(0, 0, width, height);
    const profile: Glyph['profile'] = [];
    for (let y = 0; y < height; y++) {
      const isBare = (x: number): boolean => data[(y * width + x) * 4 + 3] < 64;
      let [from, to] = [0, width];
      while (from < to && isBare(from)) from++;
      while (from < to && isBare(to - 1)) to--;
      if (from < to) profile.push([y / pixels - ascent, from / pixels - left, to / pixels - left]);
    }
    return profile;
  }
}
