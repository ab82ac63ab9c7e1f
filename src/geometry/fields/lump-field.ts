import { inChunks, type Job } from '../../math/job.ts';
import { Box } from '../../math/space.ts';
import { CORE_DEPTH, VOXEL } from '../voxels.ts';
import type { Field, Probe } from './field.ts';

/** The lump's surface is within this distance of the middle of one of its voxels. */
export const LUMP_REACH = 1.6 * VOXEL + CORE_DEPTH;
/** The number of voxels round the lump's box for which the nearest is worked out. */
const BORDER = 3;

/** One connected lump of a field that may have others: the field, but only near some of its voxels. */
export class LumpField implements Field {
  /** The box round the voxels' middles. It is set by `prepare`. */
  readonly box = new Box();
  private readonly counts = new Int32Array(3);
  private points: Float32Array = new Float32Array();
  /** Per cell of the box and its border: where a near voxel starts in `points`. */
  private nearest = new Int32Array();

  constructor(private readonly whole: Field) {}

  /** Takes the voxels' middles. It must be run before the field is sampled. */
  *prepare(points: Float32Array): Job<void> {
    const { box, counts } = this;
    box.fit(points, 3, points.length / 3);
    counts.set(box.max.map((high, axis) => Math.round((high - box.min[axis]) / VOXEL) + 1 + 2 * BORDER));
    this.points = points;
    this.nearest = new Int32Array(counts[0] * counts[1] * counts[2]).fill(-1);
    yield* inChunks(points.length / 3, 2000, (index): void => {
      this.nearest[this.cellOf(points, index * 3)] = index * 3;
    });
    // A sweep each way along each axis hands the nearest voxel on from cell to cell.
    for (let axis = 0; axis < 3; axis++) {
      const lines = this.nearest.length / counts[axis];
      yield* inChunks(lines, 40, (line) => this.sweep(axis, line));
    }
  }

  sample(probe: Probe): void {
    const { point, normal } = probe;
    const { points } = this;
    const at = this.nearest[this.cellOf(point, 0)];
    const x = point[0] - points[at],
      y = point[1] - points[at + 1],
      z = point[2] - points[at + 2],
      away = Math.sqrt(x * x + y * y + z * z);
    if (away - LUMP_REACH <= probe.farEnough) {
      this.whole.sample(probe);
      if (away < LUMP_REACH || away - LUMP_REACH < probe.distance) return;
    }
    probe.distance = away - LUMP_REACH;
    normal[0] = x / away;
    normal[1] = y / away;
    normal[2] = z / away;
  }

  private cellOf(points: Float32Array | Float64Array, at: number): number {
    const { counts, box } = this;
    let cell = 0;
    for (let axis = 2; axis >= 0; axis--) {
      const place = (points[at + axis] - box.min[axis]) / VOXEL + BORDER + 0.5;
      cell = cell * counts[axis] + (Math.min(Math.max(place, 0), counts[axis] - 1) | 0);
    }
    return cell;
  }

  private sweep(axis: number, line: number): void {
    const { counts, nearest } = this;
    const step = axis === 0 ? 1 : axis === 1 ? counts[0] : counts[0] * counts[1],
      count = counts[axis];
    const first = (line % step) + Math.floor(line / step) * step * count;
    for (let turn = 0, before = -1; turn < 2 * count; turn++) {
      const cell = first + (turn < count ? turn : 2 * count - 1 - turn) * step,
        own = nearest[cell];
      if (before >= 0 && before !== own && (own < 0 || this.isNearer(before, own, cell))) nearest[cell] = before;
      before = nearest[cell];
    }
  }

  private isNearer(first: number, second: number, cell: number): boolean {
    const { counts, points, box } = this;
    let lead = 0;
    for (let axis = 0, rest = cell; axis < 3; rest = (rest / counts[axis++]) | 0) {
      const place = box.min[axis] + ((rest % counts[axis]) - BORDER) * VOXEL;
      lead +=
        (points[second + axis] - points[first + axis]) * (points[second + axis] + points[first + axis] - 2 * place);
    }
    return lead > 0;
  }
}
