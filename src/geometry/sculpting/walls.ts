import { inRanges, type Job } from '../../math/job.ts';
import { Triangle } from './triangle.ts';
import type { Voxels } from './voxels.ts';

/** Points this far apart, in cells, leave no part of a triangle half a cell from one, so a wall has no leak. */
const POINT_SPACING = 0.6;
const POINTS_PER_YIELD = 600;
/** No wall is thicker than this many cells, unless it is several. */
const THICKEST_WALL = 3;

/** A sample's mark. The first is for those that air from outside has not reached. */
const INSIDE = 0;
export const WALL = 1;
export const AIR = 2;

/** Triangles drawn into a grid. They must keep two cells clear of its edges. */
export class Walls {
  /** `WALL` for each sample whose cell a triangle passes through. */
  readonly marks: Uint8Array;
  /** For the samples in and beside a wall, the number that the nearest triangle was drawn with. */
  readonly nearest: Int32Array;
  /** 16 less the squared distance to that triangle, so that a fresh array means far. */
  private readonly closeness: Float32Array;
  /** A bit for each eighth of a cell that has had a point. Later ones are skipped, so dense meshes cost little. */
  private readonly octants: Uint8Array;
  private readonly triangle = new Triangle();

  constructor(private readonly voxels: Voxels) {
    this.marks = new Uint8Array(voxels.size);
    this.nearest = new Int32Array(voxels.size);
    this.closeness = new Float32Array(voxels.size);
    this.octants = new Uint8Array(voxels.size);
  }

  /** Draws the triangles that `isWanted`, numbering them from `firstNumber`. */
  *draw(corners: Float32Array, firstNumber: number, isWanted: (index: number) => boolean): Job<void> {
    let index = 0;
    const drawSome = (): void => {
      for (let points = 0; points < POINTS_PER_YIELD && 9 * index < corners.length; index++)
        points += isWanted(index) ? this.drawOne(this.triangle.load(corners, index), firstNumber + index) : 1;
    };
    while (9 * index < corners.length) yield drawSome();
  }

  /** Marks as `AIR` whatever can be reached from outside, through the walls that have been drawn so far. */
  *letAirIn(): Job<void> {
    const { marks, voxels } = this;
    yield* inRanges(marks.length, 50_000, (from, to) => {
      for (let at = from; at < to; at++) marks[at] &= WALL;
    });
    yield* voxels.flood(marks, 0, INSIDE, AIR);
  }

  /** Whether one side of a triangle faces a space that the air has not reached. */
  bordersInside(triangle: Triangle): boolean {
    const { normal } = triangle;
    triangle.weights.fill(1 / 3);
    const markAt = (height: number): number =>
      this.marks[
        this.voxels.indexNear(
          triangle.at(0) + height * normal[0],
          triangle.at(1) + height * normal[1],
          triangle.at(2) + height * normal[2],
        )
      ];
    return [1, -1].some((side) => {
      let height = 1;
      while (height < THICKEST_WALL && markAt(side * height) === WALL) height++;
      return markAt(side * height) === INSIDE;
    });
  }

  /** Covers a triangle with rows of points along its longest edge, and returns how many. */
  private drawOne(triangle: Triangle, number: number): number {
    let base = triangle.edgeSquared(1) > triangle.edgeSquared(0) ? 1 : 0;
    if (triangle.edgeSquared(2) > triangle.edgeSquared(base)) base = 2;
    const length = Math.sqrt(triangle.edgeSquared(base));
    const { weights } = triangle;
    if (length < POINT_SPACING) {
      weights[0] = weights[1] = weights[2] = 1 / 3;
      this.drawPoint(triangle.at(0), triangle.at(1), triangle.at(2), number);
      return 1;
    }
    const rows = Math.ceil((2 * triangle.area) / length / POINT_SPACING) || 1;
    let points = 0;
    for (let row = 0; row <= rows; row++) {
      const width = 1 - row / rows;
      const steps = Math.ceil((width * length) / POINT_SPACING);
      weights[(base + 2) % 3] = 1 - width;
      for (let step = 0; step <= steps; step++, points++) {
        weights[base] = steps && (width * step) / steps;
        weights[(base + 1) % 3] = width - weights[base];
        this.drawPoint(triangle.at(0), triangle.at(1), triangle.at(2), number);
      }
    }
    return points;
  }

  private drawPoint(x: number, y: number, z: number, number: number): void {
    const { row, layer } = this.voxels;
    const { closeness, nearest } = this;
    const cellX = (x + 0.5) | 0;
    const cellY = (y + 0.5) | 0;
    const cellZ = (z + 0.5) | 0;
    const cell = cellX + cellY * row + cellZ * layer;
    x -= cellX;
    y -= cellY;
    z -= cellZ;
    const octant = 1 << ((x < 0 ? 1 : 0) + (y < 0 ? 2 : 0) + (z < 0 ? 4 : 0));
    if (this.octants[cell] & octant) return;
    this.octants[cell] |= octant;
    this.marks[cell] = WALL;
    for (let stepZ = -1; stepZ <= 1; stepZ++) {
      for (let stepY = -1; stepY <= 1; stepY++) {
        const across = 16 - (z - stepZ) * (z - stepZ) - (y - stepY) * (y - stepY);
        for (let stepX = -1; stepX <= 1; stepX++) {
          const index = cell + stepX + stepY * row + stepZ * layer;
          const close = across - (x - stepX) * (x - stepX);
          if (close <= closeness[index]) continue;
          closeness[index] = close;
          nearest[index] = number;
        }
      }
    }
  }
}
