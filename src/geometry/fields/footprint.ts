import type { Job } from '../../math/job.ts';
import type { Plane } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';
import { byRows, nearestOf } from '../planar/grid.ts';
import type { Extrusion } from './extrusion.ts';
import { extentOf, regionsOf } from '../planar/regions.ts';

/** The side of a footprint's cells, in simulation units. */
export const FOOTPRINT_STEP = 0.03;
/** A footprint extends this far past the outline, since a narrower gap would not show in the skin. */
const OUTSET = 0.015;
/** A footprint stops this far short of a cut. */
const CUT_INSET = 0.025;
/** Rounding removes the tip where a cut meets the outline: all points whose depths under the two sum to less. */
const TIP_DEPTH = 0.055;
/** A part's jelly ends within this distance of its footprint. Separate parts must be further apart than this. */
const FOOTPRINT_REACH = 0.085;
/** The number of empty cells round the edge of a footprint's grid. */
const MARGIN = 5;

/** A mask on a grid in the x-z plane: the area that one connected part of an extrusion covers, seen from above. */
export class Footprint {
  readonly height: number;

  constructor(
    /** The rest-space position of the first cell. */
    readonly x: number,
    readonly z: number,
    readonly width: number,
    /** Per cell: 1 in the part, and otherwise 0. */
    readonly cells: Uint8Array,
  ) {
    this.height = cells.length / width;
  }

  /** A footprint that covers the whole of an extrusion's grid. */
  static covering({ relief: { width, height, spacing } }: Extrusion): Footprint {
    const [across, deep] = [width, height].map((count) => Math.floor((count * spacing) / FOOTPRINT_STEP));
    return new Footprint(
      (-across * FOOTPRINT_STEP) / 2,
      (-deep * FOOTPRINT_STEP) / 2,
      across,
      new Uint8Array(across * deep).fill(1),
    );
  }

  /** The index of the cell under a point, clamped to the grid. */
  cellAt(x: number, z: number): number {
    const column = Math.min(Math.max((x - this.x) / FOOTPRINT_STEP + 0.5, 0), this.width - 1),
      row = Math.min(Math.max((z - this.z) / FOOTPRINT_STEP + 0.5, 0), this.height - 1);
    return (row | 0) * this.width + (column | 0);
  }

  xOf(cell: number): number {
    return this.x + (cell % this.width) * FOOTPRINT_STEP;
  }

  zOf(cell: number): number {
    return this.z + Math.floor(cell / this.width) * FOOTPRINT_STEP;
  }

  /**
   * The connected parts of the footprint that lie inside all the half-spaces. A part with no room for a ball of
   * `minRadius` is dropped, and its area is added to `lostArea`.
   */
  *partsWithin(
    extrusion: Extrusion,
    planes: readonly Plane[],
    minRadius: number,
  ): Job<{ parts: Footprint[]; lostArea: number }> {
    const { width, cells } = this,
      column = new Column(extrusion, planes);
    const kept = new Uint8Array(cells.length),
      fitsBall = new Uint8Array(cells.length);
    yield* byRows(width, this.height, (row): void => {
      for (let cell = row * width; cell < (row + 1) * width; cell++) {
        if (cells[cell] === 0 || !column.findSpan(this.xOf(cell), this.zOf(cell), CUT_INSET, -OUTSET)) continue;
        kept[cell] = 1;
        if (column.findSpan(this.xOf(cell), this.zOf(cell), minRadius)) fitsBall[cell] = 1;
      }
    });
    const parts: Footprint[] = [];
    let lostArea = 0;
    for (const region of yield* regionsOf(kept, width)) {
      if (region.some((cell) => fitsBall[cell] === 1)) parts.push(this.croppedTo(region));
      else lostArea += region.length * FOOTPRINT_STEP ** 2;
      yield;
    }
    return { parts, lostArea };
  }

  private croppedTo(region: Int32Array): Footprint {
    const [left, top, right, bottom] = extentOf(region, this.width);
    const width = right - left + 1 + 2 * MARGIN,
      cells = new Uint8Array(width * (bottom - top + 1 + 2 * MARGIN));
    for (let at = 0; at < region.length; at++)
      cells[(Math.floor(region[at] / this.width) - top + MARGIN) * width + (region[at] % this.width) - left + MARGIN] =
        1;
    return new Footprint(
      this.x + (left - MARGIN) * FOOTPRINT_STEP,
      this.z + (top - MARGIN) * FOOTPRINT_STEP,
      width,
      cells,
    );
  }
}

/** The vertical span of jelly over one x-z point, in an extrusion that is clipped by half-spaces. */
export class Column {
  low = 0;
  high = 0;

  constructor(
    private readonly extrusion: Extrusion,
    private readonly planes: readonly Plane[],
  ) {}

  /** Sets `low` and `high` to the heights that are at least `inset` inside. Returns false if there are none. */
  findSpan(x: number, z: number, inset: number, outlineInset: number = inset): boolean {
    const { planes } = this,
      here = this.extrusion.read(x, z);
    this.low = inset;
    this.high = here[3] - inset;
    let isInside = here[0] < -outlineInset;
    const cutInset = inset > 0 ? Math.max(inset, TIP_DEPTH + here[0]) : 0;
    for (let index = 0; index < planes.length; index++) {
      const { normal, offset } = planes[index],
        room = offset - cutInset - normal[0] * x - normal[2] * z;
      if (normal[1] > 1e-3) this.high = Math.min(this.high, room / normal[1]);
      else if (normal[1] < -1e-3) this.low = Math.max(this.low, room / normal[1]);
      else isInside &&= room > 0;
    }
    return isInside && this.low < this.high;
  }
}

/** One connected part of a field that has several. The others are masked out by the distance from its footprint. */
export class PartField implements Field {
  private nearest: Int32Array = new Int32Array();
  private readonly rim: number[] = [];

  constructor(
    private readonly whole: Field,
    private readonly footprint: Footprint,
  ) {}

  /** Must be run before the field is sampled. */
  *prepare(): Job<void> {
    const { rim } = this;
    const { width, height, cells } = this.footprint;
    yield* byRows(width, height, (y): void => {
      for (let x = 0, cell = y * width; x < width; x++, cell++)
        if (cells[cell] === 1 && cells[cell - 1] + cells[cell + 1] + cells[cell - width] + cells[cell + width] < 4)
          rim.push(x, y);
    });
    this.nearest = (yield* nearestOf(rim, width, height)).points;
  }

  /** The footprint's cell under a point, or else its nearest filled cell. */
  cellNear(x: number, z: number): number {
    const { rim, nearest, footprint } = this,
      cell = footprint.cellAt(x, z);
    return footprint.cells[cell] === 1 ? cell : rim[nearest[cell] + 1] * footprint.width + rim[nearest[cell]];
  }

  sample(probe: Probe): void {
    const { rim, footprint } = this,
      { point, normal } = probe;
    const cell = footprint.cellAt(point[0], point[2]);
    if (footprint.cells[cell] === 1) return this.whole.sample(probe);
    const u = (point[0] - footprint.x) / FOOTPRINT_STEP,
      v = (point[2] - footprint.z) / FOOTPRINT_STEP;
    const right = u - rim[this.nearest[cell]],
      down = v - rim[this.nearest[cell] + 1];
    const away = Math.sqrt(right * right + down * down),
      distance = away * FOOTPRINT_STEP - FOOTPRINT_REACH;
    if (distance <= probe.farEnough) {
      this.whole.sample(probe);
      if (distance <= probe.distance) return;
    }
    probe.distance = distance;
    normal[0] = right / away;
    normal[1] = 0;
    normal[2] = down / away;
  }
}
