import { inChunks, type Job } from '../../math/job.ts';
import { type Field, Probe } from '../fields/field.ts';
import { MIN_CELLS_ACROSS } from './hex-lattice.ts';
import type { OrientedBox } from './principal-frame.ts';

/** The number of samples along a cell's side. */
export const SAMPLES = 4;

/** One connected lump of jelly within a cell of a lattice. A cell that a gap crosses has two. */
export interface Block {
  readonly index: number;
  /** Its cell's place along the lattice's three axes. */
  readonly cell: readonly number[];
  readonly samples: readonly number[];
  /** The blocks that its jelly runs into, each with the cell's face that it crosses: twice the axis, plus 1 if high. */
  readonly joins: Map<Block, number>;
}

/** Collects the cells that are joined to `first` by faces and have its value, and zeroes them. The border must be 0. */
function takeRegion(cells: Int32Array, first: number, row: number, layer: number): number[] {
  const region = [first],
    value = cells[first];
  cells[first] = 0;
  for (let next = 0; next < region.length; next++) {
    for (let side = 0; side < 6; side++) {
      const other = region[next] + (side < 2 ? 1 : side < 4 ? row : layer) * (side & 1 ? 1 : -1);
      if (cells[other] !== value) continue;
      cells[other] = 0;
      region.push(other);
    }
  }
  return region;
}

/** A box divided into cells, and the blocks of a field's jelly in them. */
export class Blocks {
  readonly all: Block[] = [];
  readonly counts: readonly number[];
  readonly cellSize: readonly number[];
  /** The number of samples along each axis, with an empty border, and the step in a sample's index along each. */
  private readonly sizes: readonly number[];
  private readonly steps: readonly number[];
  /** Per sample: its block's index plus 1, or 0. */
  private readonly owners: Int32Array;

  constructor(
    private readonly box: OrientedBox,
    spacing: number,
  ) {
    const { low, high } = box;
    this.counts = high.map((end, axis) => Math.max(MIN_CELLS_ACROSS, Math.round((end - low[axis]) / spacing)));
    this.cellSize = this.counts.map((count, axis) => (high[axis] - low[axis]) / count);
    const [across, up, deep] = (this.sizes = this.counts.map((count) => count * SAMPLES + 2));
    this.steps = [1, across, across * up];
    this.owners = new Int32Array(across * up * deep);
  }

  /** Finds the blocks where the field is below `level`. */
  *find(field: Field, level: number): Job<void> {
    const { counts, steps, owners, all } = this;
    const probe = new Probe(),
      labels = new Int32Array(owners.length),
      radius = Math.hypot(...this.cellSize) / 2;
    yield* inChunks(counts[0] * counts[1] * counts[2], 3, (index): void => {
      const cell = [
        index % counts[0],
        Math.floor(index / counts[0]) % counts[1],
        Math.floor(index / counts[0] / counts[1]),
      ];
      this.toRest(cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5, probe.point);
      field.sample(probe);
      if (probe.distance > radius + level) return;
      const isFull = probe.distance < -radius,
        first = cell.reduce((sum, place, axis) => sum + (place * SAMPLES + 1) * steps[axis], 0),
        inside: number[] = [];
      for (let at = 0; at < SAMPLES ** 3; at++) {
        const sample =
          first +
          (at % SAMPLES) +
          (((at / SAMPLES) | 0) % SAMPLES) * steps[1] +
          ((at / SAMPLES / SAMPLES) | 0) * steps[2];
        if (!isFull) {
          this.sampleToRest(sample, probe.point);
          field.sample(probe);
        }
        if (probe.distance >= level) continue;
        labels[sample] = 1;
        inside.push(sample);
      }
      for (const sample of inside) {
        if (labels[sample] === 0) continue;
        const samples = takeRegion(labels, sample, steps[1], steps[2]);
        all.push({ index: all.length, cell, samples, joins: new Map() });
        for (const each of samples) owners[each] = all.length;
      }
    });
    yield* inChunks(all.length, 16, (index): void => {
      for (const sample of all[index].samples) {
        for (let axis = 0; axis < 3; axis++) {
          const other = owners[sample + steps[axis]] - 1;
          if (other < 0 || other === index || all[index].joins.has(all[other])) continue;
          all[index].joins.set(all[other], axis * 2 + 1);
          all[other].joins.set(all[index], axis * 2);
        }
      }
    });
  }

  /** Whether a block is one layer of samples, against a face beyond which it joins a larger block. */
  isSliver({ samples, joins }: Block): boolean {
    if (samples.length > SAMPLES ** 2) return false;
    const liesOn = (face: number): boolean =>
      samples.every((sample) => (this.placeOf(sample, face >> 1) - 1) % SAMPLES === (face & 1) * (SAMPLES - 1));
    return [...joins].some(([other, face]) => other.samples.length > samples.length && liesOn(face));
  }

  /** The block of the sample nearest to a rest point, among the eight round it. */
  near(point: Float64Array): Block | undefined {
    const { box, cellSize, sizes, steps, owners } = this;
    let first = 0,
      nearest = 0;
    for (let axis = 0; axis < 3; axis++) {
      const along = box.axes[axis][0] * point[0] + box.axes[axis][1] * point[1] + box.axes[axis][2] * point[2];
      const place = Math.min(
        Math.max(((along - box.low[axis]) / cellSize[axis]) * SAMPLES + 0.5, 0),
        sizes[axis] - 1.01,
      );
      first += (place | 0) * steps[axis];
      if (place % 1 > 0.5) nearest |= 1 << axis;
    }
    for (let turn = 0; turn < 8; turn++) {
      const bits = nearest ^ turn,
        owner = owners[first + (bits & 1) + ((bits >> 1) & 1) * steps[1] + (bits >> 2) * steps[2]];
      if (owner > 0) return this.all[owner - 1];
    }
    return undefined;
  }

  /** Converts a place in the lattice, in cells, to rest space. */
  toRest(x: number, y: number, z: number, out: Float64Array): void {
    const { cellSize } = this;
    const { axes, low } = this.box;
    const u = low[0] + x * cellSize[0],
      v = low[1] + y * cellSize[1],
      w = low[2] + z * cellSize[2];
    for (let axis = 0; axis < 3; axis++) out[axis] = axes[0][axis] * u + axes[1][axis] * v + axes[2][axis] * w;
  }

  sampleToRest(sample: number, out: Float64Array): void {
    const x = this.placeOf(sample, 0) - 0.5,
      y = this.placeOf(sample, 1) - 0.5,
      z = this.placeOf(sample, 2) - 0.5;
    this.toRest(x / SAMPLES, y / SAMPLES, z / SAMPLES, out);
  }

  private placeOf(sample: number, axis: number): number {
    return ((sample / this.steps[axis]) | 0) % this.sizes[axis];
  }
}
