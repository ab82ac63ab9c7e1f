import type { Job } from '../../math/job.ts';
import type { Plane } from '../../math/space.ts';
import type { Field, Probe } from './field.ts';
import { byRows, nearestOf } from '../planar/grid.ts';
import type { Extrusion } from './extrusion.ts';
import { extentOf, regionsOf } from '../planar/regions.ts';

export const FOOTPRINT_STEP = 0.03;
/**
 * A footprint reaches a little past the outline, since a hair's breadth of a gap is lost in the skin. It stops short of
 * a cut.
 */
const OUTSET = 0.015;
const CUT_INSET = 0.025;
/** Rounding takes away the tip where a cut meets the outline, until their two depths add up to this. */
const TIP_DEPTH = 0.055;
/** And its jelly ends within this distance of it. Separate parts must be further apart than that. */
const FOOTPRINT_REACH = 0.085;
/** Empty cells round the edge of its grid. */
const MARGIN = 5;

/** Where one connected part of a pillow stands, seen from above. */
export class Footprint {
  readonly height: number;

  constructor(
    /** The place of the first cell. */
    readonly x: number,
    readonly z: number,
    readonly width: number,
    /** Per cell: 1 in the part, and otherwise 0. */
    readonly cells: Uint8Array,
  ) {
    this.height = cells.length / width;
  }

  /** The whole of a pillow's grid. */
  static round({ relief: { width, height, spacing } }: Extrusion): Footprint {
    const [across, deep] = [width, height].map((count) => Math.floor((count * spacing) / FOOTPRINT_STEP));
    return new Footprint(
      (-across * FOOTPRINT_STEP) / 2,
      (-deep * FOOTPRINT_STEP) / 2,
      across,
      new Uint8Array(across * deep).fill(1),
    );
  }

  /** Beyond the grid, the cell on its edge. */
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
   * The separate parts of it that are left inside some half-spaces. Those with no room for a ball of `minRadius` are
   * only counted, in `lostArea`.
   */
  *partsWithin(
    extrusion: Extrusion,
    planes: readonly Plane[],
    minRadius: number,
  ): Job<{ parts: Footprint[]; lostArea: number }> {
    const { width, cells } = this,
      column = new Column(extrusion, planes);
    const kept = new Uint8Array(cells.length),
      roomy = new Uint8Array(cells.length);
    yield* byRows(width, this.height, (row): void => {
      for (let cell = row * width; cell < (row + 1) * width; cell++) {
        if (cells[cell] === 0 || !column.holds(this.xOf(cell), this.zOf(cell), CUT_INSET, -OUTSET)) continue;
        kept[cell] = 1;
        if (column.holds(this.xOf(cell), this.zOf(cell), minRadius)) roomy[cell] = 1;
      }
    });
    const parts: Footprint[] = [];
    let lostArea = 0;
    for (const region of yield* regionsOf(kept, width)) {
      if (region.some((cell) => roomy[cell] === 1)) parts.push(this.only(region));
      else lostArea += region.length * FOOTPRINT_STEP ** 2;
      yield;
    }
    return { parts, lostArea };
  }

  private only(region: Int32Array): Footprint {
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

/** The jelly over one place, in a pillow that is clipped by half-spaces. */
export class Column {
  low = 0;
  high = 0;

  constructor(
    private readonly extrusion: Extrusion,
    private readonly planes: readonly Plane[],
  ) {}

  /** Finds the heights that are at least `inset` inside, and says whether there are any. */
  holds(x: number, z: number, inset: number, outlineInset: number = inset): boolean {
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

/** One part of a field that has several. The others are kept out by the distance from its footprint. */
export class PartField implements Field {
  private nearest: Int32Array = new Int32Array();
  private readonly rim: number[] = [];

  constructor(
    private readonly whole: Field,
    private readonly footprint: Footprint,
  ) {}

  /** Must be run before the field is sampled. */
  *prepare(): Job<void> {
    const {
      rim,
      footprint: { width, height, cells },
    } = this;
    yield* byRows(width, height, (y): void => {
      for (let x = 0, cell = y * width; x < width; x++, cell++)
        if (cells[cell] === 1 && cells[cell - 1] + cells[cell + 1] + cells[cell - width] + cells[cell + width] < 4)
          rim.push(x, y);
    });
    this.nearest = (yield* nearestOf(rim, width, height)).points;
  }

  /** The footprint's cell under a place, or else the nearest. */
  cellNear(x: number, z: number): number {
    const { rim, nearest, footprint } = this,
      cell = footprint.cellAt(x, z);
    return footprint.cells[cell] === 1 ? cell : rim[nearest[cell] + 1] * footprint.width + rim[nearest[cell]];
  }

  sample(probe: Probe): void {
    const { rim, footprint } = this,
      { point, normal } = probe;
    this.whole.sample(probe);
    const cell = footprint.cellAt(point[0], point[2]);
    if (footprint.cells[cell] === 1) return;
    const u = (point[0] - footprint.x) / FOOTPRINT_STEP,
      v = (point[2] - footprint.z) / FOOTPRINT_STEP;
    const right = u - rim[this.nearest[cell]],
      down = v - rim[this.nearest[cell] + 1];
    const away = Math.sqrt(right * right + down * down),
      distance = away * FOOTPRINT_STEP - FOOTPRINT_REACH;
    if (distance <= probe.distance) return;
    probe.distance = distance;
    normal[0] = right / away;
    normal[1] = 0;
    normal[2] = down / away;
  }
}
