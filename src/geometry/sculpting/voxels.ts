import { inChunks, type Job } from '../../math/job.ts';
import { clamp } from '../../math/scalar.ts';
import type { Triple } from '../../math/space.ts';

/** The shape of a grid whose sample (x, y, z) is at that very point. Lengths on it are counted in cells. */
export class Voxels {
  readonly size: number;
  /** The steps in a sample's index for a step along y and along z. */
  readonly row: number;
  readonly layer: number;

  constructor(readonly counts: Triple) {
    this.row = counts[0];
    this.layer = counts[0] * counts[1];
    this.size = this.layer * counts[2];
  }

  /** The index of the sample nearest to a point, which may be off the grid. */
  indexNear(x: number, y: number, z: number): number {
    const { counts } = this;
    return (
      (clamp(x + 0.5, 0, counts[0] - 1) | 0) +
      (clamp(y + 0.5, 0, counts[1] - 1) | 0) * this.row +
      (clamp(z + 0.5, 0, counts[2] - 1) | 0) * this.layer
    );
  }

  pointOf(index: number): Triple {
    return [index % this.row, Math.floor((index % this.layer) / this.row), Math.floor(index / this.layer)];
  }

  /** Interpolates trilinearly. A point off the grid takes the value at its edge. */
  sample(values: Float32Array, x: number, y: number, z: number): number {
    const { counts, row, layer } = this;
    x = clamp(x, 0, counts[0] - 1.001);
    y = clamp(y, 0, counts[1] - 1.001);
    z = clamp(z, 0, counts[2] - 1.001);
    const near = (x | 0) + (y | 0) * row + (z | 0) * layer;
    const far = near + layer;
    x -= x | 0;
    y -= y | 0;
    z -= z | 0;
    const nearLow = values[near] + x * (values[near + 1] - values[near]);
    const nearHigh = values[near + row] + x * (values[near + row + 1] - values[near + row]);
    const farLow = values[far] + x * (values[far + 1] - values[far]);
    const farHigh = values[far + row] + x * (values[far + row + 1] - values[far + row]);
    return (1 - z) * (nearLow + y * (nearHigh - nearLow)) + z * (farLow + y * (farHigh - farLow));
  }

  /** Visits every row along x, with the index of its first sample, but for `border` rows on each side. */
  eachRow(border: number, visit: (start: number, y: number, z: number) => void): Job<void> {
    const rows = this.counts[1] - 2 * border;
    return inChunks(rows * (this.counts[2] - 2 * border), 32, (index) => {
      const y = border + (index % rows);
      const z = border + Math.floor(index / rows);
      visit(y * this.row + z * this.layer, y, z);
    });
  }

  /**
   * Changes `from` to `to` in all the samples that are joined to `start` by faces. It returns them as runs along x: the
   * first index of each, and the index after its last.
   */
  *flood(marks: Uint8Array, start: number, from: number, to: number): Job<number[]> {
    const { row, layer, size } = this;
    const runs: number[] = [];
    function claim(index: number): number {
      const rowStart = index - (index % row);
      let [first, end] = [index, index];
      while (first > rowStart && marks[first - 1] === from) first--;
      while (end < rowStart + row && marks[end] === from) end++;
      marks.fill(to, first, end);
      runs.push(first, end);
      return end;
    }
    function spread(first: number, end: number): void {
      if (first < 0 || end > size) return;
      for (let index = first; index < end; index++) if (marks[index] === from) index = claim(index);
    }
    claim(start);
    // A layer's last row counts as joined to the next one's first, which is harmless where the whole border is outside.
    for (let at = 0; at < runs.length; at += 2) {
      for (const step of [-row, row, -layer, layer]) spread(runs[at] + step, runs[at + 1] + step);
      if (at % 200 === 0) yield;
    }
    return runs;
  }
}
