import { inChunks, type Job } from '../math/job.ts';
import { type Plane, toTriple } from '../math/space.ts';
import { distanceAt, type Field } from './fields/field.ts';
import type { Grid, GridLayout } from './sculpture.ts';

/** The side of a voxel, in simulation units. */
export const VOXEL = 0.055;
/** A voxel's middle is at least this deep in the jelly, so that two voxels are never joined by a mere film. */
export const CORE_DEPTH = 0.015;

/** Collects the cells that are joined to `first` by faces and have its value, and zeroes them. The border must be 0. */
export function takeRegion(cells: Uint8Array | Int32Array, first: number, row: number, layer: number): number[] {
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

/** Some of the voxels of a shape. They say what is joined to what, which a distance field cannot. */
export class Voxels {
  private constructor(
    /** How deep each voxel is in the uncut shape. */
    private readonly depths: Grid<Float32Array>,
    private readonly cells: readonly number[],
  ) {}

  /** Finds the voxels inside a field, which must lie within a grid's bounds. */
  static *inside(field: Field, bounds: GridLayout): Job<Voxels> {
    const counts = toTriple(bounds.counts.map((count) => Math.ceil((count * bounds.spacing) / VOXEL) + 2));
    const origin = toTriple(bounds.origin.map((start) => start - VOXEL));
    const values = new Float32Array(counts[0] * counts[1] * counts[2]),
      cells: number[] = [];
    yield* inChunks(counts[1] * counts[2], 8, (line): void => {
      const y = origin[1] + (line % counts[1]) * VOXEL,
        z = origin[2] + Math.floor(line / counts[1]) * VOXEL;
      for (let x = 0; x < counts[0]; x++) {
        const depth = (values[line * counts[0] + x] = -distanceAt(field, origin[0] + x * VOXEL, y, z));
        if (depth > CORE_DEPTH) cells.push(line * counts[0] + x);
        else if (depth < 0) x += Math.floor((-0.7 * depth) / VOXEL);
      }
    });
    return new Voxels({ counts, origin, spacing: VOXEL, values }, cells);
  }

  get volume(): number {
    return this.cells.length * VOXEL ** 3;
  }

  /** The height of the lowest voxel's middle. */
  get bottom(): number {
    const { counts, origin } = this.depths;
    return (
      origin[1] +
      VOXEL * this.cells.reduce((low, cell) => Math.min(low, ((cell / counts[0]) | 0) % counts[1]), Infinity)
    );
  }

  /** The area of the uncut surface, estimated from the outermost layer of voxels. */
  get area(): number {
    return this.cells.filter((cell) => this.depths.values[cell] < CORE_DEPTH + VOXEL).length * VOXEL ** 2;
  }

  /** The voxels' middles: x y z for each. */
  points(): Float32Array {
    const { cells } = this;
    const { counts, origin } = this.depths;
    const points = new Float32Array(cells.length * 3);
    for (let at = 0; at < cells.length; at++) {
      const line = (cells[at] / counts[0]) | 0;
      points[at * 3] = origin[0] + (cells[at] % counts[0]) * VOXEL;
      points[at * 3 + 1] = origin[1] + (line % counts[1]) * VOXEL;
      points[at * 3 + 2] = origin[2] + ((line / counts[1]) | 0) * VOXEL;
    }
    return points;
  }

  /**
   * The connected parts that lie behind the last of some planes. Parts with no room for a ball of `minRadius` behind
   * all the planes are left out, and their volume is given.
   */
  partsWithin(planes: readonly Plane[], minRadius: number): { parts: Voxels[]; lostVolume: number } {
    const { cells, depths } = this;
    const [across, up] = depths.counts;
    const flags = new Uint8Array(depths.values.length),
      last = planes.at(-1);
    for (let at = 0; at < cells.length; at++)
      if (!last || this.depthBehind(last, cells[at]) > CORE_DEPTH) flags[cells[at]] = 1;
    const hasRoom = (cell: number): boolean =>
      depths.values[cell] > minRadius && planes.every((plane) => this.depthBehind(plane, cell) > minRadius);
    const parts: Voxels[] = [];
    let lostVolume = 0;
    for (let at = 0; at < cells.length; at++) {
      if (flags[cells[at]] === 0) continue;
      const part = new Voxels(depths, takeRegion(flags, cells[at], across, across * up));
      if (part.cells.some(hasRoom)) parts.push(part);
      else lostVolume += part.volume;
    }
    return { parts, lostVolume };
  }

  private depthBehind({ normal, offset }: Plane, cell: number): number {
    const { counts, origin } = this.depths;
    const line = (cell / counts[0]) | 0;
    return (
      offset -
      normal[0] * (origin[0] + (cell % counts[0]) * VOXEL) -
      normal[1] * (origin[1] + (line % counts[1]) * VOXEL) -
      normal[2] * (origin[2] + ((line / counts[1]) | 0) * VOXEL)
    );
  }
}
