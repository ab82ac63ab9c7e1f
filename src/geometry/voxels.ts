import { DisjointSets } from '../math/disjoint-sets.ts';
import { inChunks, type Job } from '../math/job.ts';
import { type Plane, toTriple, type Triple } from '../math/space.ts';
import { distanceAt, type Field } from './fields/field.ts';
import type { Grid, GridLayout } from './sculpture.ts';

/** The side of a voxel, in simulation units. */
export const VOXEL = 0.055;
/** A voxel's middle is at least this deep in the jelly, so that two voxels are never joined by a mere film. */
export const CORE_DEPTH = 0.015;

/** Neighbouring voxels along x, as grid indices from `start` up to but not including `end`. */
interface Run {
  readonly start: number;
  end: number;
}

/** Groups runs, which must be in order, into the parts whose voxels are joined by faces. */
function connectedParts(runs: readonly Run[], row: number, layer: number): Run[][] {
  const sets = new DisjointSets(runs.length);
  for (const step of [row, layer]) {
    for (let own = 0, other = 0; own < runs.length && other < runs.length;) {
      const { start, end } = runs[own];
      if (start + step < runs[other].end && end + step > runs[other].start) sets.join(own, other);
      if (end + step < runs[other].end) own++;
      else other++;
    }
  }
  const parts: Run[][] = [];
  for (let index = 0; index < runs.length; index++) (parts[sets.find(index)] ??= []).push(runs[index]);
  return Object.values(parts);
}

/**
 * Some of the voxels of a shape. They say what is joined to what, which a distance field cannot. They are kept as runs,
 * since a stroke must be judged within one frame.
 */
export class Voxels {
  private readonly count: number;

  private constructor(
    /** How deep each voxel is in the uncut shape. */
    private readonly depths: Grid<Float32Array>,
    private readonly runs: readonly Run[],
  ) {
    this.count = runs.reduce((sum, { start, end }) => sum + end - start, 0);
  }

  /** Finds the voxels inside a field, which must lie within a grid's bounds. */
  static *inside(field: Field, bounds: GridLayout): Job<Voxels> {
    const counts = toTriple(bounds.counts.map((count) => Math.ceil((count * bounds.spacing) / VOXEL) + 2));
    const origin = toTriple(bounds.origin.map((start) => start - VOXEL));
    const values = new Float32Array(counts[0] * counts[1] * counts[2]),
      runs: Run[] = [];
    yield* inChunks(counts[1] * counts[2], 8, (line): void => {
      const y = origin[1] + (line % counts[1]) * VOXEL,
        z = origin[2] + Math.floor(line / counts[1]) * VOXEL;
      let run: Run | undefined;
      for (let x = 0; x < counts[0]; x++) {
        const cell = line * counts[0] + x,
          depth = (values[cell] = -distanceAt(field, origin[0] + x * VOXEL, y, z));
        if (depth < 0) x += Math.floor((-0.7 * depth) / VOXEL);
        if (depth <= CORE_DEPTH) continue;
        if (run?.end !== cell) runs.push((run = { start: cell, end: cell }));
        run.end++;
      }
    });
    return new Voxels({ counts, origin, spacing: VOXEL, values }, runs);
  }

  get volume(): number {
    return this.count * VOXEL ** 3;
  }

  /** The height of the lowest voxel's middle. */
  get bottom(): number {
    return this.runs.reduce((low, { start }) => Math.min(low, this.middleOf(start)[1]), Infinity);
  }

  /** The area of the uncut surface, estimated from the outermost layer of voxels. */
  get area(): number {
    const { values } = this.depths;
    let outermost = 0;
    for (const { start, end } of this.runs)
      for (let cell = start; cell < end; cell++) if (values[cell] < CORE_DEPTH + VOXEL) outermost++;
    return outermost * VOXEL ** 2;
  }

  /** The voxels' middles: x y z for each. */
  *points(): Job<Float32Array> {
    const { runs } = this;
    const points = new Float32Array(this.count * 3);
    let at = 0;
    yield* inChunks(runs.length, 40, (index): void => {
      const { start, end } = runs[index];
      const [x, y, z] = this.middleOf(start);
      for (let along = 0; along < end - start; along++) {
        points[at++] = x + along * VOXEL;
        points[at++] = y;
        points[at++] = z;
      }
    });
    return points;
  }

  /**
   * The connected parts that lie behind the last of some planes. Parts with no room for a ball of `minRadius` behind
   * all the planes are left out, and their volume is given.
   */
  partsWithin(planes: readonly Plane[], minRadius: number): { parts: Voxels[]; lostVolume: number } {
    const { depths } = this;
    const [across, up] = depths.counts;
    const last = planes.slice(-1);
    const kept = this.runs.map((run) => this.clip(run, last, CORE_DEPTH)).filter(({ start, end }) => start < end);
    const hasRoom = (run: Run): boolean => {
      const { start, end } = this.clip(run, planes, minRadius);
      for (let cell = start; cell < end; cell++) if (depths.values[cell] > minRadius) return true;
      return false;
    };
    const parts: Voxels[] = [];
    let lostVolume = 0;
    for (const runs of connectedParts(kept, across, across * up)) {
      const part = new Voxels(depths, runs);
      if (runs.some(hasRoom)) parts.push(part);
      else lostVolume += part.volume;
    }
    return { parts, lostVolume };
  }

  /** The part of a run that is more than `margin` behind all the planes. It may be empty. */
  private clip(run: Run, planes: readonly Plane[], margin: number): Run {
    const middle = this.middleOf(run.start);
    let from = 0,
      to = run.end - run.start;
    for (let index = 0; index < planes.length; index++) {
      const { normal, offset } = planes[index];
      const spare = offset - margin - normal[0] * middle[0] - normal[1] * middle[1] - normal[2] * middle[2];
      const crossing = spare / (normal[0] * VOXEL);
      if (normal[0] > 0) to = Math.min(to, Math.ceil(crossing));
      else if (normal[0] < 0) from = Math.max(from, Math.floor(crossing) + 1);
      else if (spare <= 0) to = 0;
    }
    return from < to ? { start: run.start + from, end: run.start + to } : { start: 0, end: 0 };
  }

  private middleOf(cell: number): Triple {
    const { counts, origin } = this.depths;
    const line = (cell / counts[0]) | 0;
    return [
      origin[0] + (cell % counts[0]) * VOXEL,
      origin[1] + (line % counts[1]) * VOXEL,
      origin[2] + ((line / counts[1]) | 0) * VOXEL,
    ];
  }
}
