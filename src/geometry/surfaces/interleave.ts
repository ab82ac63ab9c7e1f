import type { Job } from '../../math/job.ts';

const FLOATS_PER_YIELD = 8192;

function weave(
  values: Float32Array,
  width: number,
  from: number,
  to: number,
  woven: Float32Array,
  stride: number,
  offset: number,
): void {
  for (let vertex = from; vertex < to; vertex++) {
    for (let each = 0; each < width; each++) woven[vertex * stride + offset + each] = values[vertex * width + each];
  }
}

/** Weaves per-vertex arrays into one, a vertex at a time. Each array's width follows from its length. */
export function* interleave(
  vertexCount: number,
  attributes: readonly (Float32Array | Uint32Array)[],
): Job<Float32Array> {
  const stride = attributes.reduce((sum, { length }) => sum + length, 0) / vertexCount;
  const woven = new Float32Array(vertexCount * stride);
  let offset = 0;
  for (const values of attributes) {
    const width = Math.round(values.length / vertexCount),
      chunk = Math.floor(FLOATS_PER_YIELD / width);
    const floats = values instanceof Float32Array ? values : new Float32Array(values);
    for (let from = 0; from < vertexCount; from += chunk)
      yield weave(floats, width, from, Math.min(from + chunk, vertexCount), woven, stride, offset);
    offset += width;
  }
  return woven;
}
