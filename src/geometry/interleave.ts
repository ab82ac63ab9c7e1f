import { inChunks, type Job } from '../math/job.ts';

/** Weaves per-vertex arrays into one, a vertex at a time. Each array's width follows from its length. */
export function* interleave(vertexCount: number, attributes: readonly (Float32Array | Uint32Array)[]): Job<Float32Array> {
  const stride = attributes.reduce((sum, { length }) => sum + length, 0) / vertexCount;
  const woven = new Float32Array(vertexCount * stride);
  let offset = 0;
  for (const values of attributes) {
    const width = values.length / vertexCount, first = offset;
    yield* inChunks(vertexCount, 4096, (vertex): void => {
      for (let each = 0; each < width; each++) woven[vertex * stride + first + each] = values[vertex * width + each];
    });
    offset += width;
  }
  return woven;
}
