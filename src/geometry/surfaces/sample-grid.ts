import type { Triple } from '../../math/space.ts';
import { type Field, Probe } from '../fields/field.ts';

/** The largest factor by which a field may overstate a distance. */
export const OVERSTATEMENT = 1.15;
/** The values of `SampleGrid.sides`. A point that has not been judged is 0. */
const INSIDE = 1;
const OUTSIDE = 2;

/**
 * A field on a grid of points, sampled only where it is needed. A sample well clear of the surface also tells which
 * side its neighbours are on, so that those need none.
 */
export class SampleGrid {
  /** The steps in a point's index along y and z. The step along x is 1. */
  readonly row: number;
  readonly layer: number;
  /** Per point: which side of the surface it is on. The lowest bit is set if it is inside. */
  readonly sides: Uint8Array;
  readonly probe = new Probe();
  /** Per point: its signed distance, or 0 until it is sampled. */
  readonly distances: Float64Array;
  private readonly cellCounts: Int32Array;
  private readonly middle: Float64Array;

  constructor(
    private readonly field: Field,
    cellCounts: readonly number[],
    private readonly spacing: number,
    middle: Triple,
  ) {
    this.cellCounts = Int32Array.from(cellCounts);
    this.middle = Float64Array.from(middle);
    // One spare point along each axis takes the verdicts that spill over the grid's far faces.
    this.row = cellCounts[0] + 2;
    this.layer = this.row * (cellCounts[1] + 2);
    this.sides = new Uint8Array(this.layer * (cellCounts[2] + 2));
    this.distances = new Float64Array(this.sides.length);
  }

  moveProbe(x: number, y: number, z: number): void {
    const { cellCounts, spacing, middle } = this;
    const { point } = this.probe;
    point[0] = middle[0] + (x - (cellCounts[0] >> 1)) * spacing;
    point[1] = middle[1] + (y - (cellCounts[1] >> 1)) * spacing;
    point[2] = middle[2] + (z - (cellCounts[2] >> 1)) * spacing;
  }

  /** Fills in the distance of the point at an index. */
  sample(at: number): void {
    const { row, layer, probe } = this;
    this.moveProbe(at % row, ((at % layer) / row) | 0, (at / layer) | 0);
    this.field.sample(probe);
    this.distances[at] = probe.distance;
  }

  /** Fills in the sides of a cube of points, `size` along each edge, from its first point's index. */
  findSides(first: number, size: number): void {
    const { row, layer, sides } = this;
    for (let z = 0; z < size; z++) {
      for (let y = 0; y < size; y++) {
        const start = first + y * row + z * layer;
        for (let at = start; at < start + size; at++) if (sides[at] === 0) this.judge(at);
      }
    }
  }

  private judge(at: number): void {
    const { row, layer, sides, distances } = this;
    this.sample(at);
    const side = distances[at] < 0 ? INSIDE : OUTSIDE,
      cellsClear = Math.abs(distances[at]) / (OVERSTATEMENT * this.spacing);
    sides[at] = side;
    if (cellsClear <= 1) return;
    sides[at + 1] ||= side;
    sides[at + row] ||= side;
    sides[at + layer] ||= side;
    if (cellsClear * cellsClear <= 3) return;
    sides[at + row + 1] ||= side;
    sides[at + layer + 1] ||= side;
    sides[at + layer + row] ||= side;
    sides[at + layer + row + 1] ||= side;
  }
}
