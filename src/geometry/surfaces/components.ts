import { inChunks, type Job } from '../../math/job.ts';
import type { Surface } from './surface.ts';

/** Divides a surface into its connected components. */
export function* componentsOf({ positions, normals, triangles }: Surface): Job<Surface[]> {
  const roots = new Int32Array(positions.length / 3).map((_, vertex) => vertex);
  const rootOf = (start: number): number => {
    let vertex = start;
    while (roots[vertex] !== vertex) vertex = roots[vertex] = roots[roots[vertex]];
    return vertex;
  };
  yield* inChunks(triangles.length, 4000, (at): void => {
    if (at % 3 > 0) roots[rootOf(triangles[at])] = rootOf(triangles[at - 1]);
  });
  const parts = new Map<number, Record<keyof Surface, number[]>>();
  const numbers = new Int32Array(roots.length).fill(-1);
  yield* inChunks(triangles.length, 2000, (at): void => {
    const vertex = triangles[at];
    let part = parts.get(rootOf(vertex));
    if (!part) parts.set(rootOf(vertex), (part = { positions: [], normals: [], triangles: [] }));
    if (numbers[vertex] < 0) {
      numbers[vertex] = part.positions.length / 3;
      for (let from = vertex * 3; from < vertex * 3 + 3; from++) {
        part.positions.push(positions[from]);
        part.normals.push(normals[from]);
      }
    }
    part.triangles.push(numbers[vertex]);
  });
  return [...parts.values()].map((part): Surface => ({
    positions: new Float32Array(part.positions),
    normals: new Float32Array(part.normals),
    triangles: new Uint32Array(part.triangles),
  }));
}

/** Makes one surface of several. */
export function* merged(surfaces: readonly Surface[]): Job<Surface> {
  const lengthOf = (key: keyof Surface): number => surfaces.reduce((sum, surface) => sum + surface[key].length, 0);
  const positions = new Float32Array(lengthOf('positions')),
    normals = new Float32Array(positions.length),
    triangles = new Uint32Array(lengthOf('triangles'));
  let vertices = 0,
    corners = 0;
  for (const surface of surfaces) {
    positions.set(surface.positions, vertices * 3);
    normals.set(surface.normals, vertices * 3);
    yield* inChunks(
      surface.triangles.length,
      8000,
      (at) => void (triangles[corners++] = surface.triangles[at] + vertices),
    );
    vertices += surface.positions.length / 3;
  }
  return { positions, normals, triangles };
}
