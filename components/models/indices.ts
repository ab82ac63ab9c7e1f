import { inChunks, type Job } from '../../src/math/job.ts';

/** Which of a list's vertices is at a corner of one of its triangles. Winding does not matter to a sculpture. */
const CORNERS = {
  list: (triangle: number, corner: number): number => 3 * triangle + corner,
  strip: (triangle: number, corner: number): number => triangle + corner,
  fan: (triangle: number, corner: number): number => corner && triangle + corner,
} as const;

export type Topology = keyof typeof CORNERS;

export const trianglesIn = (topology: Topology, vertices: number): number =>
  topology === 'list' ? Math.floor(vertices / 3) : Math.max(0, vertices - 2);

/** Three vertices for each triangle. They are visited in `order`, or else as they are stored. */
export function* indicesOf(topology: Topology, vertices: number, order?: ArrayLike<number> | null): Job<Uint32Array> {
  const indices = new Uint32Array(3 * trianglesIn(topology, order?.length ?? vertices));
  const placeOf = CORNERS[topology];
  yield* inChunks(indices.length, 6000, (at): void => {
    const place = placeOf((at / 3) | 0, at % 3);
    indices[at] = order ? order[place] : place;
    if (indices[at] >= vertices) throw new RangeError('A triangle names a vertex that is not there.');
  });
  return indices;
}
