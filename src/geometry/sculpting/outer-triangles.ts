import type { Job } from '../../math/job.ts';
import type { Grid } from '../sculpture.ts';
import type { Soup } from './soup.ts';
import { Triangle } from './triangle.ts';
import type { Voxels } from './voxels.ts';

/** Lengths are in cells of the colour grid. */
const SCATTER = {
  /** Colours are read from the samples this far outside the model, whose nearest triangle is always an outer one. */
  lookout: [0.2, 1.3],
  /** Points scattered on the triangles, for each square cell and at most. */
  density: 4,
  mostPoints: 600_000,
  /** Each point stands for a disc, so that a decal wins over the face just under it wherever their points fall. */
  discRadius: 0.55,
} as const;

/** The steps of the R2 sequence, whose points cover a square evenly: the plastic number's inverse, and its square. */
const R2 = [0.7548776662466927, 0.5698402909980532] as const;

/** A soup in the coordinates of the distance grid, and the field of its hull. */
export interface Painted {
  readonly soup: Soup;
  readonly isKept: (triangle: number) => boolean;
  readonly area: number;
  readonly voxels: Voxels;
  readonly field: Float32Array;
}

type Layout = Omit<Grid<never>, 'values'>;

/** For each sample that is just outside the model, its nearest triangle plus one. */
export function* outerTriangles(model: Painted, grid: Voxels, { origin, spacing }: Layout): Job<Int32Array> {
  const { soup, voxels, field } = model;
  const { row, layer, counts } = grid;
  // The squared distance that a triangle must beat. It is 0 for the samples that are not asked.
  const best = new Float32Array(grid.size);
  yield* grid.eachRow(0, (start, y, z) => {
    for (let x = 0; x < row; x++) {
      const height =
        voxels.sample(field, origin[0] + x * spacing, origin[1] + y * spacing, origin[2] + z * spacing) / spacing;
      if (height > SCATTER.lookout[0] && height < SCATTER.lookout[1]) best[start + x] = 4;
      else x += Math.max(0, Math.abs(height) - 4) | 0;
    }
  });

  const nearest = new Int32Array(grid.size);
  const triangle = new Triangle();
  const { weights, normal } = triangle;
  function offer(index: number): void {
    const x = (triangle.at(0) - origin[0]) / spacing;
    const y = (triangle.at(1) - origin[1]) / spacing;
    const z = (triangle.at(2) - origin[2]) / spacing;
    if (x < 1 || y < 1 || z < 1 || x > counts[0] - 2 || y > counts[1] - 2 || z > counts[2] - 2) return;
    const lowX = (x - 0.5) | 0;
    const lowY = (y - 0.5) | 0;
    const lowZ = (z - 0.5) | 0;
    for (let nearZ = lowZ; nearZ < lowZ + 3; nearZ++) {
      for (let nearY = lowY; nearY < lowY + 3; nearY++) {
        for (let nearX = lowX, at = lowX + nearY * row + nearZ * layer; nearX < lowX + 3; nearX++, at++) {
          if (best[at] === 0) continue;
          const height = (nearX - x) * normal[0] + (nearY - y) * normal[1] + (nearZ - z) * normal[2];
          if (height * height >= best[at]) continue;
          const aside = Math.abs((nearX - x) ** 2 + (nearY - y) ** 2 + (nearZ - z) ** 2 - height * height);
          const beyond = Math.max(0, Math.sqrt(aside) - SCATTER.discRadius);
          // The last term settles ties between triangles in one plane.
          const squared = height * height + beyond * beyond + 0.01 * aside;
          if (squared >= best[at]) continue;
          best[at] = squared;
          nearest[at] = index + 1;
        }
      }
    }
  }

  const density = Math.min(SCATTER.density / spacing ** 2, SCATTER.mostPoints / model.area);
  let index = -1;
  let owed = 0;
  let points = 0;
  function scatterSome(): void {
    for (let work = 0; work < 500 && index < soup.count; work++) {
      if (owed < 1) {
        if (++index < soup.count && model.isKept(index)) owed += density * triangle.load(soup.corners, index).area;
        continue;
      }
      owed--;
      const u = ++points * R2[0] - Math.floor(points * R2[0]);
      const v = points * R2[1] - Math.floor(points * R2[1]);
      weights[0] = u + v > 1 ? 1 - u : u;
      weights[1] = u + v > 1 ? 1 - v : v;
      weights[2] = 1 - weights[0] - weights[1];
      offer(index);
    }
  }
  // oxlint-disable-next-line no-unmodified-loop-condition -- `scatterSome` moves it.
  while (index < soup.count) yield scatterSome();
  return nearest;
}
