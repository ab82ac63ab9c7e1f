import { inRanges, type Job } from '../../math/job.ts';
import type { Paint } from './paint.ts';

/** One mesh of a model, in one place. */
export interface Part {
  /** Three numbers to a vertex. */
  readonly positions: Float32Array;
  /** Three vertices to a triangle, wound either way. */
  readonly indices: Uint32Array;
  /** Column-major, from the mesh's coordinates to the model's, where y is up. */
  readonly matrix: ArrayLike<number>;
  readonly paint: Paint;
}

/** All of a model's triangles in one list, with nothing known of how they join. */
export interface Soup {
  readonly count: number;
  /** Nine numbers to a triangle. */
  readonly corners: Float32Array;
  readonly parts: readonly Part[];
  /** For each triangle, its part, and where it starts in that part's `indices`. */
  readonly partOf: Uint32Array;
  readonly startOf: Uint32Array;
}

export const IDENTITY: readonly number[] = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export const triangleCount = (parts: readonly Part[]): number =>
  parts.reduce((sum, { indices }) => sum + indices.length / 3, 0);

/** Pours the parts into one soup, without the triangles that have a corner that is missing or not finite. */
export function* soupOf(parts: readonly Part[]): Job<Soup> {
  const most = triangleCount(parts);
  const corners = new Float32Array(9 * most);
  const partOf = new Uint32Array(most);
  const startOf = new Uint32Array(most);
  let count = 0;
  // Surveys and scans lie so far from their origin that single precision would lose their detail.
  let datum: number[] | undefined;

  function pour(part: number, from: number, to: number): void {
    const { positions, indices, matrix } = parts[part];
    for (let start = 3 * from; start < 3 * to; start += 3) {
      let sum = 0;
      for (let corner = 0; corner < 3; corner++) {
        const at = 3 * indices[start + corner];
        for (let axis = 0; axis < 3; axis++) {
          const turned =
            matrix[axis] * positions[at] + matrix[4 + axis] * positions[at + 1] + matrix[8 + axis] * positions[at + 2];
          const out = 9 * count + 3 * corner + axis;
          corners[out] = turned + (matrix[12 + axis] - datum![axis]);
          sum += corners[out];
        }
      }
      if (!Number.isFinite(sum)) continue;
      partOf[count] = part;
      startOf[count++] = start;
    }
  }

  for (const [part, { indices, matrix }] of parts.entries()) {
    datum ??= [matrix[12] || 0, matrix[13] || 0, matrix[14] || 0];
    yield* inRanges(indices.length / 3, 1000, (from, to) => pour(part, from, to));
  }
  return { count, corners, parts, partOf, startOf };
}
