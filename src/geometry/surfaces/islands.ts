import { inChunks, type Job } from '../../math/job.ts';
import type { Surface } from './surface.ts';

/** Drops each connected part of a surface that has less than `minShare` of the vertices of the largest. */
export function* withoutIslands(surface: Surface, minShare: number): Job<Surface> {
  const { positions, normals, triangles } = surface;
  const roots = new Int32Array(positions.length / 3).map((_, vertex) => vertex);
  const rootOf = (start: number): number => {
    let vertex = start;
    while (roots[vertex] !== vertex) vertex = roots[vertex] = roots[roots[vertex]];
    return vertex;
  };
  yield* inChunks(triangles.length, 4000, (at): void => {
    if (at % 3 > 0) roots[rootOf(triangles[at])] = rootOf(triangles[at - 1]);
  });
  const sizes = new Int32Array(roots.length);
  let largest = 0;
  yield* inChunks(roots.length, 4000, (vertex) => void (largest = Math.max(largest, ++sizes[rootOf(vertex)])));
  if (largest === roots.length) return surface;

  const isKept = (vertex: number): boolean => sizes[rootOf(vertex)] >= minShare * largest;
  let count = 0;
  const numbers = roots.map((_, vertex) => (isKept(vertex) ? count++ : -1));
  const kept = (values: Float32Array): Float32Array => values.filter((_, at) => numbers[(at / 3) | 0] >= 0);
  yield;
  return {
    positions: kept(positions),
    normals: kept(normals),
    triangles: triangles.filter((vertex) => numbers[vertex] >= 0).map((vertex) => numbers[vertex]),
  };
}
